// Two worlds and the forces between them, over the whole screen. Its children are the words.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Nebula } from "../art/Sky";
import { type DuelPhase, FIGHTING } from "../theatre/duel";
import "./battle.css";
import { At, type Fight, Forces, spokes } from "./Forces";
import { GATE, kindOf } from "./plan";
import { type Army, World } from "./World";

const WARP = spokes(90, 8, 50);

interface Props {
  fight: Fight;
  phase: DuelPhase;
  /** The attacker, then the defender. */
  armies: readonly [Army, Army];
  /** Their planets' names. */
  names?: readonly [string, string];
  /** Drawn in front of the worlds, and behind the forces. */
  scenery?: ComponentChildren;
  children?: ComponentChildren;
}

export function Arena({ fight, phase, armies, names = ["", ""], scenery, children }: Props) {
  const over = phase === "over";
  const loser = fight.result && { captured: 1, lost: 0, held: -1 }[fight.result];
  // A result that was found rather than watched, as after a reload, is a still picture.
  const fought = useRef(false);
  fought.current = phase === "clash" || (over && fought.current);
  return (
    <div
      class={`cover battle ${fought.current ? `fought ${kindOf(...fight.values)}` : ""}`}
      data-phase={phase}
      style={{ "--fighting": `${FIGHTING}s` }}
    >
      <Nebula colours={[armies[0].colour, armies[1].colour]} />
      <div class="battle-sun" />
      <div class="cover battle-view" aria-hidden="true">
        {([0, 1] as const).map((side) => (
          <World
            key={side}
            name={names[side]}
            side={side}
            holder={armies[side]}
            taker={loser === side ? armies[1 - side] : undefined}
            taken={over && loser === side}
            shielded={side === 1 || (fought.current && loser === 0)}
          />
        ))}
        {scenery}
        {fight.byAccelerator && (
          <At {...GATE}>
            <div class="battle-gate" />
            <svg class="battle-warp" viewBox="-50 -50 100 100" aria-hidden="true">
              <path d={WARP} />
            </svg>
          </At>
        )}
        {fought.current && <Forces {...fight} />}
      </div>
      {children}
    </div>
  );
}
