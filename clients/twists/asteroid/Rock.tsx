import { Put } from "../../shared/art/stagecraft";

const CRATERS = [
  [-44, -22, 22],
  [30, 38, 16],
  [-20, 48, 10],
  [58, -8, 9],
] as const;
const CRYSTALS = [
  [18, -62, 15, 1],
  [46, -52, 42, 0.7],
  [-84, 26, -105, 0.7],
  [-4, 4, -15, 0.6],
  [70, 44, 125, 0.6],
] as const;

/** The asteroid, about 220 across. */
export function Rock() {
  return (
    <g stroke="#1d1626" stroke-width="4" stroke-linejoin="round">
      <circle r="128" fill="#ffd866" stroke="none" opacity="0.1" />
      <path d="m-98-12 22-48 44-26 58 6 48 26 28 48-14 48-40 38-56 8-52-18-32-38Z" fill="#8d7b76" />
      <path d="m74-54 28 48-14 48-40 38-56 8-52-18 62-4 48-22 22-44Z" fill="#5a4b55" stroke="none" />
      <path d="m-76-60 44-26 58 6-52 14Z" fill="#b7a59b" stroke="none" />
      {CRATERS.map(([x, y, r]) => (
        <ellipse key={x} cx={x} cy={y} rx={r} ry={r * 0.8} fill="#4a3d48" stroke="#a8968e" stroke-width="3" />
      ))}
      {CRYSTALS.map(([x, y, turn, scale]) => (
        <Put key={x} x={x} y={y} turn={turn} scale={scale}>
          <path d="m-12 8-6-38L0-56l18 26-6 38Z" fill="#ffc933" />
          <path d="M0-50V6h-10l-5-35Z" fill="#fff3b8" stroke="none" />
        </Put>
      ))}
    </g>
  );
}
