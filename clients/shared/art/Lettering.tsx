// A name in a drawing, where nothing wraps by itself. A long one shrinks and takes two lines, and is never cut.
export const LETTERING_FONT = '700 100px Digits, "Atkinson Hyperlegible", system-ui, sans-serif';
/** A name keeps to one line down to this share of its size. */
const ONE_LINE = 0.72;
const LEADING = 1.05;

export interface Wording {
  lines: string[];
  /** The share of the full size at which they fit. */
  scale: number;
  /** In ems of the full size. */
  width: number;
  height: number;
}

let ruler: CanvasRenderingContext2D | null = null;

function emsOf(lines: string[]): number {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = LETTERING_FONT;
  return Math.max(...lines.map((line) => (ruler as CanvasRenderingContext2D).measureText(line).width / 100));
}

/** Parted at whichever space leaves it narrowest. */
function inTwo(name: string): string[] {
  const partings = [...name.matchAll(/ /g)].map(({ index }) => [name.slice(0, index + 1), name.slice(index + 1)]);
  return partings.sort((one, other) => emsOf(one) - emsOf(other))[0] ?? [name];
}

/** The name, at most `most` ems wide. */
export function worded(name: string, most: number): Wording {
  const lines = emsOf([name]) * ONE_LINE > most ? inTwo(name) : [name];
  const scale = Math.min(lines.length > 1 ? ONE_LINE : 1, most / emsOf(lines));
  return { lines, scale, width: emsOf(lines) * scale, height: lines.length * scale * LEADING };
}

/** Its middle is level with `y`. */
export function Lettering({
  wording: { lines, scale },
  size,
  x,
  y,
  look,
}: {
  wording: Wording;
  size: number;
  x: number;
  y: number;
  look?: string;
}) {
  const em = size * scale;
  return (
    <>
      {lines.map((line, at) => (
        <text key={at} class={look} x={x} y={y + em * (0.34 + (at - (lines.length - 1) / 2) * LEADING)} font-size={em}>
          {line}
        </text>
      ))}
    </>
  );
}
