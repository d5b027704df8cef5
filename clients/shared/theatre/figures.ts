import type { Duel, Side } from "../wire";

/** Of a paper card, only the number that has fought is known. */
const isKnown = ({ on_paper, strength, result }: Duel, row: number) => !on_paper || (!!result && row === strength);

export const valuesOf = (duel: Duel, { strengths, bonus }: Side): (number | null)[] =>
  strengths.map((value, at) => (isKnown(duel, at) ? value + (bonus?.[at] ?? 0) : null));
