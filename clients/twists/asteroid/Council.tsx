// The envoys stand on the asteroid until they are voted off it.

import type { Mood } from "../../shared/art/acting";
import { Cadet } from "../../shared/art/cast";
import { Die } from "../../shared/art/Die";
import { Icon } from "../../shared/art/Icon";
import { dice, tune } from "../../shared/art/sound";
import { Confetti, Rays } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { Light, Sprite, Streaks, Vista } from "../../shared/battle/Vista";
import { usePlaying, useSection, useTeams } from "../../shared/connection/seat";
import { Ready } from "../../shared/theatre/Readiness";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useDrumRoll, useLive, useScene, useSound } from "../../shared/theatre/timing";
import type { AsteroidView, TeamInfo } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Crystals, GOLD, Ground, Rock } from "./Rock";
import { Votes } from "./Votes";

const SKY = ["#ff9a3d", "#6a4bff"] as const;
/** Each one's place and size. */
const OUTCROPS = [
  [-30, 9, 14],
  [-17, 4.5, 5],
  [5, 3, 4],
  [17, 5, 6],
  [31, 10, 17],
] as const;
const BOULDERS = [
  [-20, -5, 1.4],
  [-12, 12, 2.2],
  [-27, 13, 5.5],
] as const;

interface Seat {
  team: TeamInfo;
  council: AsteroidView;
}

/** What hangs over an envoy's head. */
function Sign({ team, council }: Seat) {
  const [{ step }, live] = [useScene(), useLive()];
  const waiting = useSection("waiting") ?? [];
  const face = council.rolls?.find((roll) => roll.team === team.id)?.face;
  if (council.out.includes(team.id))
    return <b class="council-out title stamp">{tr("Out", { meaning: "thrown off the asteroid" })}</b>;
  if (council.reward !== undefined)
    return (
      <b class="council-treasure title stamp" dir="ltr">
        +{council.reward}
      </b>
    );
  if (council.tied?.includes(team.id)) return face ? <Die value={face} still={!live} /> : <b class="council-die">?</b>;
  if (step === "vote") return <b class="council-bubble">{waiting.includes(team.id) ? tr("Thinking…") : <Ready />}</b>;
  return step === "talk" ? <Icon name="speech" /> : null;
}

function Envoy({ team, council }: Seat) {
  const { step } = useScene();
  const out = council.out.includes(team.id);
  const rich = step === "reward";
  const mood: Mood = out ? "despair" : rich ? "cheer" : council.tied?.includes(team.id) ? "fright" : "calm";
  return (
    <li class={out ? "stack council-place out" : "stack council-place"}>
      <span class="council-sign">
        <Sign team={team} council={council} />
      </span>
      <svg viewBox="-70 -256 140 264" preserveAspectRatio="xMidYMax" aria-hidden="true">
        <Cadet team={team} who={`envoy ${team.id}`} mood={mood} talking={step === "talk" && !out} />
      </svg>
      <TeamTag team={team} solid />
    </li>
  );
}

function Sighting() {
  return (
    <Vista>
      <Streaks colour={GOLD} turn={160} />
      <Sprite x={8} y={3} size={17} move="looms asteroid-roll">
        <Light x={90} y={-32} r={190} ry={120} colour="#ff7a2e" />
        <Rock near />
      </Sprite>
      {BOULDERS.map(([x, y, size], at) => (
        <Sprite key={x} x={x} y={y} size={size} move="looms float" delay={-at * 0.4}>
          <Rock near />
        </Sprite>
      ))}
    </Vista>
  );
}

/** The loser spins away, beside the names of those who voted against it. */
function ThrownOff({ council: { out, votes } }: { council: AsteroidView }) {
  const teamOf = useTeams() as (id?: string) => TeamInfo;
  const team = teamOf(out[out.length - 1]);
  const voters = votes.filter(({ against }) => against === team.id);
  return (
    <>
      <Vista>
        <Streaks colour={team.colour} turn={-35} />
        <Sprite x={-22} y={16} size={15}>
          <Rock near />
        </Sprite>
        <Sprite x={voters.length ? -5 : 5} y={0} size={10} turn={28} move="asteroid-flung float">
          <Light x={-30} y={70} r={75} ry={170} colour={team.colour} />
          <g transform="translate(0 110)">
            <Cadet team={team} who={`envoy ${team.id}`} mood="fright" />
          </g>
        </Sprite>
      </Vista>
      {voters.length > 0 && (
        <div class="stack council-voters fit">
          <b class="title">{tr("Voted against them")}</b>
          {voters.map(({ voter }) => (
            <TeamTag key={voter} team={teamOf(voter)} solid />
          ))}
        </div>
      )}
    </>
  );
}

export function Council() {
  const teams = usePlaying();
  const { step } = useScene();
  const council = useSection("asteroid") as AsteroidView;
  const turning = step === "reveal" || step === "abstain";
  const votes = useDrumRoll(council.votes, Number(turning));
  const counting = turning || step === "no-majority";
  useSound(votes.length, () => tune([-5, -11], 0.13, "square"));
  useSound(council.rolls?.length, dice);
  if (step === "sighted" || step === "out") {
    return <StageFrame sky={SKY}>{step === "out" ? <ThrownOff council={council} /> : <Sighting />}</StageFrame>;
  }
  return (
    <StageFrame sky={SKY}>
      <Vista>
        {step === "reward" && (
          <Sprite y={4} size={4}>
            <Rays />
          </Sprite>
        )}
        <div class={counting ? "cover asteroid-ground sunk" : "cover asteroid-ground"}>
          <Sprite y={2} size={96}>
            <Ground />
          </Sprite>
          {OUTCROPS.map(([x, y, size]) => (
            <Sprite key={x} x={x} y={y} size={size} turn={x * 0.7}>
              <Crystals />
            </Sprite>
          ))}
        </div>
      </Vista>
      {counting ? (
        <Votes table={council.table} votes={votes} next={council.votes[votes.length]?.voter} />
      ) : (
        <ul class={teams.length > 5 ? "cover council crowded" : "cover council"}>
          {teams.map((team) => (
            <Envoy key={team.id} team={team} council={council} />
          ))}
        </ul>
      )}
      {step === "reward" && <Confetti colours={["#ffd866", "#ffb347", "#fff3b8"]} />}
    </StageFrame>
  );
}
