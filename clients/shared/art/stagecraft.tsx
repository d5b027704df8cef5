import type { ComponentChildren } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { type Point, TURN } from "./geometry";
import "./stagecraft.css";
import { paintAtOnce, paintInStrips, planetTexture, seeded, sheet, type World, worldOf } from "./texture";

export const after = (seconds: number) => ({ animationDelay: `${seconds}s` });

interface PutProps {
  x?: number;
  y?: number;
  scale?: number;
  turn?: number;
  /** A class that animates it about its own centre. */
  move?: string;
  delay?: number;
  children: ComponentChildren;
}

/** Places one drawing inside another. */
export function Put({ x = 0, y = 0, scale = 1, turn = 0, move, delay = 0, children }: PutProps) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>
      <g class={move} style={after(delay)}>
        {children}
      </g>
    </g>
  );
}

/** A picture 1600 by 800 with (0, 0) in the middle, as large as its parent allows.
 * Those with a `depth` lie over each other, and slide as the camera moves in: 0 is far away, and 3 is near. */
export function Tableau({ depth, children }: { depth?: number; children: ComponentChildren }) {
  return (
    <svg
      class={depth === undefined ? "tableau" : "tableau cover layer"}
      style={{ "--depth": depth }}
      viewBox="-800 -400 1600 800"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

const SOFT = { 0: 1, 20: 0.5, 50: 0.15, 100: 0 };
const AIR = { 80: 0.9, 84: 0.4, 90: 0.12, 100: 0 };

/** Light about (0, 0). `fade` is its opacity at each percentage of the way out. */
export function Glow({ colour, r, fade = SOFT }: { colour: string; r: number; fade?: Record<number, number> }) {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        {Object.entries(fade).map(([at, stopOpacity]) => (
          <stop key={at} offset={`${at}%`} style={{ stopColor: colour, stopOpacity }} />
        ))}
      </radialGradient>
      <circle r={r} fill={`url(#${id})`} stroke="none" />
    </>
  );
}

/** A planet's picture, in air that is thickest towards the sun. */
export function InAir({ picture, colour, r }: { picture: string; colour: string; r: number }) {
  return (
    <>
      <g transform={`translate(${r * -0.03} ${r * -0.03})`}>
        <Glow colour={colour} r={r * 1.2} fade={AIR} />
      </g>
      <image href={picture} x={-r} y={-r} width={r * 2} height={r * 2} />
    </>
  );
}

const closeUps = new Map<string, string>();

/** A blurred picture at once, and a sharp one when it has been painted. */
export function useCloseUp(name: string, pixels: number, world: (size: number) => World): string {
  const size = Math.min(1024, Math.ceil(pixels / 128) * 128);
  const key = `${size}${name}`;
  const [, painted] = useState("");
  const draft = useMemo(() => closeUps.get(key) ?? paintAtOnce(world(128), 128), [key]);
  useEffect(() => {
    if (closeUps.has(key)) return;
    const canvas = sheet(size);
    const keep = (picture: Blob | null) => {
      if (picture) closeUps.set(key, URL.createObjectURL(picture));
      painted(key);
    };
    return paintInStrips(canvas, world(size), -1, () => canvas.toBlob(keep));
  }, [key]);
  return closeUps.get(key) ?? draft;
}

interface GlobeProps {
  name: string;
  colour: string;
  r: number;
  /** Pixels across a large one's picture. By default, enough for a tableau that fills the screen. */
  detail?: number;
}

function NearGlobe({ name, colour, r, detail = (r / 800) * innerWidth }: GlobeProps) {
  const picture = useCloseUp(colour + name, detail, (size) => worldOf(name, colour, size));
  return <InAir picture={picture} colour={colour} r={r} />;
}

export function Globe({ name, colour, r, detail }: GlobeProps) {
  if (r > 100) return <NearGlobe name={name} colour={colour} r={r} detail={detail} />;
  return <InAir picture={planetTexture(name, colour, r > 60 ? 176 : undefined)} colour={colour} r={r} />;
}

/** A lit floor for people who stand at about `y`. It runs off the bottom and the sides of the screen. */
export function Deck({ y = 330, colour = "#5ff2f0" }: { y?: number; colour?: string }) {
  const id = useId();
  const edge = "M-1500 90Q0-210 1500 90";
  const seams = Array.from({ length: 15 }, (_, at) => at - 7).map(
    (at) => `M${at * 150} ${at * at * 1.5 - 58}l${at * 330} 600`,
  );
  return (
    <g transform={`translate(0 ${y})`} fill="none">
      <linearGradient id={id} x2="0" y2="0.45">
        <stop style={{ stopColor: "var(--line)" }} />
        <stop offset="1" style={{ stopColor: "var(--space)" }} />
      </linearGradient>
      <path d={`${edge}V700H-1500Z`} fill={`url(#${id})`} />
      <path
        d={`${seams.join("")}M-1500 170Q0-190 1500 170M-1500 330Q0-170 1500 330`}
        stroke="var(--space)"
        stroke-width="3"
        opacity="0.5"
      />
      <path d={edge} stroke={colour} stroke-width="26" opacity="0.15" />
      <path d={edge} stroke={colour} stroke-width="5" stroke-dasharray="130 20" />
    </g>
  );
}

/** An explosion about 200 across that leaves nothing behind. */
export function Blast({ delay = 0 }: { delay?: number }) {
  const random = seeded("blast");
  return (
    <g>
      <g class="blast" style={after(delay)}>
        <Glow colour="#ff7a2e" r={230} />
        <Glow colour="#fff2b0" r={90} fade={{ 35: 1, 100: 0 }} />
        <path d="M-330 0 0-4 330 0 0 4Z" fill="#fff2b0" />
      </g>
      <circle class="blast" r="135" fill="none" stroke="#ffd866" stroke-width="3" style={after(delay + 0.1)} />
      {Array.from({ length: 10 }, (_, shard) => (
        <g key={shard} transform={`rotate(${shard * 36 + random() * 25}) scale(${0.6 + random() * 0.6})`}>
          <path class="shard" d="M0-5 24 0 0 5Z" fill="#ffb347" style={after(delay)} />
        </g>
      ))}
    </g>
  );
}

interface VolleyProps {
  from: Point;
  to: Point;
  colour: string;
  delay?: number;
  /** It goes on firing for as long as it is drawn. */
  endless?: boolean;
}

/** Three shots from one point to another. */
export function Volley({ from, to, colour, delay = 0, endless }: VolleyProps) {
  return (
    <g fill="none" stroke-width="8" stroke-linecap="round" style={{ stroke: colour }}>
      {[-1, 1, 0].map((side, shot) => (
        <path
          key={side}
          class={endless ? "shot endless" : "shot"}
          d={`M${from.x + side * 18} ${from.y + side * 18}L${to.x} ${to.y}`}
          pathLength="100"
          style={after(delay + shot * 0.13)}
        />
      ))}
    </g>
  );
}

/** Slowly turning rays of light behind something splendid. */
export function Rays({ colour = "var(--now)" }: { colour?: string }) {
  const id = useId();
  const tip = (angle: number) => `${Math.cos((angle * TURN) / 18) * 900} ${Math.sin((angle * TURN) / 18) * 900}`;
  const d = Array.from({ length: 18 }, (_, ray) => `M0 0L${tip(ray)}L${tip(ray + 0.2 + (ray % 3) * 0.17)}Z`).join("");
  return (
    <>
      <radialGradient id={id} gradientUnits="userSpaceOnUse" cx="0" cy="0" r="880">
        <stop style={{ stopColor: colour, stopOpacity: 0.45 }} />
        <stop offset="1" style={{ stopColor: colour, stopOpacity: 0 }} />
      </radialGradient>
      <path class="rays" d={d} fill={`url(#${id})`} />
    </>
  );
}

/** One shower over the whole screen. */
export function Confetti({ colours, delay = 0 }: { colours: readonly string[]; delay?: number }) {
  const random = seeded("confetti");
  return (
    <div class="confetti">
      {Array.from({ length: 70 }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${random() * 100}%`,
            background: colours[piece % colours.length],
            animationDuration: `${2.6 + random() * 2}s`,
            ...after(delay + random() * 3),
          }}
        />
      ))}
    </div>
  );
}
