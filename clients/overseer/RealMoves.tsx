import { useSetting, useTeams } from "../shared/connection/seat";
import { Coloured } from "../shared/staff/Cue";
import type { Differences } from "../shared/wire";
import { tr } from "../shared/words";

/** What to do by hand, on paper cards or in a room that keeps real cards as well. */
export function RealMoves({ cards = [], stickers = [], handovers = [] }: Partial<Differences>) {
  const { planets, strengths } = useSetting();
  const teamOf = useTeams();
  const steps = (by: number[]) =>
    by.flatMap((change, row) =>
      change
        ? [
            change > 0
              ? tr("put {stickers} on {strength}", { stickers: change, strength: strengths[row] })
              : tr("take {stickers} off {strength}", { stickers: -change, strength: strengths[row] }),
          ]
        : [],
    );
  const lines = [
    ...handovers,
    ...cards.map(({ planet, giver, taker }) =>
      tr("{planet} goes from {giver} to {taker}.", {
        planet: planets[planet]?.name,
        giver: teamOf(giver)?.name,
        taker: teamOf(taker)?.name,
      }),
    ),
    ...stickers.map(({ planet, team, by }) =>
      tr("{planet} ({team}): {changes}.", {
        planet: planets[planet]?.name,
        team: teamOf(team)?.name,
        changes: steps(by).join(", "),
      }),
    ),
  ];
  return <Sentences title={tr("Cards and stickers to move")} lines={lines} />;
}

export function Sentences({ title, lines, warn }: { title: string; lines: string[]; warn?: boolean }) {
  if (!lines.length) return null;
  return (
    <section class="sentences" aria-label={title}>
      <h3 class={warn ? "label warn" : "label"}>{title}</h3>
      <ul class="bullets">
        {lines.map((line, at) => (
          <li key={at}>
            <Coloured text={line} />
          </li>
        ))}
      </ul>
    </section>
  );
}
