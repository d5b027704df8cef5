// A sector's hexes, what lies in them, and what can be tapped.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { tr } from "../../shared/words";
import { Burst, Ship, THINGS } from "./sprites";
import type { Beat, FlightView } from "./types";

const COLUMNS = 7;
const ACROSS = 100;
const DOWN = 86.6;
export const HEX = "M0-57.7 50-28.9V28.9L0 57.7-50 28.9V-28.9Z";

function centre(place: number) {
  const row = Math.floor(place / COLUMNS);
  return { x: ((place % COLUMNS) + (row % 2) / 2) * ACROSS, y: row * DOWN };
}

export const at = (place: number): string => `translate(${centre(place).x} ${centre(place).y})`;

const point = (place: number) => `${centre(place).x} ${centre(place).y}`;

function bearing(from: number, to: number): number {
  const [a, b] = [centre(from), centre(to)];
  return (Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI;
}

/** The pen lifts between the two mouths of a wormhole. */
export const trail = (board: string, places: number[]): string =>
  places
    .map((place, step) => {
      const lifted = !step || (board[place] === "W" && board[places[step - 1] ?? 0] === "W");
      return `${lifted ? "M" : "L"}${point(place)}`;
    })
    .join("");

function Effect({ beat, ship }: { beat: Beat; ship: number }) {
  const { kind, place = ship, hit } = beat;
  if (kind === "fired" || kind === "attacked") {
    const [from, to] = kind === "fired" ? [ship, place] : [place, ship];
    return (
      <g>
        <g transform={hit ? undefined : `rotate(14 ${point(from)})`}>
          <path class={`sv-beam sv-${kind}`} d={`M${point(from)}L${point(to)}`} pathLength="100" />
        </g>
        <g transform={at(to)}>
          <text class="sv-shout">
            {hit ? tr("HIT", { meaning: "a shot has hit" }) : tr("MISS", { meaning: "a shot has missed" })}
          </text>
        </g>
      </g>
    );
  }
  const wrecked = kind === "rammed" || kind === "tripped" || kind === "destroyed" || beat.ending === "destroyed";
  return (
    <g transform={at(place)}>
      <g class="sv-burst">
        {wrecked && <Burst />}
        {(kind === "damaged" || kind === "collected" || kind === "jumped") && <circle class={`sv-${kind}`} r="38" />}
      </g>
    </g>
  );
}

interface Props {
  picture: Pick<FlightView, "board" | "ship" | "lines" | "mined" | "ending">;
  /** The beats being played, the present one last. */
  beats?: Beat[];
  colour?: string;
  children?: ComponentChildren;
}

export function Board({ picture: { board, ship, lines, mined, ending }, beats = [], colour, children }: Props) {
  const heading = useRef({ ship, degrees: 0 });
  const latest = beats[beats.length - 1];
  const aim = latest?.kind === "fired" ? latest.place : latest?.kind === "flew" ? ship : undefined;
  if (aim !== undefined && aim !== heading.current.ship) heading.current.degrees = bearing(heading.current.ship, aim);
  heading.current.ship = ship;
  const { x, y } = centre(ship);
  const places = [...board];
  // An effect stays where the ship was when it happened.
  let there = ship;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing that holds buttons
    <svg class="sv-board" viewBox="-52 -60 754 813" role="group" aria-label={tr("The sector")}>
      {places.map((_, place) => (
        <path key={place} class={mined.includes(place) ? "sv-hex sv-mined" : "sv-hex"} d={HEX} transform={at(place)} />
      ))}
      <path
        class="sv-lines"
        d={lines.map(([enemy, end]) => (board[enemy] === "E" ? `M${point(enemy)}L${point(end)}` : "")).join("")}
      />
      {places.map((letter, place) => {
        const Thing = THINGS[letter];
        return (
          Thing && (
            <g key={place} transform={at(place)}>
              <Thing />
            </g>
          )
        );
      })}
      {children}
      {ending !== "destroyed" && (
        <g
          class={latest?.kind === "jumped" ? "sv-ship" : "sv-ship sv-gliding"}
          style={{ transform: `translate(${x}px, ${y}px)` }}
        >
          <g transform={`rotate(${heading.current.degrees}) scale(1.15)`}>
            <Ship colour={colour} />
          </g>
        </g>
      )}
      {beats.map((beat, index) => {
        if (beat.kind === "flew" || beat.kind === "jumped") there = beat.place ?? 0;
        return <Effect key={index} beat={beat} ship={there} />;
      })}
    </svg>
  );
}

/** A hex that the ship can fly to. `danger` is the shields it costs on average, in tenths. */
export function Landing({ danger }: { danger: number }) {
  return (
    <>
      <path class="sv-lit" d={HEX} />
      {danger > 0 && (
        <g transform="translate(-24 -32)">
          <circle r="19" fill={danger < 10 ? "#ffb25e" : "#ff5470"} />
          <text class="sv-mark">{danger < 10 ? "!" : "!!"}</text>
        </g>
      )}
    </>
  );
}

export function Sights({ needed, enemy }: { needed: number; enemy: boolean }) {
  return (
    <g class={enemy ? "sv-sights sv-prime" : "sv-sights"}>
      <path d={HEX} fill="transparent" stroke="none" />
      <circle r="44" />
      <rect x="-2" y="20" width="56" height="34" rx="10" />
      <text class="sv-mark" x="26" y="37">
        {needed}+
      </text>
    </g>
  );
}
