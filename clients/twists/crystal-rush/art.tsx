// The doomed planet, its crystals and the freighters.
import "./art.css";
import { pathOf, TURN } from "../../shared/art/geometry";
import { Blast, Globe, Put } from "../../shared/art/stagecraft";
import { seeded } from "../../shared/art/texture";
import { Light } from "../../shared/battle/Vista";
import { tr } from "../../shared/words";

const PLANET_RADIUS = 230;
const CRACKS = 16;

/** About 40 tall. */
export function Crystal() {
  return (
    <g stroke="#073b4a" stroke-width="0.8" stroke-linejoin="round">
      <path d="M0-21 12-8 8 19H-8L-12-8Z" fill="#5ff2f0" />
      <path d="M0-21 12-8 8 19H3L4-7Z" fill="#1f9fc4" />
      <path d="M0-21 4-7 3 19H-8L-12-8Z" fill="#d6fffe" />
    </g>
  );
}

export function CrystalIcon() {
  return (
    <svg class="rush-crystal" viewBox="-14 -22 28 44" role="img" aria-label={tr("crystals")}>
      <Crystal />
    </svg>
  );
}

/** About 100 long, pointing right, in the colour of `--team`. */
export function FreighterShape({ large, burning }: { large: boolean; burning?: boolean }) {
  const half = large ? 24 : 14;
  const pods = large ? [-36, -15, 6] : [-24, 0];
  const pod = large ? 19 : 22;
  const tail = large ? -48 : -36;
  return (
    <g stroke="#151a3a" stroke-width="1" stroke-linejoin="round">
      {burning && (
        <g transform={`translate(${tail} 0)`}>
          <g class="rush-flame">
            <Light x={-10} r={70} ry={15} colour="#ff8a2e" hot />
          </g>
        </g>
      )}
      <path d={`M${tail}-12h12V-6H26V6H${tail + 12}v6h-12Z`} fill="#b4bfe6" />
      <path d={`M${tail} 2H26v4H${tail + 12}v6h-12Z`} fill="#59649c" />
      {pods.map((x) => (
        <g key={x} transform={`translate(${x} ${-half})`}>
          <rect width={pod} height={half * 2} rx="3" fill="var(--team)" />
          <path d={`M1 2h${pod - 2}v${half * 0.4}H1Z`} fill="#fff" opacity="0.5" stroke="none" />
          <path d={`M0 ${half * 1.3}h${pod}v${half * 0.7 - 1}H0Z`} fill="#10142e" opacity="0.45" stroke="none" />
          <path d={`M5 0v${half * 2}M${pod - 5} 0v${half * 2}`} opacity="0.4" />
        </g>
      ))}
      <path d="M26-13h10L52 2H26Z" fill="#f4f7ff" />
      <path d="M26 2h26l-3 9H26Z" fill="#8a95c9" />
      <path d="M34-9h2l9 9H34Z" fill="#16205a" />
    </g>
  );
}

function crack(number: number): string {
  const random = seeded(`crack ${number}`);
  let angle = number * 2.4;
  const steps = Array.from({ length: 22 }, (_, step) => {
    angle += (random() - 0.5) * 0.2;
    const out = PLANET_RADIUS * (0.985 - step * 0.036);
    return { x: Math.cos(angle) * out, y: Math.sin(angle) * out };
  });
  return pathOf(steps.slice(0, 13 + (number % 4) * 3));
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
            <Light r={44} colour="#5ff2f0" />
            <Crystal />
          </Put>
        </g>
      ))}
      <Put scale={0.5}>
        <Globe name="Crystal" colour="#8a5bff" r={PLANET_RADIUS * 2} />
      </Put>
      <circle r={PLANET_RADIUS} fill="url(#rush-heat)" opacity={strain ** 3} />
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        {cracks.map((d) => (
          <g key={d} class="rush-crack">
            <path d={d} pathLength="1" stroke="#ff4a14" stroke-width={width * 4} opacity="0.22" />
            <path d={d} pathLength="1" stroke="#ff4a14" stroke-width={width * 1.3} />
            <path d={d} pathLength="1" stroke="#fff2b0" stroke-width={width * 0.45} />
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
      <Light r={340} colour="#ff5a1e" />
      {Array.from({ length: 22 }, (_, piece) => (
        <g key={piece} transform={`rotate(${(piece * 360) / 22 + random() * 12})`}>
          <g class={bursting ? "rush-scatter" : undefined}>
            <Put x={175 + random() * 60} turn={random() * 360} scale={0.5 + random() * 0.8}>
              {piece % 3 ? <Shard d={rock(random)} /> : <Crystal />}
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

function Shard({ d }: { d: string }) {
  return (
    <>
      <path d={d} fill="#ff9a4d" transform="translate(-3 -2)" />
      <path d={d} fill="#2c1c58" />
      <path d={d} fill="#6247b0" transform="translate(-6 -5) scale(0.55)" />
    </>
  );
}

function rock(random: () => number): string {
  const corners = Array.from({ length: 6 }, (_, corner) => {
    const out = 18 + random() * 18;
    return { x: Math.cos((corner * TURN) / 6) * out, y: Math.sin((corner * TURN) / 6) * out };
  });
  return `${pathOf(corners)}Z`;
}
