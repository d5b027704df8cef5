// The strength that fights, as forces that cancel each other out. Every movement is a CSS animation with a delay.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { rgbOf } from "../art/colour";
import type { Point } from "../art/geometry";
import { type Note, play } from "../art/sound";
import { seeded } from "../art/texture";
import type { Duel } from "../wire";
import "./forces.css";
import { countsOf, GATE, planOf, SHOT_SECONDS, type SideIndex, WORLDS } from "./plan";

const [BRIGHT, PALE, SHADE, DARK] = ["#f4f7ff", "#b4bfe6", "#59649c", "#151a3a"];
const TEAM = "currentColor";

/** In the order of the strengths. Each points right, and fires at its own pitch. */
const LOOKS = [
  {
    name: "ship",
    pitch: 1900,
    art: () => (
      <>
        <path d="M6-6-20-33h-12l6 27Z" fill={PALE} />
        <path d="M6 6-20 33h-12l6-27Z" fill={SHADE} />
        <path d="M-10-23-20-33h-12l2 10ZM-10 23-20 33h-12l2-10Z" fill={TEAM} />
        <path d="M-38-36 6-34-34-30ZM-38 36 6 34-34 30Z" fill={BRIGHT} />
        <path d="M50 0 4-10-34-9V0Z" fill={BRIGHT} />
        <path d="M50 0 4 10-34 9V0Z" fill={PALE} />
        <path d="M28 0 12-5 2 0l10 5Z" fill={DARK} />
        <path d="M-8-9h-9V9h9Z" fill={TEAM} />
      </>
    ),
  },
  {
    name: "cannon",
    pitch: 420,
    art: () => (
      <>
        <path d="M-8-17h48v10H-8ZM-8-3h54V7H-8Z" fill={PALE} />
        <path d="M32-19h11v14H32ZM38-5h11V9H38Z" fill={TEAM} />
        <path d="M-34 8a26 32 0 0 1 52 0Z" fill={BRIGHT} />
        <path d="M-34 8a26 32 0 0 1 16-29Q-26-6-20 8Z" fill={PALE} />
        <path d="M-42 8h68L14 27h-44Z" fill={SHADE} />
        <path d="M-42 8h68l-4 7h-60Z" fill={TEAM} />
        <circle cx="-4" cy="-7" r="8" fill={TEAM} />
      </>
    ),
  },
  {
    name: "crew",
    pitch: 1100,
    art: () => (
      <>
        <rect x="-32" y="-16" width="18" height="30" rx="5" fill={SHADE} />
        <path d="M-14 10-22 24l-14 6 4 9 19-7L0 14ZM-4 12l6 11-9 11 8 6 14-17-6-15Z" fill={PALE} />
        <rect x="-18" y="-14" width="28" height="32" rx="10" fill={TEAM} />
        <path d="M18-8h30v7H30v9h-9Z" fill={SHADE} />
        <rect x="-6" y="-6" width="32" height="10" rx="5" fill={BRIGHT} />
        <circle cy="-25" r="16" fill={BRIGHT} />
        <rect x="-4" y="-33" width="20" height="15" rx="7" fill={DARK} />
        <path d="M4-29h7" stroke="#7fe9ff" stroke-width="3" />
      </>
    ),
  },
  {
    name: "drone",
    pitch: 3000,
    art: () => (
      <>
        <circle r="33" fill="none" stroke={TEAM} stroke-width="4" stroke-dasharray="24 10.5" />
        <path d="M-8-18 0-42l8 24ZM-8 18 0 42l8-24ZM-18-8-42 0l24 8Z" fill={PALE} />
        <path d="M24 0 12-21h-24L-24 0Z" fill={BRIGHT} />
        <path d="M24 0 12 21h-24L-24 0Z" fill={SHADE} />
        <circle cx="5" r="13" fill={DARK} />
        <circle cx="7" r="9" fill={TEAM} />
        <circle cx="9" cy="-2" r="4" fill="#fff" stroke="none" />
      </>
    ),
  },
] as const;

const lookOf = (strength: number) => LOOKS[strength] ?? LOOKS[0];

/** Whose it is, and from which row of a card. */
export interface Sticker {
  colour: string;
  strength: number;
}

/** One force, about 100 across and pointing right, for use inside a drawing. */
export function Craft({ colour, strength }: Sticker) {
  return (
    <g stroke={DARK} stroke-width="1.2" stroke-linejoin="round" style={{ color: colour }}>
      {lookOf(strength).art()}
    </g>
  );
}

const random = seeded("sparks");
/** Lines that point away from (0, 0), between two distances from it. */
export const spokes = (count: number, near: number, far: number) =>
  Array.from({ length: count }, () => {
    const [angle, from] = [random() * 2 * Math.PI, near + random() * (far - near) * 0.6];
    const end = (out: number) => `${(Math.cos(angle) * out).toFixed(1)} ${(Math.sin(angle) * out).toFixed(1)}`;
    return `M${end(from)}L${end(from + random() * (far - near) * 0.4)}`;
  }).join("");
const SPARKS = spokes(46, 12, 50);

/** For `style`: a colour that can be given any transparency, as `rgba(var(--glow), 0.5)`. */
export const glowOf = (colour: string) => ({ "--glow": rgbOf(colour).join() });

interface AtProps extends Point {
  /** More of a transform. */
  pose?: string;
  style?: Record<string, string | number>;
  children: ComponentChildren;
}

export function At({ x, y, pose = "", style, children }: AtProps) {
  return (
    <div class="battle-at" style={{ ...style, transform: `translate(${x}em, ${y}em) ${pose}` }}>
      {children}
    </div>
  );
}

/** An explosion `at` some seconds from now, 11 ems across for each of its `size`. */
export function Hit({ x, y, at, size }: Point & { at: number; size: number }) {
  return (
    <At x={x} y={y} style={{ "--at": `${at}s`, "--size": size }}>
      <div class="force-hit">
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <path d={SPARKS} />
        </svg>
      </div>
    </At>
  );
}

export function Shot({ from, to, lands, colour, strength }: Sticker & { from: Point; to: Point; lands: number }) {
  return (
    <At
      {...from}
      pose={`rotate(${Math.atan2(to.y - from.y, to.x - from.x)}rad)`}
      style={{
        ...glowOf(colour),
        "--far": `${Math.hypot(to.x - from.x, to.y - from.y)}em`,
        "--at": `${lands - SHOT_SECONDS}s`,
      }}
    >
      <i class={`force-shot force-${lookOf(strength).name}`} />
    </At>
  );
}

export interface Fight {
  /** The attacker's, then the defender's. */
  values: readonly [number, number];
  /** What each side's forces are drawn from, evenly. */
  stickers: readonly [readonly Sticker[], readonly Sticker[]];
  result: Duel["result"];
  byAccelerator?: boolean;
}

export function Forces({ values: [attack, defence], stickers, result, byAccelerator }: Fight) {
  const { forces, shots, hits } = useMemo(() => planOf(attack, defence, result), [attack, defence, result]);
  const counts = countsOf(attack, defence);
  const stickerOf = (side: SideIndex, slot: number) =>
    stickers[side][Math.floor(((slot + 0.5) * stickers[side].length) / counts[side])] as Sticker;
  const { pitch } = lookOf(stickers[0][0]?.strength ?? 0);
  useEffect(() => {
    const moments = (seconds: number[]) => [...new Set(seconds)];
    play([
      ...moments(shots.map(({ lands }) => lands - SHOT_SECONDS)).map(
        (at): Note => ({ pitch, to: pitch / 8, at, length: 0.2, wave: "sawtooth", volume: 0.06 }),
      ),
      ...moments(hits.map(({ at }) => at)).map(
        (at): Note => ({ pitch: 1400, to: 90, at, length: 0.4, wave: "noise", volume: 0.35 }),
      ),
    ]);
  }, []);
  return (
    <div class="forces">
      {shots.map((shot, key) => (
        <Shot key={key} {...shot} {...stickerOf(shot.side, shot.slot)} />
      ))}
      {forces.map(({ side, slot, x, y, size, falls, charges }, key) => {
        const sticker = stickerOf(side, slot);
        const facing = side ? -size : size;
        const way = (to: Point) => `${(to.x - x) / facing}em, ${(to.y - y) / size}em`;
        const fate = falls === undefined ? (charges ? "lands" : "stands") : charges ? "rams" : "falls";
        return (
          <At
            key={key}
            x={x}
            y={y}
            pose={`scale(${facing}, ${size})`}
            style={{
              ...glowOf(sticker.colour),
              "--from": way(!side && byAccelerator ? GATE : WORLDS[side]),
              "--to": way(charges ?? { x, y }),
              "--weave": key % 2 ? 1 : -1,
              "--wait": `${(key % 6) * 0.04}s`,
              "--at": `${falls ?? 0}s`,
            }}
          >
            <div class={`force force-${lookOf(sticker.strength).name} ${fate}`}>
              <svg viewBox="-50 -50 100 100" aria-hidden="true">
                <Craft {...sticker} />
              </svg>
            </div>
          </At>
        );
      })}
      {hits.map((hit, key) => (
        <Hit key={key} {...hit} />
      ))}
    </div>
  );
}
