import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { distance, type Point, pathOf, sweep } from "./geometry";
import { prefersStillness } from "./motion";

/** A fighter about 40 long, pointing right, in the colour of `--team`. */
export function Ship() {
  return (
    <g>
      <path d="M-10-6-62 0-10 6Z" fill="var(--team, #ffb347)" opacity="0.45" />
      <path d="M-10-3-36 0-10 3Z" fill="#fff2b0" />
      <path d="M4-4-10-17h-6l5 13V4l-5 13h6L4 4Z" fill="var(--team, #dfe6ff)" stroke="#070a1c" stroke-width="1.5" />
      <path d="M24 0 2-5-13-5V5H2Z" fill="#eef1ff" stroke="#070a1c" stroke-width="1.5" />
      <path d="M24 0H-13V5H2Z" fill="#666d9c" />
      <path d="M13 0 5-2.5 0 0l5 2.5Z" fill="#131a44" />
    </g>
  );
}

function keyframes(route: readonly Point[]): Keyframe[] {
  let flown = 0;
  let heading = 0;
  const stops = route.map((point, at) => {
    const [behind, ahead] = [route[at - 1] ?? point, route[at + 1] ?? point];
    flown += distance(behind, point);
    const [from, to] = at === route.length - 1 ? [behind, point] : [point, ahead];
    heading += sweep(heading, Math.atan2(to.y - from.y, to.x - from.x));
    return { flown, transform: `translate(${point.x}px, ${point.y}px) rotate(${heading}rad)` };
  });
  return stops.map((stop, at) => ({
    transform: stop.transform,
    offset: stop.flown / flown,
    opacity: at % (stops.length - 1) ? 1 : 0,
  }));
}

interface Props {
  route: readonly Point[];
  seconds: number;
  delay?: number;
  times?: number;
  children: ComponentChildren;
}

/** Flies a drawing along a route of three or more points, nose first. It is unseen before and after. */
export function Flight({ route, seconds, delay = 0, times = 1, children }: Props) {
  const craft = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (prefersStillness()) return;
    const flight = craft.current?.animate(keyframes(route), {
      duration: seconds * 1000,
      delay: delay * 1000,
      iterations: times,
    });
    return () => flight?.cancel();
  }, [pathOf(route), seconds, delay, times]);
  return (
    <g ref={craft} opacity="0">
      {children}
    </g>
  );
}
