// The doomed planet, its crystals and the freighters.
import "./art.css";
import { pathOf, TURN } from "../../shared/art/geometry";
import { Blast, Globe, Put } from "../../shared/art/stagecraft";
import { seeded } from "../../shared/art/texture";

const PLANET_RADIUS = 230;
const CRACKS = 16;

/** About 40 tall. */
export function Crystal() {
  return (
    <g stroke="#073b4a" stroke-width="1.5" stroke-linejoin="round">
      <path d="M0-21 12-8 8 19H-8L-12-8Z" fill="#5ff2f0" />
      <path d="M0-21 4-7 3 19H-8L-12-8Z" fill="#d6fffe" />
    </g>
  );
}

export function CrystalIcon() {
  return (
    <svg class="rush-crystal" viewBox="-14 -22 28 44" role="img" aria-label="crystals">
      <Crystal />
    </svg>
  );
}

/** About 100 long, pointing right, in the colour of `--team`. */
export function FreighterShape({ large, burning }: { large: boolean; burning?: boolean }) {
  const half = large ? 24 : 14;
  const pods = large ? [-36, -15, 6] : [-24, 0];
  const tail = large ? -48 : -36;
  return (
    <g stroke="#070a1c" stroke-width="2.5" stroke-linejoin="round">
      {burning && (
        <g transform={`translate(${tail} 0)`} stroke="none">
          <path class="rush-flame" d="M0-13-52 0 0 13Z" fill="#ff8a2e" />
          <path d="M0-7-26 0 0 7Z" fill="#fff2b0" />
        </g>
      )}
      <path d={`M${tail}-12h12V-6H26V6H${tail + 12}v6h-12Z`} fill="#9aa6d8" />
      {pods.map((x) => (
        <rect key={x} x={x} y={-half} width={large ? 19 : 22} height={half * 2} rx="4" fill="var(--team)" />
      ))}
      <path d="M26-13h10L52 2v9H26Z" fill="#eef1ff" />
      <path d="M34-8h2l9 9H34Z" fill="#16205a" stroke="none" />
    </g>
  );
}

function crack(number: number): string {
  const random = seeded(`crack ${number}`);
  let angle = number * 2.4;
  const steps = Array.from({ length: 8 }, (_, step) => {
    angle += (random() - 0.5) * 0.42;
    const out = PLANET_RADIUS * (0.985 - step * 0.11);
    return { x: Math.cos(angle) * out, y: Math.sin(angle) * out };
  });
  return pathOf(steps.slice(0, 5 + (number % 4)));
}

/** `strain` runs from 0, a few hairlines, to 1, about to go. */
export function DoomedPlanet({ strain }: { strain: number }) {
  const cracks = Array.from({ length: Math.min(CRACKS, 3 + Math.floor(strain * CRACKS)) }, (_, n) => crack(n));
  const width = 3 + strain * strain * 13;
  return (
    <g>
      <defs>
        <radialGradient id="rush-halo">
          <stop offset="0.55" stop-color="#ff5a1e" />
          <stop offset="1" stop-color="#ff5a1e" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="rush-heat">
          <stop offset="0" stop-color="#fff2b0" />
          <stop offset="0.5" stop-color="#ff5a1e" stop-opacity="0.7" />
          <stop offset="1" stop-color="#c81414" stop-opacity="0.3" />
        </radialGradient>
      </defs>
      <circle r={PLANET_RADIUS * 1.4} fill="url(#rush-halo)" opacity={0.15 + strain * 0.8} />
      {Array.from({ length: 11 }, (_, spike) => (
        <g key={spike} transform={`rotate(${spike * 33 + 12})`}>
          <Put y={-PLANET_RADIUS} scale={(0.9 + (spike % 3) * 0.4) * (1 + strain * 0.5)}>
            <Crystal />
          </Put>
        </g>
      ))}
      <Globe name="Crystal" colour="#8a5bff" r={PLANET_RADIUS} />
      <circle r={PLANET_RADIUS} fill="url(#rush-heat)" opacity={strain ** 3} />
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        {cracks.map((d) => (
          <g key={d} class="rush-crack">
            <path d={d} pathLength="1" stroke="#ff4a14" stroke-width={width * 2} />
            <path d={d} pathLength="1" stroke="#fff2b0" stroke-width={width * 0.7} />
          </g>
        ))}
      </g>
    </g>
  );
}

/** What is left. While `bursting`, it flies apart first, and a shock wave runs out to `reach`. */
export function Debris({ bursting, reach }: { bursting?: boolean; reach?: number }) {
  const random = seeded("debris");
  return (
    <g>
      {Array.from({ length: 22 }, (_, piece) => (
        <g key={piece} transform={`rotate(${(piece * 360) / 22 + random() * 12})`}>
          <g class={bursting ? "rush-scatter" : undefined}>
            <Put x={175 + random() * 60} turn={random() * 360} scale={0.5 + random() * 0.8}>
              {piece % 3 ? <path d={rock(random)} fill="#4a2f86" stroke="#ff7a2e" stroke-width="4" /> : <Crystal />}
            </Put>
          </g>
        </g>
      ))}
      {bursting && (
        <>
          <circle class="rush-shock" r={reach} />
          <Put scale={5}>
            <Blast />
          </Put>
          <Put scale={3} turn={20}>
            <Blast delay={0.5} />
          </Put>
        </>
      )}
    </g>
  );
}

function rock(random: () => number): string {
  const corners = Array.from({ length: 6 }, (_, corner) => {
    const out = 18 + random() * 18;
    return { x: Math.cos((corner * TURN) / 6) * out, y: Math.sin((corner * TURN) / 6) * out };
  });
  return `${pathOf(corners)}Z`;
}
