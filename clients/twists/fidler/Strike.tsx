// The pledged stickers against the fortress. It begins alike however it ends, so the room cannot tell which it is.

import type { ComponentChildren } from "preact";
import { Earth } from "../../shared/art/Earth";
import { drumRoll, explosion, launch } from "../../shared/art/sound";
import { Arena } from "../../shared/battle/Arena";
import { Hit, type Sticker } from "../../shared/battle/Forces";
import { countsOf } from "../../shared/battle/plan";
import { Sprite } from "../../shared/battle/Vista";
import { useSection, useTeams } from "../../shared/connection/seat";
import { FIGHTING } from "../../shared/theatre/duel";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useLive, useMarks, useScene, useSound } from "../../shared/theatre/timing";
import type { FidlerView, Pledge, TeamInfo } from "../../shared/wire";
import { rich, tr } from "../../shared/words";
import { Flagship } from "./Flagship";
import { Fortress, RED } from "./Fortress";

/** Seconds for which the flagships gather. */
const GATHERING = 1.2;
const WAR_MACHINES = [3, 0, 1, 2].map((strength) => ({ colour: RED, strength }));
const FORTRESS = { x: 26, y: 3 };
/** Where it blows up, from its middle, and how hard. */
const BLASTS = [
  [-7, -6, 1.6],
  [-3, 8, 2],
  [3, -8, 2],
  [-9, 2, 2.4],
  [-2, 0, 6],
] as const;

/** Every sticker pledged, in its team's colour. A paper card's are all ships, since only its total is known. */
export function useStickers(pledges: readonly Pledge[]): Sticker[] {
  const teamOf = useTeams();
  return pledges.flatMap(({ team, strengths }) =>
    strengths.flatMap((count, strength) => Array(count).fill({ colour: (teamOf(team) as TeamInfo).colour, strength })),
  );
}

export function Odds({ total, strength }: { total: number; strength?: number }) {
  const figure = (look: string, value: number | string) => (
    <b key={look + value} class={`${look} stamp`}>
      {value}
    </b>
  );
  return (
    <p class="row fidler-odds title" dir="ltr">
      {rich("{total} against {strength}", {
        total: figure("highlight", total),
        strength: figure("danger", strength ?? "?"),
      })}
    </p>
  );
}

function Flagships({ pledges }: { pledges: readonly Pledge[] }) {
  const teamOf = useTeams();
  return (
    <>
      {pledges.map(({ team }, at) => {
        const y = -10 + ((at + 0.5) * 20) / pledges.length;
        return (
          <Sprite key={team} x={at % 2 ? -17 : -23} y={y} size={2.6 + y * 0.04} move="swoops" delay={at * 0.08}>
            <Flagship team={teamOf(team) as TeamInfo} />
          </Sprite>
        );
      })}
    </>
  );
}

interface Props {
  /** Behind the children, which take the film's place once the step's suspense is over. */
  sky: readonly [string, string];
  children: ComponentChildren;
}

export function Strike({ sky, children }: Props) {
  const { step, count, suspense = 0 } = useScene();
  const { pledges, total, strength, appealed } = useSection("fidler") as FidlerView;
  const stickers = useStickers(pledges);
  const falls = step === "victory";
  // The room has just watched this one fall short, and has only the Strength to learn.
  const seen = step === "defeat" && !appealed;
  const marks = useMarks(count, [GATHERING, GATHERING + FIGHTING, suspense], useLive());
  const over = marks === 2;
  useSound(!marks && count, () => (seen ? drumRoll(GATHERING + FIGHTING) : launch()));
  useSound(over && count, () => (falls ? BLASTS.map((_, at) => at * 0.25) : [0]).flatMap(explosion));
  const earth = (
    <Sprite x={-22} y={21} size={19}>
      <Earth />
    </Sprite>
  );
  const fortress = (
    <Sprite {...FORTRESS} size={9} move={over && falls ? "fidler-breaks" : ""}>
      <Fortress />
    </Sprite>
  );
  const film = (
    <Arena
      phase={over ? "over" : marks && !seen ? "clash" : "facing"}
      fight={{
        // A Strength that is still secret looks only just too great.
        values: countsOf(total, strength ?? total + 1),
        stickers: [stickers, WAR_MACHINES],
        result: falls ? "captured" : "held",
      }}
      armies={[
        { colour: "#5fb0ff", base: earth },
        { colour: RED, base: fortress },
      ]}
      scenery={
        <>
          {!seen && <Flagships pledges={pledges} />}
          {over &&
            falls &&
            BLASTS.map(([x, y, size], at) => (
              <Hit key={at} x={FORTRESS.x + x} y={FORTRESS.y + y} at={0.2 + at * 0.25} size={size} />
            ))}
        </>
      }
    >
      <footer class="battle-foot">
        <Odds total={total} strength={over ? strength : undefined} />
      </footer>
    </Arena>
  );
  const [before, outcome] = [
    seen ? tr("How strong was it?") : tr("Fire everything!"),
    falls ? tr("Direct hit!") : tr("The shield holds!"),
  ];
  return (
    <StageFrame teaser={over ? outcome : before} sky={marks === 3 ? sky : undefined}>
      {marks === 3 ? children : <div class="vista">{film}</div>}
    </StageFrame>
  );
}
