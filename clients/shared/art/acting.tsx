// What every character can do: breathe, blink, talk, gesture and show a mood.
import type { ComponentChildren } from "preact";
import "./acting.css";
import { seeded } from "./texture";

export type Mood = "calm" | "cheer" | "gloat" | "despair" | "fright";

export interface Part {
  mood?: Mood;
  talking?: boolean;
}

/** Degrees outwards from hanging, at the shoulder and at the elbow. */
type Bend = readonly [number, number];

interface Look {
  arms: readonly [Bend, Bend];
  /** The left eyebrow. */
  brow: string;
  /** How tall the eyes are. */
  eye: number;
  mouth: string;
  teeth?: string;
}

const TOP_TEETH = "M-24-6Q0 0 24-6l-3 9Q0 8-21 3Z";
// biome-ignore format: a table
const LOOKS: Record<Mood, Look> = {
  calm: { arms: [[16, -14], [16, -14]], brow: "M-42-27q14-10 28-3", eye: 15, mouth: "M-20-4Q0 4 20-4 12 12 0 12T-20-4Z" },
  cheer: { arms: [[124, 38], [124, 38]], brow: "M-42-29q14-14 28-5", eye: 15, mouth: "M-28-8Q0-2 28-8 24 26 0 26T-28-8Z", teeth: TOP_TEETH },
  gloat: { arms: [[48, -100], [72, 92]], brow: "M-46-32-10-15", eye: 9, mouth: "M-34-10Q0 2 36-16 28 24 0 24T-34-10Z", teeth: "M-30-7Q0 4 32-12L27 3Q0 16-25 5Z" },
  despair: { arms: [[7, -8], [7, -8]], brow: "M-44-17q18-2 30-16", eye: 11, mouth: "M-22 16Q-16-4 0-4T22 16Q0 8-22 16Z" },
  fright: { arms: [[78, 88], [78, 88]], brow: "M-44-29q16-4 28-14", eye: 21, mouth: "M-14 8a14 17 0 1 1 28 0 14 17 0 1 1-28 0Z" },
};
const EXPLAINING: Bend = [42, 78];

/** A body, on its shadow. `who` sets its timing, so that a crowd does not move as one. */
export function Player({
  mood = "calm",
  talking,
  who,
  width,
  line = 5,
  children,
}: Part & { who: string; width: number; line?: number; children: ComponentChildren }) {
  return (
    <g class={`cast cast-${mood}${talking ? " talking" : ""}`} style={{ "--lag": `${seeded(who)() * -5}s` }}>
      <ellipse class="cast-shadow" cx={width * 0.3} rx={width} ry={width * 0.15} />
      <g class="cast-body" stroke="#10142e" stroke-width={line} stroke-linejoin="round" stroke-linecap="round">
        {children}
      </g>
    </g>
  );
}

interface ArmsProps extends Part {
  /** The shoulder on the right of the picture. */
  x: number;
  y: number;
  scale?: number;
  sleeves: readonly [string, string];
  hands: readonly [string, string];
  /** The sleeves are short. */
  bare?: boolean;
}

export function Arms({ mood = "calm", talking, x, y, scale = 1, sleeves, hands, bare }: ArmsProps) {
  const arm = (side: 0 | 1) => {
    const explaining = talking && mood === "calm" && side === 1;
    const [shoulder, elbow] = explaining ? EXPLAINING : LOOKS[mood].arms[side];
    const limb = bare ? hands[side] : sleeves[side];
    return (
      <g transform={`scale(${side ? 1 : -1} 1) translate(${x} ${y}) scale(${scale}) rotate(${-shoulder})`}>
        <path d="M0 0V62" stroke-width="42" />
        <g transform={`translate(0 62) rotate(${-elbow})`}>
          <g class={shoulder + elbow > 100 ? "cast-raised" : undefined}>
            <path d="M0 0V48" stroke-width="40" />
            <path d="M0 0V48" stroke={limb} stroke-width="29" />
            <path d="M-15 52q-16 6-12 16 4 5 10 1 2 17 17 17t18-18q0-12-5-16Z" fill={hands[side]} stroke-width="5" />
          </g>
        </g>
        <path d="M0 0V62" stroke={limb} stroke-width="31" />
        {bare && <path d="M-22 34V0a22 22 0 0 1 44 0v34Z" fill={sleeves[side]} stroke-width="7" />}
      </g>
    );
  };
  return (
    <>
      {arm(0)}
      {arm(1)}
    </>
  );
}

interface FaceProps extends Part {
  y: number;
  scale?: number;
  brows: string;
  scowl?: boolean;
  /** Worn over the eyes. */
  children?: ComponentChildren;
}

/** For a head about 134 across. */
export function Face({ mood = "calm", y, scale = 1, brows, scowl, children }: FaceProps) {
  const { mouth, teeth } = LOOKS[mood];
  const { brow, eye } = LOOKS[scowl && (mood === "calm" || mood === "cheer") ? "gloat" : mood];
  return (
    <g transform={`translate(0 ${y}) scale(${scale})`} stroke-width="4">
      <g class="cast-eyes">
        {[-27, 27].map((x) => (
          <g key={x}>
            <ellipse cx={x} rx="14" ry={eye} fill="#fff" stroke-width="3" />
            <circle cx={x * 0.93} cy={mood === "despair" ? 3 : 1} r={mood === "fright" ? 3 : 6} fill="#10142e" />
            {mood !== "fright" && <circle cx={x * 0.93 - 3} cy="-2" r="2.5" fill="#fff" stroke="none" />}
          </g>
        ))}
      </g>
      {children}
      {[1, -1].map((side) => (
        <path key={side} d={brow} transform={`scale(${side} 1)`} fill="none" stroke={brows} stroke-width="8" />
      ))}
      <path d="M-6 20q6 6 12 0" fill="none" />
      <g transform="translate(0 40)">
        <g class="cast-mouth">
          <path d={mouth} fill="#7d1f2b" />
          {teeth && <path d={teeth} fill="#fff" stroke="none" />}
        </g>
      </g>
      {mood === "despair" && <path class="cast-tear" d="M-36 12q-14 22 0 22t0-22Z" fill="#8fdcff" stroke-width="2" />}
    </g>
  );
}
