// A card fight, close up and over the whole screen.

import type { ComponentChildren } from "preact";
import { teamStyle } from "../art/colour";
import { TeamTag } from "../art/TeamTag";
import { type DuelPhase, HeadToHead, Verdict } from "../theatre/duel";
import { valuesOf } from "../theatre/figures";
import { Caption, Countdown, Headline } from "../theatre/SceneWords";
import { useScene } from "../theatre/timing";
import type { Duel } from "../wire";
import { tr } from "../words";
import { Arena } from "./Arena";
import { type Kind, kindOf } from "./plan";
import type { Army } from "./World";

const REMARKS: Record<Kind, string> = {
  draw: tr("A draw!"),
  narrow: tr("By just one!"),
  rout: tr("A rout!"),
  plain: "",
};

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
  const remark = duel.result === "held" && attack > defence ? tr("It cannot be taken!") : REMARKS[kind];
  const over = phase === "over";
  const untold = phase === "rolling" || (!!duel.result && !over);
  const sticker = (side: 0 | 1) => [{ colour: colours[side], strength: duel.strength ?? 0 }];
  const fight = {
    values: [attack, defence],
    stickers: [sticker(0), sticker(1)],
    result: duel.result,
    byAccelerator: duel.by_accelerator,
  } as const;
  return (
    <Arena fight={fight} phase={phase} armies={armies} names={[sides[0].name, sides[1].name]}>
      {over ? (
        <header key="result" class="battle-top battle-result">
          <Headline text={title ?? scene.headline} />
          {!title && <Caption text={scene.caption} />}
          {remark && (
            <p class="battle-remark title stamp" dir="auto">
              {remark}
            </p>
          )}
        </header>
      ) : (
        <>
          <header class="battle-top">
            {armies.map(({ team, colour }, side) => (
              <div key={side} class="stack battle-name" style={teamStyle({ colour })}>
                <p dir="auto">
                  {side
                    ? tr("Defending", { meaning: "over a planet's name" })
                    : duel.by_accelerator
                      ? tr("Attacking by accelerator")
                      : tr("Attacking", { meaning: "over a planet's name" })}
                </p>
                <bdi class="title clip">{sides[side]?.name}</bdi>
                {team && <TeamTag team={team} solid />}
              </div>
            ))}
            <div class="battle-words">
              <Headline text={title ?? (untold ? tr("Fire!") : scene.headline)} />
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
    </Arena>
  );
}
