// What lies behind everything on the projector. The sun is at the top left, and all the art is lit from there.
import { useEffect, useRef } from "preact/hooks";
import "./sky.css";
import { Globe } from "./stagecraft";
import { useStaging } from "./staging";
import { paintNebula, seeded } from "./texture";

const random = seeded("stars");
const scatter = (count: number) =>
  Array.from({ length: count }, () => `M${Math.round(random() * 1600)} ${Math.round(random() * 1200)}h.1`).join("");
const MAGNITUDES = [scatter(520), scatter(130), scatter(30)];
const DUST = Array.from({ length: 9 }, (_, mote) => ({
  top: `${12 + random() * 70}%`,
  fontSize: `${0.25 + mote * 0.07}em`,
  animationDuration: `${70 - mote * 6}s`,
  animationDelay: `${random() * -70}s`,
}));

export function Nebula({ colours }: { colours: readonly [string, string] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => paintNebula(canvas.current as HTMLCanvasElement, ...colours), [...colours]);
  return <canvas ref={canvas} class="cover nebula" />;
}

/** It never moves, so it costs nothing while the map is up. */
export function Starfield() {
  return (
    <div class="cover sky">
      <Nebula colours={["#a03cdc", "#1487c8"]} />
      <svg class="cover" viewBox="0 0 1600 1200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        {MAGNITUDES.map((d, brightness) => (
          <path key={brightness} d={d} stroke-width={1.2 + brightness} opacity={0.4 + brightness * 0.25} />
        ))}
        {[7, 13].map((halo) => (
          <path key={halo} d={MAGNITUDES[2]} stroke-width={halo} opacity="0.09" />
        ))}
      </svg>
    </div>
  );
}

/** The host's own backdrop, or else the stars. */
export function Sky() {
  const { backdrop } = useStaging();
  return backdrop ? <img class="cover sky backdrop" src={backdrop} alt="" /> : <Starfield />;
}

/** For a stage: the sun itself, and dust that drifts through its light, the nearer the faster. */
export function Daylight() {
  return (
    <div class="cover daylight">
      <b />
      {DUST.map((style, mote) => (
        <i key={mote} style={style} />
      ))}
    </div>
  );
}

/** A huge planet that runs off the bottom corner of the screen, behind whatever stands there. */
export function FarWorld() {
  if (useStaging().backdrop) return null;
  return (
    <svg class="far-world" viewBox="-600 -600 760 620" aria-hidden="true">
      <circle r="499" fill="var(--space)" />
      <g>
        <Globe name="Far future" colour="#1c58e0" r={500} detail={innerWidth * 0.35} />
      </g>
    </svg>
  );
}
