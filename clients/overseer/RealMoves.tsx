import { useSetting, useTeams } from "../shared/connection/seat";
import { Coloured } from "../shared/staff/Cue";
import type { CardMove, StickerMove } from "../shared/wire";

/** What to do by hand, in a room that keeps real cards as well. */
export function RealMoves({ cards = [], stickers = [] }: { cards?: CardMove[]; stickers?: StickerMove[] }) {
  const { planets, strengths } = useSetting();
  const teamOf = useTeams();
  const steps = (by: number[]) =>
    by.flatMap((change, row) =>
      change ? [change > 0 ? `put ${change} on ${strengths[row]}` : `take ${-change} off ${strengths[row]}`] : [],
    );
  const lines = [
    ...cards.map(
      ({ planet, giver, taker }) =>
        `${planets[planet]?.name} goes from ${teamOf(giver)?.name} to ${teamOf(taker)?.name}.`,
    ),
    ...stickers.map(
      ({ planet, team, by }) => `${planets[planet]?.name} (${teamOf(team)?.name}): ${steps(by).join(", ")}.`,
    ),
  ];
  return <Sentences title="Cards and stickers to move" lines={lines} />;
}

export function Sentences({ title, lines, warn }: { title: string; lines: string[]; warn?: boolean }) {
  if (!lines.length) return null;
  return (
    <section class="sentences" aria-label={title}>
      <h3 class={warn ? "label warn" : "label"}>{title}</h3>
      <ul>
        {lines.map((line, at) => (
          <li key={at}>
            <Coloured text={line} />
          </li>
        ))}
      </ul>
    </section>
  );
}
