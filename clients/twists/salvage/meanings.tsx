// What everything in a flight is: the lessons, the answer to a tap, and the key all use these words.

import type { JSX } from "preact";
import { tr } from "../../shared/words";
import { Asteroid, Credit, Enemy, Glyph, Item, Mine, Missile, Shield, Ship, Wormhole } from "./sprites";

const Moves = () => (
  <>
    <rect x="-32" y="-32" width="64" height="64" rx="12" fill="var(--beam)" />
    <path d="M-18 0h34M2-15 17 0 2 15" fill="none" stroke="var(--space)" stroke-width="8" />
  </>
);

/** Empty space is on every board, so a pilot who has not met it has never flown. */
export const EMPTY = ".";
export const SHIP = "ship";
export const MOVES = "moves";

/** By the board's letters, in the order taught. */
export const MEANINGS: Record<string, [(props: object) => JSX.Element, string, string]> = {
  [SHIP]: [
    Ship,
    tr("Your ship"),
    tr("Yellow hexes will show where it can fly. Tap any other thing to ask what it is.", { meaning: "your ship" }),
  ],
  [MOVES]: [
    Moves,
    tr("Moves", { meaning: "those that a ship has left" }),
    tr("The big number is how far you fly next. Run out of moves and you lose the ship."),
  ],
  E: [
    Enemy,
    tr("Enemy"),
    tr("It fires if you cross its red lines: “!” marks a risky move. Line up and tap it to fire.", {
      meaning: "an enemy",
    }),
  ],
  I: [Item, tr("Cargo"), tr("Fly over it to win.", { meaning: "the cargo" })],
  s: [
    Shield,
    tr("Shield"),
    tr("Fly over it for one more. A hit with no shield left loses the ship.", { meaning: "a shield" }),
  ],
  m: [
    Missile,
    tr("Missile"),
    tr("Fly over it for one more. 3+ on a target means you hit on a roll of 3 or more.", { meaning: "a missile" }),
  ],
  A: [Asteroid, tr("Asteroid"), tr("Flying through it costs a shield. It stops missiles.", { meaning: "an asteroid" })],
  M: [
    Mine,
    tr("Mine", { meaning: "it explodes" }),
    tr("The orange hexes cost a shield. Shoot it to blast all that is beside it.", { meaning: "a mine" }),
  ],
  W: [Wormhole, tr("Wormhole"), tr("Fly into one, and carry on out of the other.", { meaning: "wormholes" })],
  c: [
    Credit,
    tr("Credit", { meaning: "a coin" }),
    tr("Fly over it. It is yours to spend, win or lose.", { meaning: "a credit" }),
  ],
};

export const lessonsFor = (unmet: string): string[] =>
  Object.keys(MEANINGS).filter((name) => unmet.includes(name === SHIP || name === MOVES ? EMPTY : name));

export function Meaning({ of }: { of: string }) {
  const [Picture, name, words] = MEANINGS[of] as (typeof MEANINGS)[string];
  return (
    <>
      <Glyph>
        <Picture />
      </Glyph>
      <p>
        <b>{name}.</b> {words}
      </p>
    </>
  );
}

export const Legend = () => (
  <ul class="rows">
    {Object.keys(MEANINGS).map((name) => (
      <li key={name} class="sv-ware">
        <Meaning of={name} />
      </li>
    ))}
  </ul>
);
