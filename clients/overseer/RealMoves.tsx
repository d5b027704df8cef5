import { useSetting, useTeams } from "../shared/connection/seat";
import { Coloured } from "../shared/staff/Cue";
import type { Differences } from "../shared/wire";

/** What to do by hand, on paper cards or in a room that keeps real cards as well. */
export function RealMoves({ cards = [], stickers = [], handovers = [] }: Partial<Differences>) {
  const { planets, strengths } = useSetting();
  const teamOf = useTeams();
  const steps = (by: number[]) =>
    by.flatMap((change, row) =>
      change ? [change > 0 ? `put ${change} on ${strengths[row]}` : `take ${-change} off ${strengths[row]}`] : [],
    );
  const lines = [
    ...handovers,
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
