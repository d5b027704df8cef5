import type { Spread } from "../wire";
import { useDraft, useStanding } from "./draft";

export type Tap = [slot: number, row: number];
export type Cells = [slot: number, row: number, count: number][];

const countOn = (taps: Tap[], slot: number, row?: number): number =>
  taps.filter((tap) => tap[0] === slot && (row === undefined || tap[1] === row)).length;

function fits(ask: Spread, taps: Tap[], [id, row]: Tap): boolean {
  const slot = ask.slots.find((card) => card.id === id);
  if (!slot || taps.length >= ask.high) return false;
  return !ask.taking || (countOn(taps, id) < (slot.spare ?? 0) && countOn(taps, id, row) < (slot.rows[row] ?? 0));
}

/** The taps that the cards allow as they now are, in order. */
function allowed(ask: Spread, wanted: Tap[]): Tap[] {
  const taps: Tap[] = [];
  for (const tap of wanted) if (fits(ask, taps, tap)) taps.push(tap);
  return taps;
}

export function useSpread(draft: string, ask: Spread) {
  const given = useStanding(draft) as Cells | undefined;
  const standing = (given ?? []).flatMap(([slot, row, count]) => Array<Tap>(count).fill([slot, row]));
  const [wanted, setTaps] = useDraft<Tap[]>(draft, standing);
  const taps = allowed(ask, wanted);
  // Where the amount is free, the team decides how many to give up: help adds only one at a time.
  const target = ask.taking ? Math.max(ask.low, taps.length + 1) : ask.high;
  const skipped = ask.taking ? taps.length : 0;
  const suggested = ask.suggested ?? [];
  const helped = [...taps, ...suggested.slice(skipped), ...suggested.slice(0, skipped)];
  return {
    count: taps.length,
    isStanding: taps.length === standing.length && !!given?.every(([slot, row, n]) => countOn(taps, slot, row) === n),
    change: (slot: number, row: number) => countOn(taps, slot, row) * (ask.taking ? -1 : 1),
    canTap: (tap: Tap) => fits(ask, taps, tap),
    tap: (tap: Tap) => setTaps([...taps, tap]),
    takeBack: () => setTaps(taps.slice(0, -1)),
    fill: () => setTaps(allowed(ask, helped).slice(0, target)),
    cells: (): Cells =>
      ask.slots
        .flatMap(({ id, rows }) => rows.map((_, row): Cells[number] => [id, row, countOn(taps, id, row)]))
        .filter(([, , count]) => count),
  };
}
