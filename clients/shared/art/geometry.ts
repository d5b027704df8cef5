export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  r: number;
}

export interface Ellipse {
  rx: number;
  ry: number;
}

/** Where everything on the map is. The Station is at (0, 0), and the map's shorter side is 1000 long. */
export interface Geometry {
  width: number;
  height: number;
  ring: Ellipse;
  accelerator: Ellipse;
  /** By planet id. `angle` is its place on both ellipses, for `along`. */
  planets: (Disc & { angle: number })[];
}

export const TURN = Math.PI * 2;

/** The point at an angle clockwise from the top. */
export const along = ({ rx, ry }: Ellipse, angle: number): Point => ({
  x: rx * Math.sin(angle),
  y: -ry * Math.cos(angle),
});

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

export const pathOf = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;

const sample = (steps: number, at: (share: number) => Point) =>
  Array.from({ length: steps + 1 }, (_, step) => at(step / steps));

export const arc = (ellipse: Ellipse, from: number, to: number) =>
  sample(Math.ceil(Math.abs(to - from) * 16), (share) => along(ellipse, from + (to - from) * share));

/** The signed angle of the shorter way round. */
export const sweep = (from: number, to: number) => ((to - from + TURN * 2.5) % TURN) - TURN / 2;

// Names lie sideways, so planets need more room along the top and bottom than down the sides.
function spreadAngles(ring: Ellipse, count: number, stretch: number): number[] {
  const steps = 720;
  const reached = [0];
  let length = 0;
  for (let step = 1; step <= steps; step++) {
    const from = along(ring, ((step - 1) * TURN) / steps);
    const to = along(ring, (step * TURN) / steps);
    length += Math.hypot((to.x - from.x) / stretch, to.y - from.y);
    reached.push(length);
  }
  return Array.from(
    { length: count },
    (_, place) => (reached.findIndex((far) => far >= (place * length) / count) * TURN) / steps,
  );
}

/** Lays the planets round a ring that leaves `margin` clear outside them, with the first port at the top. */
export function layOut(width: number, height: number, ports: readonly boolean[], margin: Point): Geometry {
  const count = ports.length;
  const stretch = margin.x > margin.y ? 1.3 : 1;
  const perimeter = (Math.PI * ((width - 2 * margin.x) / stretch + height - 2 * margin.y)) / 2;
  const r = Math.min(50, (perimeter / (count + 3)) * 0.39);
  const ring = { rx: width / 2 - margin.x - r * 1.25, ry: height / 2 - margin.y - r * 1.25 };
  const angles = spreadAngles(ring, count, stretch);
  const first = Math.max(0, ports.indexOf(true));
  const planets = ports.map((port, id) => {
    const angle = angles[(id - first + count) % count] ?? 0;
    return { ...along(ring, angle), angle, r: port ? r * 1.12 : r * 0.94 };
  });
  return { width, height, ring, accelerator: { rx: ring.rx * 0.62, ry: ring.ry * 0.62 }, planets };
}

/** The way a fleet flies: a hop to the planet next door, otherwise down a port and round the accelerator. */
export function routeBetween({ planets, accelerator }: Geometry, source: number, target: number): Point[] {
  const from = planets[source];
  const to = planets[target];
  if (!from || !to) return [];
  if ([1, planets.length - 1].includes(Math.abs(source - target))) {
    const middle = between(from, to, 0.5);
    const bend = between(middle, { x: 0, y: 0 }, (from.r * 4.6) / Math.hypot(middle.x, middle.y));
    const [out, back] = [from, to].map((end) => ({
      x: bend.x + (end.x - middle.x) * 2,
      y: bend.y + (end.y - middle.y) * 2,
    })) as [Point, Point];
    return sample(24, (share) => {
      const top = between(out, back, share);
      return between(
        between(between(from, out, share), top, share),
        between(top, between(back, to, share), share),
        share,
      );
    });
  }
  const spoke = (port: typeof from) => sample(8, (share) => between(port, along(accelerator, port.angle), share * 0.9));
  return [
    ...spoke(from),
    ...arc(accelerator, from.angle, from.angle + sweep(from.angle, to.angle)),
    ...spoke(to).reverse(),
  ];
}
