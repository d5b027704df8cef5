// The super card fills, pledge by pledge, against a hidden Strength.
import { teamStyle } from "../../shared/art/colour";
import { Icon } from "../../shared/art/Icon";
import { Planet } from "../../shared/art/Planet";
import { PlanetCard, sum } from "../../shared/art/PlanetCard";
import { tune } from "../../shared/art/sound";
import { Blast, Put } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { usePlaying, useSection, useSetting, useTeams } from "../../shared/connection/seat";
import { Ready } from "../../shared/theatre/Readiness";
import { useDrumRoll, useScene, useSound } from "../../shared/theatre/timing";
import type { FidlerView, Pledge, TeamInfo } from "../../shared/wire";
import { Flagship } from "./Flagship";
import { Fortress } from "./Fortress";
import { WarMachines } from "./WarMachines";

function Slot({ team, pledge, next }: { team: TeamInfo; pledge?: Pledge; next: boolean }) {
  const { step } = useScene();
  const { paper } = useSetting();
  const waiting = useSection("waiting") ?? [];
  const planet = useSetting().planets[pledge?.planet ?? -1];
  const home = useTeams()(planet?.home);
  const flagship = useSection("flagships") && (
    <svg class="pledge-flagship" viewBox="-170 -95 340 190" aria-hidden="true">
      <Flagship team={team} />
    </svg>
  );
  return (
    <li class="pledge" style={teamStyle(team)}>
      <TeamTag team={team} solid />
      {pledge && planet && home ? (
        <div key="shown" class="pledge-card shown turn-over">
          <span class="row">
            {flagship || <Planet name={planet.name} colour={home.colour} />}
            <b class="title">{sum(pledge.strengths)}</b>
          </span>
          <bdi class="clip">{planet.name}</bdi>
        </div>
      ) : (
        <div key="secret" class={next ? "pledge-card shiver" : "pledge-card"}>
          {flagship || <Icon name="lock" />}
          {step !== "reveal" && !paper && (waiting.includes(team.id) ? "Thinking…" : <Ready />)}
        </div>
      )}
    </li>
  );
}

export function Assault() {
  const [teams, { strengths }] = [usePlaying(), useSetting()];
  const { step } = useScene();
  const sent = (useSection("fidler") as FidlerView).pledges;
  const pledges = useDrumRoll(sent, Number(step === "reveal"));
  const card = strengths.map((_, strength) => sum(pledges.map((pledge) => pledge.strengths[strength] ?? 0)));
  const total = sum(card);
  const { paper } = useSetting();
  useSound(pledges.length, () =>
    tune(
      [0, 4, 7].map((note) => note + pledges.length * 2),
      0.1,
    ),
  );
  return (
    <div class="assault">
      <div class="assault-card">
        <PlanetCard
          compact
          name="Super card"
          colour="#ffd866"
          picture={<Icon name="rocket" />}
          strengths={paper ? ["Stickers"] : strengths}
          card={paper ? [total] : card}
        />
      </div>
      <p class="assault-odds title">
        <b key={total} class="highlight stamp">
          {total}
        </b>
        <small>against</small>
        <b class="danger">?</b>
      </p>
      <div class="assault-enemy">
        <svg viewBox="-200 -200 400 400" aria-hidden="true">
          <g class={step === "shortfall" ? "quake" : "float"}>
            <Fortress />
          </g>
          {step === "shortfall" &&
            [-40, 0, 40].map((turn, hit) => (
              <Put key={turn} turn={turn}>
                <Put x={-186} scale={0.8}>
                  <Blast delay={hit * 0.3} />
                </Put>
              </Put>
            ))}
        </svg>
        <WarMachines most={4} />
      </div>
      <ul class={teams.length > 5 ? "pledges crowded" : "pledges"}>
        {teams.map((team) => (
          <Slot
            key={team.id}
            next={sent[pledges.length]?.team === team.id}
            team={team}
            pledge={pledges.find((pledge) => pledge.team === team.id)}
          />
        ))}
      </ul>
    </div>
  );
}
