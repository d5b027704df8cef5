import "./marks.css";

const SHAPES: Record<string, string> = {
  triangle: "M0-10 11 9H-11Z",
  square: "M-9-9H9V9H-9Z",
  star: "M0-11 3.1-3.5 11.4-2.7 5 2.6 7 10.7 0 6.3-7 10.7-5 2.6-11.4-2.7-3.1-3.5Z",
  circle: "M0-10A10 10 0 0 0 0 10 10 10 0 0 0 0-10Z",
  diamond: "M0-12 9 0 0 12-9 0Z",
  // Hollow, because from the back of a hall a solid hexagon is a circle.
  hexagon: "M0-12 10.4-6V6L0 12-10.4 6V-6ZM0-6-5.2-3V3L0 6 5.2 3V-3Z",
  cross: "M-3.5-11h7v7.5H11v7H3.5V11h-7V3.5H-11v-7h7.5Z",
  moon: "M3-10.5A10.8 10.8 0 1 0 10.5 5 9 9 0 0 1 3-10.5Z",
};

export const EMBLEMS = Object.keys(SHAPES);

/** An emblem inside a larger drawing, `size` across and centred on (x, y). */
export function EmblemShape({
  emblem,
  x = 0,
  y = 0,
  size = 24,
}: {
  emblem: string;
  x?: number;
  y?: number;
  size?: number;
}) {
  return <path class="emblem-shape" d={SHAPES[emblem]} transform={`translate(${x} ${y}) scale(${size / 24})`} />;
}

/** A team's emblem, in the size and colour of the text round it. */
export function Emblem({ emblem }: { emblem: string }) {
  return (
    <svg class="emblem" viewBox="-12 -12 24 24" aria-hidden="true">
      <EmblemShape emblem={emblem} />
    </svg>
  );
}
