// A card fight, close up and over the whole screen.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { teamStyle } from "../art/colour";
import { TeamTag } from "../art/TeamTag";
import { paintNebula } from "../art/texture";
import { type DuelPhase, FIGHTING, HeadToHead, Verdict } from "../theatre/duel";
import { valuesOf } from "../theatre/figures";
import { Caption, Countdown, Headline } from "../theatre/SceneWords";
import { useScene } from "../theatre/timing";
import type { Duel } from "../wire";
import "./battle.css";
import { At, Forces, spokes } from "./Forces";
import { GATE, type Kind, kindOf } from "./plan";
import { type Army, World } from "./World";

const REMARKS: Record<Kind, string> = { draw: "A draw!", narrow: "By just one!", rout: "A rout!", plain: "" };
const WARP = spokes(90, 8, 50);

interface Props {
  duel: Duel;
  phase: DuelPhase;
  /** The attacker, then the defender. */
  armies: readonly [Army, Army];
  /** In place of the step's own words. */
  title?: string;
  /** The defender's card shows only the strength that fights. */
  faceDown?: boolean;
  children?: ComponentChildren;
}

export function Battle({ duel, phase, armies, title, faceDown, children }: Props) {
  const scene = useScene();
  const sides = [duel.attacker, duel.defender] as const;
  const colours = [armies[0].colour, armies[1].colour] as const;
  const [attack = 0, defence = 0] = sides.map((side) => valuesOf(duel, side)[duel.strength ?? 0] ?? 0);
  const kind = kindOf(attack, defence);
  const remark = duel.result === "held" && attack > defence ? "It cannot be taken!" : REMARKS[kind];
  const over = phase === "over";
  const untold = phase === "rolling" || (!!duel.result && !over);
  const loser = duel.result && { captured: 1, lost: 0, held: -1 }[duel.result];
  const sky = useRef<HTMLCanvasElement>(null);
  useEffect(() => paintNebula(sky.current as HTMLCanvasElement, ...colours), [...colours]);
  // A result that was found rather than watched, as after a reload, is a still picture.
  const fought = useRef(false);
  fought.current = phase === "clash" || (over && fought.current);
  return (
    <div
      class={`cover battle ${fought.current ? `fought ${kind}` : ""}`}
      data-phase={phase}
      style={{ "--fighting": `${FIGHTING}s` }}
    >
      <canvas ref={sky} class="cover battle-sky" />
      <div class="battle-sun" />
      <div class="cover battle-view" aria-hidden="true">
        {([0, 1] as const).map((side) => (
          <World
            key={side}
            name={sides[side].name}
            side={side}
            holder={armies[side]}
            taker={loser === side ? armies[1 - side] : undefined}
            taken={over && loser === side}
            shielded={side === 1 || (fought.current && loser === 0)}
          />
        ))}
        {duel.by_accelerator && (
          <At {...GATE}>
            <div class="battle-gate" />
            <svg class="battle-warp" viewBox="-50 -50 100 100" aria-hidden="true">
              <path d={WARP} />
            </svg>
          </At>
        )}
        {fought.current && <Forces duel={duel} values={[attack, defence]} colours={colours} />}
      </div>
      {over ? (
        <header key="result" class="battle-top battle-result">
          <Headline text={title ?? scene.headline} />
          {!title && <Caption text={scene.caption} />}
          {remark && <p class="battle-remark title stamp">{remark}</p>}
        </header>
      ) : (
        <>
          <header class="battle-top">
            {armies.map(({ team, colour }, side) => (
              <div key={side} class="battle-name" style={teamStyle({ colour })}>
                <p>{side ? "Defending" : duel.by_accelerator ? "Attacking by accelerator" : "Attacking"}</p>
                <bdi class="title clip">{sides[side]?.name}</bdi>
                {team && <TeamTag team={team} solid />}
              </div>
            ))}
            <div class="battle-words">
              <Headline text={title ?? (untold ? "Fire!" : scene.headline)} />
              {!title && !untold && <Countdown endsAt={scene.ends_at} />}
            </div>
          </header>
          <div class="battle-middle">
            <HeadToHead duel={duel} phase={phase} colours={colours} faceDown={faceDown} />
          </div>
        </>
      )}
      <footer class="battle-foot">
        <Verdict duel={duel} phase={phase} colours={colours} />
      </footer>
      {children}
    </div>
  );
}
