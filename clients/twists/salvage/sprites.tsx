// Everything that can lie in a sector. Each is drawn round the origin, to fit a circle of radius 40.
import type { ComponentChildren, JSX } from "preact";

export const INK = "#0a0f28";

export const Ship = ({ colour = "#62e6f0" }: { colour?: string }) => (
  <g stroke={INK} stroke-width="3" stroke-linejoin="round">
    <path class="sv-flame" d="M-9 24Q0 56 9 24Z" fill="#ffb347" stroke="none" />
    <path d="M-10-4-34 22v9l24-8h20l24 8v-9L10-4Z" fill={colour} />
    <path d="M0-39C13-24 15 2 11 27h-22C-15 2-13-24 0-39Z" fill="#f3f6ff" />
    <ellipse cy="-9" rx="6" ry="10" fill="#2a5bd7" />
  </g>
);

export const Enemy = () => (
  <g stroke={INK} stroke-width="3" stroke-linejoin="round">
    <path d="M-14-12-33-30-38 6-24 32-20 10h40l4 22L38 6 33-30 14-12Z" fill="#c22a4d" />
    <path d="M0-24 20-10 16 16 0 30-16 16-20-10Z" fill="#ff5470" />
    <path d="M-14-5-2 2-11 7ZM14-5 2 2l9 5Z" fill="#fff3b0" stroke-width="2" />
  </g>
);

export const Asteroid = () => (
  <g>
    <path d="M-30-14-12-31 14-29 32-10 29 15 10 31-16 28-33 10Z" fill="#8d8598" stroke={INK} stroke-width="3" />
    <path d="M29 15 10 31-16 28-33 10-12 18 14 12 32-10Z" fill="#6a6378" />
    <circle cx="-10" cy="-10" r="7" fill="#6a6378" />
    <circle cx="13" cy="-6" r="4" fill="#6a6378" />
  </g>
);

export const Mine = () => (
  <g>
    <path d="M0-32V32M-32 0H32M-23-23 23 23M23-23-23 23" stroke="#ff9d3c" stroke-width="7" stroke-linecap="round" />
    <circle r="21" fill="#2b2f45" stroke="#ff9d3c" stroke-width="4" />
    <circle r="8" fill="#ff5470" />
  </g>
);

export const Wormhole = () => (
  <g fill="none" stroke-linecap="round">
    <circle r="36" fill="#2d1266" />
    {[0, 120, 240].map((turn) => (
      <path key={turn} transform={`rotate(${turn})`} d="M3-3C16-10 30 8 14 32" stroke="#c792ff" stroke-width="7" />
    ))}
    <circle r="7" fill="#fff" />
  </g>
);

export const Credit = () => (
  <g>
    <circle r="22" fill="#f5b83d" stroke="#8a5a00" stroke-width="4" />
    <path d="m0-13 4 9 9 4-9 4-4 9-4-9-9-4 9-4Z" fill="#fff8dc" />
  </g>
);

export const Shield = () => (
  <g>
    <path d="M0-26 21-18V2Q21 18 0 27-21 18-21 2V-18Z" fill="#3fa9ff" stroke="#d5ecff" stroke-width="4" />
    <path d="M0-11V11M-11 0H11" stroke="#fff" stroke-width="6" stroke-linecap="round" />
  </g>
);

export const Missile = () => (
  <g transform="rotate(40)" stroke={INK} stroke-width="2.5" stroke-linejoin="round">
    <path d="M-8 8-18 27h36L8 8Z" fill="#38d67d" />
    <path d="M-9-14h18v36H-9Z" fill="#eafff2" />
    <path d="M-9-14Q-7-26 0-33 7-26 9-14Z" fill="#38d67d" />
  </g>
);

export const Item = () => (
  <g stroke-linejoin="round">
    <circle r="38" fill="#62e6f0" opacity="0.25" />
    <path d="M-17-25h34L31-7 0 31-31-7Z" fill="#62e6f0" stroke="#fff" stroke-width="3" />
    <path d="M-31-7h62M-17-25-11-7 0 31 11-7 17-25M-11-7 0-25 11-7" fill="none" stroke="#fff" stroke-width="2" />
  </g>
);

export const Monster = ({ hue = 110 }: { hue?: number }) => (
  <g stroke={INK} stroke-width="3" stroke-linejoin="round">
    <path
      d="M-30 2C-34-42 34-42 30 2Q40 26 27 33 20 30 18 18 16 38 6 36 1 30 0 20-2 38-12 35-17 30-17 18-22 36-32 30-38 20-30 2Z"
      fill={`hsl(${hue} 70% 58%)`}
    />
    <circle cy="-11" r="12" fill="#fff" />
    <circle cx="2" cy="-10" r="5" fill={INK} stroke="none" />
    <path d="M-15 6h30l-5 8-5-6-5 7-5-7-5 6Z" fill="#fff" stroke-width="2" />
  </g>
);

export const Burst = () => (
  <g>
    <path d="M0-48 11-20 38-34 24-6 49 8 20 15 25 44 2 24-19 45-19 16-48 12-24-6-37-33-11-20Z" fill="#ff7a3c" />
    <circle r="18" fill="#fff3b0" />
  </g>
);

/** By the letters of a board. */
export const THINGS: Record<string, () => JSX.Element> = {
  A: Asteroid,
  W: Wormhole,
  M: Mine,
  E: Enemy,
  I: Item,
  c: Credit,
  s: Shield,
  m: Missile,
};

const PIECES = [
  "M-20-24h40M-20 24h40M-14-24q42 6 0 16 42 8 0 16 42 8 0 16",
  "M0-28 7-7 28 0 7 7 0 28-7 7-28 0-7-7Z",
  "M4-27-16 4H-1L-4 27 16-5H1Z",
  "M-28 0Q0-30 28 0 0 30-28 0ZM-7 0a7 7 0 1 0 14 0 7 7 0 1 0-14 0",
  "M-17-24h34L-17 24h34Z",
  "M-11-14a11 11 0 1 0 22 0 11 11 0 1 0-22 0M0-3v30m0-4h13M0 12h10",
];

/** One of the six pieces of the drive: an outline until it is found. */
export const DrivePiece = ({ index, found }: { index: number; found: boolean }) => (
  <g stroke-linejoin="round" stroke-linecap="round">
    <path
      d="M0-42 36-21V21L0 42-36 21V-21Z"
      fill={found ? "#62e6f0" : "#382a80"}
      stroke={found ? "#fff" : "#c9bdff"}
      stroke-width="4"
      stroke-dasharray={found ? undefined : "9 8"}
    />
    <path d={PIECES[index]} transform="scale(.85)" fill="none" stroke={found ? INK : "#efeaff"} stroke-width="6" />
  </g>
);

export const Star = () => (
  <path
    d="M0-38 11-14l27 3-20 19 5 27L0 22l-23 13 5-27-20-19 27-3Z"
    fill="#ffd866"
    stroke="#fff3c4"
    stroke-width="4"
    stroke-linejoin="round"
  />
);

/** A sprite in a line of text or on a button. */
export const Glyph = ({ children, faded = false }: { children: ComponentChildren; faded?: boolean }) => (
  <svg class={faded ? "sv-glyph sv-faded" : "sv-glyph"} viewBox="-44 -44 88 88" aria-hidden="true">
    {children}
  </svg>
);
