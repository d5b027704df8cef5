// An invasion on the map, live or replayed.

import { useState } from "preact/hooks";
import { teamStyle } from "../shared/art/colour";
import { Emblem, EmblemShape } from "../shared/art/Emblem";
import { type StarMapProps, useGeometry } from "../shared/art/StarMap";
import { launch, tune } from "../shared/art/sound";
import { Blast, Put, Volley } from "../shared/art/stagecraft";
import { TeamTag } from "../shared/art/TeamTag";
import { useSection, useSetting, useTeams } from "../shared/connection/seat";
import { DuelCard, type DuelPhase, useDuelPhase, Verdict } from "../shared/theatre/duel";
import { Countdown, Headline } from "../shared/theatre/SceneWords";
import { useCue, useScene, useSound, useTimeline } from "../shared/theatre/timing";
import type { Duel, TeamInfo } from "../shared/wire";

/** Seconds into a replay at which the die is rolled, and at which it is over. */
const REPLAY_MARKS = [2.5, 9];
const REPLAY_SUSPENSE = 2.1;

export interface Fight {
  duel: Duel;
  phase: DuelPhase;
  attacker: TeamInfo;
  defender: TeamInfo;
  replay: boolean;
}

/** The last fight again, from the approach, for a few seconds after the coordinator asks for it. */
function useReplay(): Duel | undefined {
  const { replay, replays } = useSection("direction") ?? {};
  const [asked, setAsked] = useState<number>();
  useCue(replays, () => setAsked(replays));
  const marks = useTimeline(asked, REPLAY_MARKS, !!asked);
  if (!replay || marks === REPLAY_MARKS.length) return undefined;
  return marks
    ? replay
    : { attacker: replay.attacker, defender: replay.defender, by_accelerator: replay.by_accelerator };
}

export function useFight(): Fight | undefined {
  const [replay, present, teamOf] = [useReplay(), useSection("fight"), useTeams()];
  const duel = replay ?? present;
  const phase = useDuelPhase(duel, replay && REPLAY_SUSPENSE);
  const [attacker, defender] = [teamOf(duel?.attacker.team), teamOf(duel?.defender.team)];
  useSound(phase === "facing" && duel?.attacker.name, launch);
  useSound(phase === "over", () => tune(duel?.result === "held" ? [7, 0] : [0, 4, 7, 12], 0.12, "square"), 0.4);
  return duel && attacker && defender && { duel, phase, attacker, defender, replay: !!replay };
}

/** Until the shots have landed, the fleet keeps flying and the old flags stay up. */
export function fightOnMap(
  { duel, phase, attacker, defender }: Fight,
  owners: readonly string[],
): Partial<StarMapProps> {
  const [source = 0, target = 0] = [duel.attacker.planet, duel.defender.planet];
  const station = duel.face ? <g /> : undefined;
  if (phase === "over") return { station, route: null };
  const before = owners.map((owner, planet) =>
    planet === source ? attacker.id : planet === target ? defender.id : owner,
  );
  return { station, owners: before, route: { source, target } };
}

/** The shots, and then the winner's flag or the defender's shield. */
export function Strike({ duel, phase, attacker, defender }: Fight) {
  const { planets } = useGeometry();
  const [from, to] = [planets[duel.attacker.planet ?? 0], planets[duel.defender.planet ?? 0]];
  if (!from || !to || !duel.result) return null;
  const [prize, winner] = duel.result === "captured" ? [to, attacker] : [duel.result === "lost" ? from : to, defender];
  if (phase === "lit") return <Volley from={from} to={to} colour={attacker.colour} endless />;
  if (phase !== "over") return null;
  return (
    <g style={teamStyle(winner)}>
      <Put x={prize.x} y={prize.y} scale={prize.r / 36} move="pop" delay={duel.result === "held" ? 0 : 0.5}>
        {duel.result === "held" ? (
          <circle class="fight-shield" r="52" />
        ) : (
          <g class="fight-flag" stroke="#070a1c" stroke-width="3">
            <path d="M-3 0v-78h6V0Z" fill="#fff" />
            <path d="M3-78h62l-12 22 12 22H3Z" fill={winner.colour} />
            <g stroke="none">
              <EmblemShape emblem={winner.emblem} x={28} y={-56} size={28} />
            </g>
          </g>
        )}
      </Put>
      <Put x={prize.x} y={prize.y} scale={duel.result === "held" ? 0.5 : 1.5}>
        <Blast />
      </Put>
    </g>
  );
}

export function FightVerdict({ duel, phase, attacker, defender }: Fight) {
  return <Verdict duel={duel} phase={phase} colours={[attacker.colour, defender.colour]} />;
}

export function FightPanel({ duel, phase, replay, ...sides }: Fight) {
  const scene = useScene();
  const { planets } = useSetting();
  const order = useSection("order_of_play") ?? [];
  const teamOf = useTeams();
  const untold = phase === "rolling" || (!!duel.result && phase !== "over");
  const card = (side: "attacker" | "defender", verb: string) => {
    const { colour } = teamOf(planets[duel[side].planet ?? 0]?.home) as TeamInfo;
    return (
      <DuelCard
        duel={duel}
        phase={phase}
        side={side}
        colour={colour}
        owner={sides[side]}
        note={<TeamTag team={sides[side]}>{verb}</TeamTag>}
      />
    );
  };
  return (
    <>
      <div class="fight-head">
        <Headline text={replay ? "Replay" : untold ? "Fire!" : scene.headline} />
        {!replay && !untold && <Countdown endsAt={scene.ends_at} />}
      </div>
      {card("attacker", "attacks")}
      <p class="fight-versus label">{duel.by_accelerator ? "by accelerator" : "against"}</p>
      {card("defender", "defends")}
      <div class="fight-order">
        {order.map(({ team, status }) => {
          const info = teamOf(team);
          return (
            <span key={team} class={status} style={teamStyle(info)}>
              <Emblem emblem={info.emblem} />
            </span>
          );
        })}
      </div>
    </>
  );
}
