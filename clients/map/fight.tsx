// An invasion, live or replayed: the camera dives from the map to the battle, and pulls back to the result.

import { useState } from "preact/hooks";
import { teamStyle } from "../shared/art/colour";
import { Emblem, EmblemShape } from "../shared/art/Emblem";
import { type StarMapProps, useGeometry } from "../shared/art/StarMap";
import { launch, tune } from "../shared/art/sound";
import { Put } from "../shared/art/stagecraft";
import { TeamTag } from "../shared/art/TeamTag";
import { Battle } from "../shared/battle/Battle";
import { useSection, useTeams } from "../shared/connection/seat";
import { type DuelPhase, HeadToHead, useDuelPhase, Verdict } from "../shared/theatre/duel";
import { Countdown, Headline } from "../shared/theatre/SceneWords";
import { useCue, useLive, useMarks, useScene, useSound, useTimeline } from "../shared/theatre/timing";
import type { Duel, TeamInfo } from "../shared/wire";
import { tr } from "../shared/words";

/** Seconds into a replay at which the die is rolled, and at which it is over. */
const REPLAY_MARKS = [3.5, 12];
const REPLAY_SUSPENSE = 4.5;
/** Seconds after the launch, and after the result, at which the camera starts and stops moving. */
const DIVE_MARKS = [1.6, 2.5];
const PULL_BACK_MARKS = [2.6, 3.4];

const CAMERAS = ["map", "diving", "close", "leaving", "back"] as const;

export interface Fight {
  duel: Duel;
  phase: DuelPhase;
  attacker: TeamInfo;
  defender: TeamInfo;
  replay: boolean;
  camera: (typeof CAMERAS)[number];
}

/** The last fight again, from the approach, for a few seconds after the coordinator asks for it. */
function useReplay(): Duel | undefined {
  const { replay, replays } = useSection("direction") ?? {};
  const { count } = useScene();
  const [asked, setAsked] = useState<{ count: number }>();
  useCue(replays, () => setAsked({ count }));
  const marks = useTimeline(asked, REPLAY_MARKS, asked?.count === count);
  if (!replay || marks === REPLAY_MARKS.length) return undefined;
  return marks ? replay : { ...replay, face: undefined, strength: undefined, result: undefined };
}

function useTold(duel: Duel | undefined, replay: boolean): Fight | undefined {
  const teamOf = useTeams();
  const watched = useLive() || replay;
  const phase = useDuelPhase(duel, replay ? REPLAY_SUSPENSE : undefined);
  const dived = useMarks(duel?.attacker.planet, DIVE_MARKS, watched && !!duel && phase === "facing");
  const left = useMarks(duel?.attacker.planet, PULL_BACK_MARKS, watched && phase === "over");
  const camera = CAMERAS[phase === "over" ? 2 + left : dived] ?? "back";
  const [attacker, defender] = [teamOf(duel?.attacker.team), teamOf(duel?.defender.team)];
  useSound(phase === "facing" && duel?.attacker.name, launch);
  useSound(phase === "over", () => tune(duel?.result === "held" ? [7, 0] : [0, 4, 7, 12], 0.12, "square"), 0.4);
  return duel && attacker && defender && { duel, phase, attacker, defender, replay, camera };
}

/** Each is told on its own, so that the end of a replay does not start the present fight again. */
export function useFight(): Fight | undefined {
  const [replay, present] = [useTold(useReplay(), true), useTold(useSection("fight"), false)];
  return replay ?? present;
}

/** It is there before the dive, unseen, so that its planets are painted by then. */
export function FightCloseUp({ duel, phase, attacker, defender, replay, camera }: Fight) {
  const turn = useSection("turn");
  const army = (team: TeamInfo) => ({ team, colour: team.colour });
  return (
    <div class={`cover fight-close-up camera-${camera}`}>
      <Battle
        duel={duel}
        phase={phase}
        armies={[army(attacker), army(defender)]}
        title={replay ? tr("Replay", { meaning: "a fight shown again" }) : undefined}
      >
        {camera === "close" && <Countdown endsAt={turn?.ends_at} />}
      </Battle>
    </div>
  );
}

/** Until the battle is decided, the fleet keeps flying and the old flags stay up. */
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

/** The winner's flag or the defender's shield. */
export function Strike({ duel, phase, attacker, defender }: Fight) {
  const { planets } = useGeometry();
  const [from, to] = [planets[duel.attacker.planet ?? 0], planets[duel.defender.planet ?? 0]];
  if (!from || !to || !duel.result) return null;
  const [prize, winner] = duel.result === "captured" ? [to, attacker] : [duel.result === "lost" ? from : to, defender];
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
    </g>
  );
}

export function FightVerdict({ duel, phase, attacker, defender }: Fight) {
  return <Verdict duel={duel} phase={phase} colours={[attacker.colour, defender.colour]} />;
}

export function FightPanel({ duel, phase, replay, attacker, defender }: Fight) {
  const scene = useScene();
  const order = useSection("order_of_play") ?? [];
  const teamOf = useTeams();
  const untold = phase === "rolling" || (!!duel.result && phase !== "over");
  const side = (name: string, team: TeamInfo) => (
    <div class="fight-side" dir="ltr">
      <bdi class="title clip">{name}</bdi>
      <TeamTag team={team} />
    </div>
  );
  return (
    <>
      <div class="fight-head">
        <Headline
          text={replay ? tr("Replay", { meaning: "a fight shown again" }) : untold ? tr("Fire!") : scene.headline}
        />
      </div>
      {side(duel.attacker.name, attacker)}
      <HeadToHead duel={duel} phase={phase} colours={[attacker.colour, defender.colour]} />
      {side(duel.defender.name, defender)}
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
