import { Light } from "../../shared/battle/Vista";

export const ALIEN_GREEN = "#9dff3d";
/** The sun is above: the bright and dark faces of the upper wing, and then of the lower. */
const WINGS = [
  [1, "#c9b3ff", "#6247b0"],
  [-1, "#4c3690", "#1d1342"],
] as const;

/** The aliens' ship, about 340 long, pointing left. */
export function Mothership({ dead }: { dead?: boolean }) {
  const glow = dead ? "#2a2440" : ALIEN_GREEN;
  return (
    <g stroke="#0a0618" stroke-width="0.8" stroke-linejoin="round">
      <linearGradient id="alien-hull" x2="0.12" y2="1">
        <stop stop-color="#efe6ff" />
        <stop offset="0.3" stop-color="#8b6be0" />
        <stop offset="0.65" stop-color="#33226e" />
        <stop offset="1" stop-color="#120b2c" />
      </linearGradient>
      {!dead && <Light x={-115} r={85} ry={62} colour={glow} />}
      {WINGS.map(([side, bright, dark]) => (
        <g key={side} transform={`scale(1 ${side})`}>
          {!dead && <Light x={140} y={-20} r={125} ry={17} colour={glow} hot />}
          <path d="M40-60 158-116 104-30Z" fill={dark} />
          <path d="M40-60 158-116 78-56ZM-4-92 58-132 30-76Z" fill={bright} />
          <path d="M90-30Q40-128-70-96-140-72-180-26-110-66-56-58-20-48-10-20Z" fill={dark} />
          <path d="M90-30Q40-128-70-96-140-72-180-26-124-70-64-83 20-100 66-34Z" fill={bright} />
          <path d="M-112-77l8 17M-72-95l6 36M-30-102l-6 49M12-96l-28 60M48-78 8-40" opacity="0.55" />
          <path
            d="M46-44Q8-84-64-71-90-67-112-60"
            fill="none"
            stroke={glow}
            stroke-width="3.5"
            stroke-dasharray="7 4"
          />
          <path d="M96-33h30l5 4v18l-5 4H96Z" fill="url(#alien-hull)" />
          {!dead && <Light x={-178} y={-27} r={17} colour={glow} hot />}
        </g>
      ))}
      <path d="M-128 0Q-70-50 30-52 90-50 116-26V26Q90 50 30 52-70 50-128 0Z" fill="url(#alien-hull)" />
      <path d="M34-52q22 52 0 104M58-49q20 49 0 98M82-43q16 43 0 86M-128 0h64" fill="none" stroke-width="1.4" />
      <path
        d="M46-44q17 44 0 88M70-40q15 40 0 80M94-30q9 30 0 60"
        fill="none"
        stroke={glow}
        stroke-width="2.4"
        stroke-dasharray="2 5"
      />
      <path d="M-70 2Q-24-44 30-8 0 44-70 2Z" fill={glow} stroke-width="6" />
      {!dead && <Light x={-22} r={64} ry={46} colour={glow} hot />}
      <path d="M-26-23q13 23 0 42-13-19 0-42Z" fill="#0a0618" />
    </g>
  );
}
