import { mix } from "../../shared/art/colour";
import { TURN } from "../../shared/art/geometry";
import { Station } from "../../shared/art/Station";
import { Put } from "../../shared/art/stagecraft";
import { Light } from "../../shared/battle/Vista";

export const RED = "#ff3b4e";
const SIDES = [0, 1, 2, 3, 4, 5, 6, 7];
const HULL = 122;

/** A point of the armour, `side` eighths of a turn from the top. */
const at = (side: number, out: number) =>
  `${(Math.sin((side * TURN) / 8) * out).toFixed(1)} ${(-Math.cos((side * TURN) / 8) * out).toFixed(1)}`;
const curve = (from: number, to: number, out: number) => `${at(from, out)}A${out} ${out} 0 0 1 ${at(to, out)}`;
/** Steel that faces that way, with the sun at the upper left. */
const steel = (side: number) =>
  `rgb(${mix([20, 15, 36], [214, 208, 232], (0.5 + Math.cos(((side + 1) * TURN) / 8) / 2) ** 1.5).map(Math.round)})`;

function Spike({ side, wide, long }: { side: number; wide: number; long: number }) {
  return (
    <>
      {[-1, 1].map((face) => (
        <path
          key={face}
          d={`M${at(side + face * wide, HULL - 6)}L${at(side, long)}L${at(side, HULL - 6)}Z`}
          fill={steel(side + face * 1.4)}
        />
      ))}
    </>
  );
}

function Plate({ side }: { side: number }) {
  const [from, to] = [side - 0.48, side + 0.48];
  return (
    <>
      <Spike side={side + 0.5} wide={0.12} long={146} />
      {side % 2 ? (
        <Spike side={side} wide={0.24} long={186} />
      ) : (
        <g transform={`rotate(${side * 45})`}>
          <path d="M-15-120v-46h5v46ZM5-120v-46h5v46ZM-25-116l6-24H0v24Z" fill={steel(side - 1.2)} />
          <path d="M-10-140v-26h5v26ZM10-140v-26h5v26ZM25-116l-6-24H0v24Z" fill={steel(side + 1.2)} />
          <Light x={-10} y={-167} r={11} colour={RED} hot />
          <Light x={10} y={-167} r={11} colour={RED} hot />
        </g>
      )}
      <path d={`M${curve(from, to, HULL)}L${at(to, 36)}L${at(from, 36)}Z`} fill="url(#fortress-hull)" />
      <g fill="none">
        <path d={`M${curve(from, to, 114)}M${curve(from, to, 98)}M${curve(from, to, 72)}`} stroke="#0b061088" />
        <path d={`M${curve(from, to, 106)}`} stroke="#0b061055" stroke-width="16" stroke-dasharray="0.8 12" />
        <path d={`M${curve(from + 0.1, to - 0.1, 85)}`} stroke="#0b0610bb" stroke-width="11" />
        <path d={`M${curve(from + 0.14, to - 0.14, 85)}`} stroke="#ff6a4e" stroke-width="5" stroke-dasharray="3 2.5" />
        <path d={`M${curve(from, to, 104)}`} stroke="#ffd98a" stroke-width="1.4" stroke-dasharray="2 3 2 9 2 2 2 14" />
        <path d={`M${at(side + 0.5, 40)}L${at(side + 0.5, HULL - 1)}`} stroke={RED} stroke-width="2.2" />
      </g>
    </>
  );
}

/** The Station in its armour, about 360 across. With `arming`, the plates and guns lock on one by one. */
export function Fortress({ arming }: { arming?: boolean }) {
  const move = arming ? "stamp" : undefined;
  return (
    <g>
      <radialGradient id="fortress-hull" gradientUnits="userSpaceOnUse" cx="-52" cy="-62" r="190">
        <stop stop-color="#e4def2" />
        <stop offset="0.25" stop-color="#8a81a6" />
        <stop offset="0.62" stop-color="#2c2444" />
        <stop offset="0.9" stop-color="#0d0918" />
        <stop offset="1" stop-color="#5c1226" />
      </radialGradient>
      <Light r={235} colour={RED} />
      {arming && (
        <Put move="vanish" delay={2.6}>
          <Station />
        </Put>
      )}
      {SIDES.map((side) => (
        <Put key={side} move={move} delay={0.8 + side * 0.22}>
          <Plate side={side} />
        </Put>
      ))}
      <Put move={move} delay={2.8}>
        <circle r="56" fill="#0d0714" stroke="url(#fortress-hull)" stroke-width="7" />
        <path d="M-50-10Q-10-38 48-16 30 42-50-10Z" transform="scale(-1 1.15)" fill={RED} />
        <Light r={78} colour={RED} />
        <Light x={-6} y={-6} r={36} colour="#ffb238" hot />
        <path d="M-6-28q9 20 0 40-9-20 0-40Z" fill="#0d0714" />
        <Light x={-6} y={-6} r={230} ry={2.5} colour={RED} hot />
      </Put>
    </g>
  );
}

/** The sky wherever it is. */
export const MENACE = ["#5a2bd0", RED] as const;
