import { useId } from "preact/hooks";
import "./Station.css";
import { Glow } from "./stagecraft";
import { useStaging } from "./staging";

const CELLS = "M0 0h52v56H0Zm13 0v56M26 0v56M39 0v56M0 14h52M0 28h52M0 42h52";

/** The Station, about 300 wide and centred on (0, 0), for use inside a drawing. */
export function Station({ open = true }: { open?: boolean }) {
  const { centrepiece } = useStaging();
  const id = useId();
  if (centrepiece)
    return <image href={centrepiece} x="-150" y="-105" width="300" height="175" opacity={open ? 1 : 0.55} />;
  const [hull, cells] = [`url(#${id}hull)`, `url(#${id}cells)`];
  const sunlit = (name: string, shades: string[]) => (
    <linearGradient id={id + name} x2="1" y2="0.25">
      {shades.map((shade, at) => (
        <stop key={shade} offset={at / 2} stop-color={shade} />
      ))}
    </linearGradient>
  );
  return (
    <g class={open ? "station-art" : "station-art shut"} transform="rotate(-10)">
      {sunlit("hull", open ? ["#fff8ec", "#a9b2e0", "#333a6e"] : ["#a9aecb", "#596089", "#1e2344"])}
      {sunlit("cells", open ? ["#8fd0ff", "#2a55c4", "#14205e"] : ["#46558c", "#1f2a5c", "#10163a"])}
      {open && <Glow colour="#ffc866" r={150} fade={{ 0: 0.6, 45: 0.18, 100: 0 }} />}
      <path class="station-strut" d="M-140 0H140M0-60V-96" />
      {[-146, 94].map((x) => (
        <path key={x} class="station-wing" d={CELLS} transform={`skewX(-14) translate(${x} -28)`} fill={cells} />
      ))}
      <path d="M-13 0h26v46L5 68H-5l-8-22Z" fill={hull} />
      <path d="M-66-6a66 22 0 0 1 132 0v16a66 22 0 0 0-132 0Z" fill="#2c3262" />
      <path class="station-windows" d="M-60-7a66 22 0 0 1 120 0" stroke-width="3" />
      <path class="station-strut" d="M-48-16 48 14M48-16-48 14" />
      <path d="M-84-6a84 32 0 1 0 168 0 84 32 0 1 0-168 0Zm18 0a66 22 0 1 1 132 0 66 22 0 1 1-132 0Z" fill={hull} />
      <path d="M-84-6a84 32 0 0 0 168 0v17a84 32 0 0 1-168 0Z" fill={hull} />
      <path d="M-84-6a84 32 0 0 0 168 0v17a84 32 0 0 1-168 0Z" fill="#141a48" fill-opacity="0.55" />
      <path class="station-windows" d="M-83 7a84 32 0 0 0 166 0" stroke-width="6" />
      <path d="M-17 2v-42h34V2a17 7 0 0 1-34 0Z" fill={hull} />
      <path d="M-29-44a29 22 0 0 1 58 0 29 11 0 0 1-58 0Z" fill={hull} />
      <path class="station-windows" d="M-25-47a27 9 0 0 0 50 0M-14-18a17 7 0 0 0 28 0" stroke-width="4" />
      <g transform="translate(0 -96)" stroke="none">
        <Glow colour={open ? "#ffd866" : "#ff3b4e"} r={18} />
      </g>
    </g>
  );
}
