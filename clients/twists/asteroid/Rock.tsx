import { Put } from "../../shared/art/stagecraft";
import { seeded } from "../../shared/art/texture";
import { Light } from "../../shared/battle/Vista";

export const GOLD = "#ffc933";
const CRYSTALS = [
  [22, -70, 15, 0.62],
  [56, -50, 48, 0.4],
  [-84, 22, -105, 0.42],
  [-12, 6, -15, 0.4],
  [62, 50, 125, 0.45],
] as const;

/** A window on the asteroid, in hundredths of its radius, and the pixels across it. */
const VIEWS = {
  far: { x: -110, y: -110, width: 220, height: 220, pixels: 220 },
  near: { x: -110, y: -110, width: 220, height: 220, pixels: 900 },
  ground: { x: -42, y: -103, width: 84, height: 25, pixels: 1600 },
};
type View = keyof typeof VIEWS;

/** Digs the craters into a map of heights, and then lights its slopes from the upper left. */
function paint(view: View): string {
  const { x: left, y: top, width, height, pixels: across } = VIEWS[view];
  const scale = (across / width) * 100;
  const down = Math.round((height * scale) / 100);
  const [xOf, yOf] = [(column: number) => left / 100 + column / scale, (row: number) => top / 100 + row / scale];
  const random = seeded("asteroid");
  const heights = new Float32Array(across * down);
  for (let crater = 0; crater < 9000; crater++) {
    const [cx, cy] = [random() * 2 - 1, random() * 2 - 1];
    const size = Math.min(view === "ground" ? 0.06 : 0.24, 0.004 / random() ** 0.56);
    const cz = Math.sqrt(1 - cx * cx - cy * cy);
    if (!(cz > 0)) continue;
    const span = (middle: number, most: number) =>
      [-1.6, 1.6].map((side) => Math.max(0, Math.min(most, Math.round((middle + side * size) * scale))));
    const [[first = 0, last = 0], [high = 0, low = 0]] = [span(cx - left / 100, across), span(cy - top / 100, down)];
    for (let row = high; row < low; row++) {
      for (let column = first; column < last; column++) {
        const [x, y] = [xOf(column), yOf(row)];
        const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
        const out = Math.sqrt((x - cx) ** 2 + (y - cy) ** 2 + (z - cz) ** 2) / size;
        const lift = out < 1 ? (out ** 3 - 0.7) * 0.36 : Math.max(0, 1.6 - out) ** 2 * 0.3;
        heights[row * across + column] = (heights[row * across + column] as number) + lift * size;
      }
    }
  }
  const image = new ImageData(across, down);
  const rough = view === "ground" ? 0.12 : 1;
  for (let pixel = 0; pixel < across * down; pixel++) {
    const [x, y] = [xOf(pixel % across), yOf(Math.floor(pixel / across))];
    const [here = 0, east = here, south = here] = [heights[pixel], heights[pixel + 1], heights[pixel + across]];
    const lumps = Math.sin(x * 3 + y * 2 + 1) * 0.09 + Math.sin(y * 6 - x * 4) * 0.05 + Math.sin(x * 13 + y * 9) * 0.02;
    const inside = 0.86 + lumps * rough + (1 - rough) * 0.15 + here * 0.5 - x * x - y * y;
    if (inside <= 0) continue;
    const z = Math.sqrt(inside);
    const [nx, ny] = [x - (east - here) * scale * z * 1.5, y - (south - here) * scale * z * 1.5];
    const sun = Math.max(0, (z * 0.42 - nx * 0.7 - ny * 0.58) / Math.sqrt(nx * nx + ny * ny + inside)) ** 1.3;
    const vein = Math.max(0, 1 - Math.abs(Math.sin(x * 4 + Math.sin(y * 7 + z * 5) + here * 30)) * 22);
    const grain = sun * (0.94 + random() * 0.12);
    image.data[pixel * 4] = 16 + grain * 215 + vein * 300;
    image.data[pixel * 4 + 1] = 14 + grain * 180 + vein * 190;
    image.data[pixel * 4 + 2] = 34 + grain * 135 - vein * 20;
    image.data[pixel * 4 + 3] = inside * scale * 100;
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: across, height: down });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

const painted: Partial<Record<View, string>> = {};

function Surface({ view }: { view: View }) {
  const { pixels: _, ...box } = VIEWS[view];
  painted[view] ??= paint(view);
  return <image href={painted[view]} {...box} />;
}

/** A cluster of gold, about 60 tall, growing from (0, 0). */
export function Crystals() {
  return (
    <>
      <Light y={-20} r={75} colour={GOLD} />
      {[-38, 30, 0].map((turn) => (
        <g key={turn} transform={`rotate(${turn}) scale(${turn ? 0.66 : 1})`}>
          <path d="M-7 4-13-40 0-60 13-40 7 4Z" fill="#b8690c" />
          <path d="M-7 4-13-40 0-60 5-38 2 6Z" fill={GOLD} />
          <path d="M-7 4-13-40 0-60-6-38Z" fill="#fff8d6" />
        </g>
      ))}
      <Light y={-58} r={26} ry={2} colour={GOLD} hot />
    </>
  );
}

/** The asteroid, about 200 across. When it is `near` it can fill the screen. */
export function Rock({ near }: { near?: boolean }) {
  return (
    <g>
      <Light r={150} colour="#ff9a3d" />
      <Surface view={near ? "near" : "far"} />
      {CRYSTALS.map(([x, y, turn, scale]) => (
        <Put key={x} x={x} y={y} turn={turn} scale={scale}>
          <Crystals />
        </Put>
      ))}
    </g>
  );
}

/** The top of the asteroid, to stand on: 84 wide, with the horizon at (0, 0). */
export function Ground() {
  return (
    <Put y={100}>
      <Surface view="ground" />
    </Put>
  );
}
