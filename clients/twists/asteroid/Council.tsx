// The envoys stand on the asteroid, and beneath it their ballots turn over one by one.
import { Cadet } from "../../shared/art/cast";
import { teamStyle } from "../../shared/art/colour";
import { Die } from "../../shared/art/Die";
import { Emblem } from "../../shared/art/Emblem";
import { Icon } from "../../shared/art/Icon";
import { dice, tune } from "../../shared/art/sound";
import { Confetti, Put, Rays, Tableau } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { usePlaying, useSection, useTeams } from "../../shared/connection/seat";
import { Ready } from "../../shared/theatre/Readiness";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useDrumRoll, useLive, useScene, useSound } from "../../shared/theatre/timing";
import type { AsteroidView, TeamInfo } from "../../shared/wire";
import { Rock } from "./Rock";

interface Seat {
  team: TeamInfo;
  council: AsteroidView;
  /** Its ballot is about to turn over. */
  next: boolean;
}

function Ballot({ team, council, next }: Seat) {
  const { step } = useScene();
  const live = useLive();
  const waiting = useSection("waiting") ?? [];
  const vote = council.votes.find(({ voter }) => voter === team.id);
  const against = useTeams()(vote?.against);
  if (council.reward !== undefined && council.table.includes(team.id)) {
    return (
      <div key="treasure" class="ballot treasure title turn-over">
        +{council.reward}
      </div>
    );
  }
  if (council.tied?.includes(team.id)) {
    const face = council.rolls?.find((roll) => roll.team === team.id)?.face;
    return (
      <div key="die" class="ballot rolling">
        {face ? <Die value={face} still={!live} /> : <b class="title">?</b>}
      </div>
    );
  }
  if (vote && council.reward === undefined) {
    return (
      <div key="face" class="ballot shown turn-over" style={against && teamStyle(against)}>
        {against && <small>votes against</small>}
        {against ? <Emblem emblem={against.emblem} /> : <Icon name="minus" />}
        <bdi class="clip">{against?.name ?? "No vote"}</bdi>
      </div>
    );
  }
  if (!council.table.includes(team.id)) return <div key="gone" class="ballot gone" />;
  return (
    <div key="back" class={next ? "ballot shiver" : "ballot"}>
      <Icon name={step === "talk" ? "speech" : "lock"} />
      {step === "vote" && (waiting.includes(team.id) ? "Thinking…" : <Ready />)}
    </div>
  );
}

function Place({ team, council, next }: Seat) {
  const teamOf = useTeams();
  const out = council.out.includes(team.id);
  const accusers = council.reward === undefined ? council.votes.filter(({ against }) => against === team.id) : [];
  return (
    <li class={council.tied?.includes(team.id) ? "stack council-place tied" : "stack council-place"}>
      <span class="council-tally">
        {out ? (
          <b class="council-out title stamp">Out</b>
        ) : (
          accusers.map(({ voter }) => (
            <span key={voter} class="stamp" style={teamStyle(teamOf(voter))}>
              <Icon name="close" />
            </span>
          ))
        )}
      </span>
      <TeamTag team={team} solid />
      <Ballot next={next} team={team} council={council} />
    </li>
  );
}

export function Council() {
  const teams = usePlaying();
  const { step } = useScene();
  const known = useSection("asteroid") as AsteroidView;
  const votes = useDrumRoll(known.votes, Number(step === "reveal" || step === "abstain"));
  const council = { ...known, votes: [...votes] };
  const next = known.votes[votes.length]?.voter;
  const flung = step === "out" ? council.out[council.out.length - 1] : undefined;
  useSound(council.votes.length, () => tune([-5, -11], 0.13, "square"));
  useSound(council.rolls?.length, dice);
  return (
    <StageFrame>
      <div class="council">
        <Tableau>
          {step === "reward" && <Rays />}
          <Put y={210} scale={1.4} move="float">
            <Put scale={2}>
              <Rock />
            </Put>
            {teams.map(
              (team, at) =>
                (council.table.includes(team.id) || team.id === flung) && (
                  <Put key={team.id} turn={(at - (teams.length - 1) / 2) * Math.min(36, 210 / teams.length)}>
                    <Put y={-172} move={team.id === flung ? "asteroid-flung" : undefined}>
                      <Cadet team={team} who={`envoy ${team.id}`} />
                    </Put>
                  </Put>
                ),
            )}
          </Put>
        </Tableau>
        <ul class={teams.length > 5 ? "council-table crowded" : "council-table"}>
          {teams.map((team) => (
            <Place key={team.id} next={team.id === next} team={team} council={council} />
          ))}
        </ul>
      </div>
      {step === "reward" && <Confetti colours={["#ffd866", "#ffb347", "#fff3b8"]} />}
    </StageFrame>
  );
}
