// A card fight, told a moment at a time: the die tumbles, the strength lights up, the shots land.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { teamStyle } from "../art/colour";
import { Die, TUMBLE } from "../art/Die";
import { StrengthIcon } from "../art/Icon";
import { PlanetCard } from "../art/PlanetCard";
import { battle, dice, play } from "../art/sound";
import { useSetting } from "../connection/seat";
import type { Duel } from "../wire";
import "./duel.css";
import { isKnown, valuesOf } from "./figures";
import { useLive, useMarks, useScene } from "./timing";

export type DuelPhase = "facing" | "rolling" | "lit" | "over";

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
  const marks = useMarks(roll, [Math.min(tumble, lands), lands], live && !!face);
  useEffect(() => {
    if (live && face && tumble) play(dice());
    if (live && result) play(battle(), Math.max(0, lands - 0.45));
  }, [roll]);
  if (!face) return "facing";
  if (tumble && !marks) return "rolling";
  return result && marks === 2 ? "over" : "lit";
}

export const isLit = (phase: DuelPhase) => phase === "lit" || phase === "over";

interface Told {
  duel: Duel;
  phase: DuelPhase;
}

interface CardProps extends Told {
  side: "attacker" | "defender";
  colour: string;
  owner?: { colour: string };
  note?: ComponentChildren;
  picture?: ComponentChildren;
  /** Only the strength that fights is shown, once it is lit. */
  faceDown?: boolean;
}

export function DuelCard({ duel, phase, side, faceDown, ...look }: CardProps) {
  const { name, strengths, bonus } = duel[side];
  const lit = isLit(phase) ? duel.strength : null;
  const beaten = phase === "over" && duel.result === (side === "defender" ? "captured" : "lost");
  return (
    <div class={beaten ? "duel-card quake" : "duel-card"}>
      <PlanetCard
        compact
        name={name}
        strengths={useSetting().strengths}
        card={strengths.map((value, at) => ((faceDown && at !== lit) || !isKnown(duel, at) ? null : value))}
        pending={bonus}
        lit={lit}
        {...look}
      />
    </div>
  );
}

/** The die, the strength it picked and the two numbers, in the attacker's and the defender's colours. */
export function Verdict({ duel, phase, colours }: Told & { colours: readonly [string, string] }) {
  const { strengths } = useSetting();
  const { face, strength } = duel;
  if (!face) return null;
  const winner = phase === "over" ? Number(duel.result !== "captured") : -1;
  const figure = (at: 0 | 1) => (
    <b class={winner === at ? "won" : undefined} style={teamStyle({ colour: colours[at] })}>
      {valuesOf(duel, at ? duel.defender : duel.attacker)[strength ?? 0] ?? "?"}
    </b>
  );
  return (
    <div class="verdict">
      <Die value={face} still={phase !== "rolling"} />
      {isLit(phase) && strength !== undefined && (
        <div class="verdict-sum stamp">
          <p class="row verdict-strength title">
            <StrengthIcon strength={strength} /> <bdi class="clip">{strengths[strength]}</bdi>
          </p>
          <p class="row verdict-figures title">
            {figure(0)} <small>v</small> {figure(1)}
          </p>
        </div>
      )}
    </div>
  );
}

/** Two cards at the foot of a stage, with the verdict between them and a picture behind. */
export function Arena({
  left,
  right,
  verdict,
  children,
}: Record<"left" | "right" | "verdict" | "children", ComponentChildren>) {
  return (
    <div class="arena">
      <div class="arena-sky">{children}</div>
      {left}
      <div class="arena-middle">{verdict}</div>
      {right}
    </div>
  );
}
