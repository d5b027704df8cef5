import type { ComponentChildren } from "preact";
import { type Point, TURN } from "./geometry";
import "./stagecraft.css";
import { planetTexture, seeded } from "./texture";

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

/** A picture 1600 by 800 with (0, 0) in the middle, as large as its parent allows. */
export function Tableau({ children }: { children: ComponentChildren }) {
  return (
    <svg class="tableau" viewBox="-800 -400 1600 800" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Globe({ name, colour, r }: { name: string; colour: string; r: number }) {
  return (
    <image
      href={planetTexture(name, colour, r > 200 ? 400 : r > 100 ? 256 : undefined)}
      x={-r}
      y={-r}
      width={r * 2}
      height={r * 2}
    />
  );
}

/** An explosion about 200 across that leaves nothing behind. */
export function Blast({ delay = 0 }: { delay?: number }) {
  const random = seeded("blast");
  return (
    <g>
      <circle class="blast" r="70" fill="#ff7a2e" style={after(delay)} />
      <circle class="blast" r="44" fill="#fff2b0" style={after(delay + 0.06)} />
      <circle class="blast" r="135" fill="none" stroke="#ffd866" stroke-width="5" style={after(delay + 0.1)} />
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
  const tip = (ray: number) => `${Math.cos((ray * TURN) / 28) * 3200} ${Math.sin((ray * TURN) / 28) * 3200}`;
  const d = Array.from({ length: 14 }, (_, ray) => `M0 0L${tip(ray * 2)}L${tip(ray * 2 + 1)}Z`).join("");
  return <path class="rays" d={d} opacity="0.1" style={{ fill: colour }} />;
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
