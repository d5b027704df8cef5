// A card fight, told a moment at a time: the die tumbles, the strength lights up, the forces clash.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { teamStyle } from "../art/colour";
import { Die, TUMBLE } from "../art/Die";
import { StrengthIcon } from "../art/Icon";
import { battle, dice, play } from "../art/sound";
import { useSetting } from "../connection/seat";
import type { Duel } from "../wire";
import "./duel.css";
import { tr } from "../words";
import { valuesOf } from "./figures";
import { useLive, useMarks, useScene } from "./timing";

export type DuelPhase = "facing" | "rolling" | "lit" | "clash" | "over";

/** The last seconds of the suspense, in which the forces fight. */
export const FIGHTING = 2.9;

/** Where the telling has got to. It makes the fight's sounds, so call it once for each fight.
 * A replay is no step of the game, so it says how many seconds to take. */
export function useDuelPhase(duel: Duel | undefined, replaySeconds?: number): DuelPhase {
  const { count, suspense = 0 } = useScene();
  const [live, lands] = [useLive() || !!replaySeconds, replaySeconds ?? suspense];
  const { face, result } = duel ?? {};
  const faceBefore = useRef<number>();
  const tumble = useMemo(() => (face === faceBefore.current ? 0 : TUMBLE), [face, result]);
  faceBefore.current = face;
  // A die that staff correct is no new step, so it is not thrown again.
  const roll = replaySeconds ? `replay ${face}` : count;
  const marks = useMarks(roll, [Math.min(tumble, lands), result ? lands - FIGHTING : lands, lands], live && !!face);
  useEffect(() => {
    if (live && face && tumble) play(dice());
    if (live && result) play(battle(), Math.max(0, lands - 0.45));
  }, [roll]);
  if (!face) return "facing";
  if (result && marks > 1) return marks === 3 ? "over" : "clash";
  return tumble && !marks ? "rolling" : "lit";
}

export const isLit = (phase: DuelPhase) => phase !== "facing" && phase !== "rolling";

interface Told {
  duel: Duel;
  phase: DuelPhase;
  /** The attacker's, then the defender's. */
  colours: readonly [string, string];
}

/** Both cards, row against row. With `faceDown` the defender shows only the strength that fights, once it is lit. */
export function HeadToHead({ duel, phase, colours, faceDown }: Told & { faceDown?: boolean }) {
  const lit = isLit(phase) ? duel.strength : undefined;
  const sides = [duel.attacker, duel.defender] as const;
  const shown = (side: 0 | 1, row: number) =>
    (duel.on_paper || (faceDown && side)) && row !== lit ? null : (valuesOf(duel, sides[side])[row] ?? null);
  const figure = (side: 0 | 1, row: number) => {
    const [value, bonus] = [shown(side, row), sides[side].bonus?.[row]];
    const ahead = (value ?? 0) > (shown(side ? 0 : 1, row) ?? Infinity);
    return (
      <b class={ahead ? "row ahead" : "row"} style={teamStyle({ colour: colours[side] })}>
        {value ?? "?"}
        {!!bonus && <small>{tr("({count} extra)", "({count} extra)", { count: bonus })}</small>}
      </b>
    );
  };
  return (
    <div class="head-to-head" dir="ltr">
      {useSetting().strengths.map((name, row) => (
        <p key={row} class={row === lit ? "lit" : undefined}>
          {figure(0, row)}
          <span class="row">
            <StrengthIcon strength={row} />
            <bdi class="clip">{name}</bdi>
          </span>
          {figure(1, row)}
        </p>
      ))}
    </div>
  );
}

/** The die and the strength it picked, between the two numbers. */
export function Verdict({ duel, phase, colours }: Told) {
  const { strengths } = useSetting();
  const { face } = duel;
  if (!face) return null;
  const strength = isLit(phase) ? duel.strength : undefined;
  const winner = Number(duel.result !== "captured");
  const figure = (at: 0 | 1) =>
    strength !== undefined && (
      <b
        class={`verdict-figure ${phase !== "over" ? "" : winner === at ? "won" : "beaten"}`}
        style={{ ...teamStyle({ colour: colours[at] }), gridColumn: at ? "3" : "1" }}
      >
        {valuesOf(duel, at ? duel.defender : duel.attacker)[strength] ?? "?"}
      </b>
    );
  return (
    <div class="verdict" dir="ltr">
      {figure(0)}
      <Die value={face} still={phase !== "rolling"} />
      <p class="row verdict-strength title">
        {strength !== undefined && <bdi class="clip">{strengths[strength]}</bdi>}
      </p>
      {figure(1)}
    </div>
  );
}
