import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { distance, type Point, pathOf, sweep } from "./geometry";
import { prefersStillness } from "./motion";

/** A fighter about 40 long, pointing right, in the colour of `--team`. */
export function Ship() {
  return (
    <g>
      <path d="M-10-5-34 0-10 5Z" fill="#ffb347" opacity="0.85" />
      <path
        d="M22 0 0-6-14-16-10-4V4L-14 16 0 6Z"
        fill="var(--team, #dfe6ff)"
        stroke="#070a1c"
        stroke-width="2"
        stroke-linejoin="round"
      />
      <path d="M12 0 2-3V3Z" fill="#070a1c" />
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
