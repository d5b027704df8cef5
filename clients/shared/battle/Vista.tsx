// A picture over the whole screen, lit as a battle is. Places are in ems from the middle: every projector shows 27 to
// each side and 18 up and down, and none shows more than 21 down. Each sprite is painted once, and then only moved.
import type { ComponentChildren } from "preact";
import type { Point } from "../art/geometry";
import { after, Globe, Glow } from "../art/stagecraft";
import { seeded } from "../art/texture";
import "./battle.css";
import { At, Craft, glowOf, type Sticker } from "./Forces";
import "./vista.css";

/** The first child of a `StageFrame`. It runs on behind the words. */
export function Vista({ children }: { children: ComponentChildren }) {
  return (
    <div class="vista" aria-hidden="true">
      {children}
    </div>
  );
}

interface SpriteProps {
  x?: number;
  y?: number;
  /** Ems for each 100 of the drawing. */
  size: number;
  turn?: number;
  /** Classes that animate it about its (0, 0), the outermost first. */
  move?: string;
  delay?: number;
  children: ComponentChildren;
}

export function Sprite({ x = 0, y = 0, size, turn = 0, move = "", delay = 0, children }: SpriteProps) {
  const drawing = (
    <svg class="sprite" viewBox="0 0 100 100" style={{ fontSize: `${size}em` }} aria-hidden="true">
      {children}
    </svg>
  );
  return (
    <At x={x} y={y} pose={`rotate(${turn}deg)`}>
      {move.split(" ").reduceRight(
        (inner, name) => (
          <div class={name} style={after(delay)}>
            {inner}
          </div>
        ),
        drawing,
      )}
    </At>
  );
}

/** A planet `r` ems in radius, to run off the frame. It is dimmed, so that words can stand in front of it. */
export function NearPlanet({ x, y, r, ...planet }: Point & { r: number; name: string; colour: string }) {
  return (
    <Sprite x={x} y={y} size={r / 4}>
      <Globe {...planet} r={400} />
      <circle r="396" fill="var(--space)" opacity="0.55" />
    </Sprite>
  );
}

interface LightProps {
  x?: number;
  y?: number;
  r: number;
  /** Its height, when it is not round. */
  ry?: number;
  colour: string;
  /** It is white in the middle. */
  hot?: boolean;
}

const FIERY = { 25: 0.9, 55: 0.25, 100: 0 };
const HAZY = { 30: 0.45, 62: 0.2, 100: 0 };
const CORE = { 40: 1, 100: 0 };

/** A glow that can be placed and stretched, for use inside a drawing. */
export function Light({ x = 0, y = 0, r, ry = r, colour, hot }: LightProps) {
  return (
    <g transform={`translate(${x} ${y}) scale(1 ${ry / r})`}>
      <Glow colour={colour} r={r} fade={hot ? FIERY : HAZY} />
      {hot && <Glow colour="#fff" r={r * 0.34} fade={CORE} />}
    </g>
  );
}

/** A force under way, with its engine lit. */
export function Flyer(sticker: Sticker) {
  return (
    <>
      <Light x={-50} r={90} ry={17} colour={sticker.colour} hot />
      <Craft {...sticker} />
    </>
  );
}

const random = seeded("streak");
const STREAKS = Array.from({ length: 12 }, () => ({ y: random() * 34 - 17, near: 0.3 + random(), start: random() }));

/** Lines of speed, the near ones faster. They go to the left unless they are turned. */
export function Streaks({ colour, turn = 0 }: { colour: string; turn?: number }) {
  return (
    <At x={0} y={0} pose={`rotate(${turn}deg)`} style={glowOf(colour)}>
      {STREAKS.map(({ y, near, start }) => (
        <i
          key={y}
          class="streak"
          style={{
            top: `${y}em`,
            width: `${near * near * 7}em`,
            height: `${near * 0.2}em`,
            animationDuration: `${2.4 / near}s`,
            ...after(-start * 8),
          }}
        />
      ))}
    </At>
  );
}
