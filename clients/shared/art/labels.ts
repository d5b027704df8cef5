import { type Disc, distance, type Geometry, layOut, type Point } from "./geometry";
import { type Wording, worded } from "./Lettering";

/** Centred on (x, y). */
interface Box extends Point {
  width: number;
  height: number;
}

export interface Label extends Box {
  wording: Wording;
  size: number;
}

/** The emblem's room before the name and the padding after it, in ems. */
export const LABEL_LEAD = 1.3;
export const LABEL_TAIL = 0.45;
const LABEL_HEIGHT = 1.4;
const GAP = 4;
/** Ships lie inside the ring, so a name goes there only when the names are already smaller than this. */
const INSIDE_BELOW = 20;

const emsAcross = ({ width }: Wording) => width + LABEL_LEAD + LABEL_TAIL;

const clearance = (box: Box, { x, y }: Point) =>
  Math.hypot(Math.max(0, Math.abs(box.x - x) - box.width / 2), Math.max(0, Math.abs(box.y - y) - box.height / 2));

const overlap = (one: Box, other: Box) =>
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 + GAP &&
  Math.abs(one.y - other.y) < (one.height + other.height) / 2 + GAP;

/** Places for a label, best first: touching its planet on the outside, then a row further out, then inside the ring. */
function* placesFor(planet: Disc, outward: number, width: number, height: number, inside: boolean): Generator<Box> {
  for (const [facing, lift] of [
    [outward, 0],
    [outward, height * 0.55],
    [outward, height + GAP * 2],
    ...(inside ? [[outward + Math.PI, 0] as const] : []),
  ] as const) {
    for (const swing of [0, 0.15, -0.15, 0.3, -0.3, 0.5, -0.5, 0.7, -0.7]) {
      const [across, down] = [Math.cos(facing + swing), Math.sin(facing + swing)];
      const reach = planet.r * 1.16 + GAP + lift;
      const slide = (share: number) => Math.max(-1, Math.min(1, share));
      const box = {
        x: planet.x + (slide(across * 1.5) * width) / 2,
        y: planet.y + (slide(down * 1.5) * height) / 2,
        width,
        height,
      };
      while (clearance(box, planet) < reach) Object.assign(box, { x: box.x + across * 2, y: box.y + down * 2 });
      yield box;
    }
  }
}

function place(
  geometry: Geometry,
  wordings: readonly Wording[],
  size: number,
  kept: readonly Box[],
): Label[] | undefined {
  const { planets, ring, width, height } = geometry;
  const taken = [...kept];
  const labels: Label[] = [];
  const isFree = (box: Box) =>
    Math.abs(box.x) + box.width / 2 < width / 2 - GAP &&
    Math.abs(box.y) + box.height / 2 < height / 2 - GAP &&
    distance(box, { x: 0, y: 0 }) > 200 &&
    !taken.some((other) => overlap(box, other)) &&
    planets.every((planet) => clearance(box, planet) > planet.r * 1.1);
  // The top and bottom are the most crowded, so they choose first.
  for (const [id, planet] of [...planets.entries()].sort(([, one], [, other]) => Math.abs(one.x) - Math.abs(other.x))) {
    const wording = wordings[id] as Wording;
    const outward = Math.atan2(planet.y / ring.ry ** 2, planet.x / ring.rx ** 2);
    for (const box of placesFor(
      planet,
      outward,
      emsAcross(wording) * size,
      Math.max(LABEL_HEIGHT, wording.height + 0.2) * size,
      size < INSIDE_BELOW,
    )) {
      if (!isFree(box)) continue;
      taken.push(box);
      labels[id] = { ...box, wording, size };
      break;
    }
    if (!labels[id]) return undefined;
  }
  return labels;
}

interface Request {
  width: number;
  height: number;
  names: readonly string[];
  ports: readonly boolean[];
  /** Text below this size is not worth drawing. */
  smallest: number;
  /** The size of the box kept clear in each top corner. */
  corner?: Point;
}

/** The layout with the largest names that all fit, or with no names where none would be legible. */
export function chart({ width, height, names, ports, smallest, corner }: Request): {
  geometry: Geometry;
  labels: Label[];
} {
  const kept = corner
    ? [-1, 1].map((side) => ({
        x: (side * (width - corner.x)) / 2,
        y: (corner.y - height) / 2,
        width: corner.x,
        height: corner.y,
      }))
    : [];
  const choices = [6, 4.2].map((most) => names.map((name) => worded(name, most)));
  for (let size = Math.max(smallest, names.length > 25 ? 24 : 28); size >= smallest; size *= 0.96) {
    for (const wordings of choices) {
      const widest = Math.max(...wordings.map(emsAcross)) * size;
      if (widest > width * 0.18) continue;
      for (const rows of [1, 2]) {
        const geometry = layOut(width, height, ports, {
          x: widest + GAP * 5,
          y: rows * (LABEL_HEIGHT * size + GAP * 2) + GAP,
        });
        const labels = place(geometry, wordings, size, kept);
        if (labels) return { geometry, labels };
      }
    }
  }
  return { geometry: layOut(width, height, ports, { x: 14, y: 14 }), labels: [] };
}
