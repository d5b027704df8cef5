// A pilot's face, drawn from a race and a number.
import { INK } from "./sprites";

const SKINS = ["#f6cfa8", "#8d5a3b", "#d9a066", "#5e3a26"];
const HAIRS = [
  ["M-22-2C-26-34 26-34 22-2 14-12 2-12-4-18-8-10-16-8-22-2Z", "#d9622b"],
  ["M-21-2C-38-14-24-32-12-28-8-38 8-38 12-28 24-32 38-14 21-2 18-20-18-20-21-2Z", "#1d1620"],
  ["M-20 20C-38 0-24-29 0-29S38 0 20 20C24 0 16-10 0-16-16-10-24 0-20 20Z", "#3a2418"],
  ["M-21-6-22-24-12-20-8-32 0-23 8-32 12-20 22-24 21-6Q0-20-21-6Z", "#b06bff"],
];
const METALS = ["#b9c4dd", "#f5b83d", "#ff8fa8", "#6fd6c4"];
const HIDES = ["#6fe07a", "#c792ff", "#62c8ff", "#ff9d5c"];

const Human = ({ look }: { look: number }) => (
  <>
    <circle r="36" fill="#e9eefc" />
    <circle r="30" fill="#24306b" />
    <ellipse cy="2" rx="21" ry="23" fill={SKINS[look]} />
    <path d={HAIRS[look]?.[0]} fill={HAIRS[look]?.[1]} stroke-width="1.5" />
    {[-8, 8].map((x) => (
      <g key={x} stroke="none">
        <circle cx={x} cy="1" r="4.5" fill="#fff" />
        <circle cx={x} cy="1" r="2.5" fill={INK} />
      </g>
    ))}
    <path d="M-8 11q8 11 16 0Z" fill="#fff" stroke-width="1.5" />
  </>
);

const Robot = ({ look }: { look: number }) => (
  <>
    <path d={look % 2 ? "M-12-22-19-36M12-22 19-36" : "M0-22v-13"} stroke="#e9eefc" stroke-width="4" />
    {look % 2 === 0 && <circle cy="-36" r="5" fill="#ff5470" />}
    <rect x="-36" y="-6" width="72" height="18" rx="5" fill="#6b7699" />
    <rect x="-29" y="-24" width="58" height="56" rx={look < 2 ? 8 : 22} fill={METALS[look]} />
    <rect x="-22" y="-13" width="44" height="20" rx="10" fill={INK} />
    <path
      d={["M-10-3h0M10-3h0", "M-13-3h26", "M-15 0l5-5 5 5M5 0l5-5 5 5", "M0-3h0"][look]}
      fill="none"
      stroke="#62e6f0"
      stroke-width={[10, 6, 4, 13][look]}
    />
    <path d="M-13 15h26v8h-26ZM-4 15v8M4 15v8" fill="#fff" stroke-width="2" />
  </>
);

const EYES = [[-13, 13], [0], [-17, 0, 17], [-10, 10]];

const Alien = ({ look }: { look: number }) => (
  <>
    <path
      d={look % 2 ? "M-24-10-41-26-31 6M24-10 41-26 31 6" : "M-14-24-24-40-4-27M14-24 24-40 4-27"}
      fill={HIDES[look]}
    />
    <path d="M0-29C44-29 36 14 0 37-36 14-44-29 0-29Z" fill={HIDES[look]} />
    {EYES[look]?.map((x) => (
      <g key={x}>
        <circle cx={x} cy="-6" r={[10, 14, 7.5, 9][look]} fill={look ? "#fff" : INK} />
        <circle cx={x + 1} cy="-7" r="3.5" fill={look ? INK : "#fff"} stroke="none" />
      </g>
    ))}
    <path d="M-9 15q9 9 18 0" fill="none" />
  </>
);

const FACES = { human: Human, robot: Robot, alien: Alien };

export function Portrait({ race, look }: { race: keyof typeof FACES; look: number }) {
  const Face = FACES[race];
  return (
    <g stroke={INK} stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
      <Face look={look % SKINS.length} />
    </g>
  );
}
