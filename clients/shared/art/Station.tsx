import "./Station.css";
import { useStaging } from "./staging";

const SPOKES = [0, 60, 120];

/** The Station, about 300 wide and centred on (0, 0), for use inside a drawing. */
export function Station({ open = true }: { open?: boolean }) {
  const { centrepiece } = useStaging();
  if (centrepiece)
    return <image href={centrepiece} x="-150" y="-105" width="300" height="175" opacity={open ? 1 : 0.55} />;
  return (
    <g class={open ? "station-art" : "station-art shut"}>
      <circle class="station-halo" r="84" />
      <path class="station-strut" d="M-146 0H146M0-64V-92M-12-84H12" />
      {[-1, 1].map((side) => (
        <path
          key={side}
          class="station-wing"
          transform={`scale(${side} 1)`}
          d="M80-32h66v26H80ZM80 6h66v26H80Zm22-38v26m22-26v26M102 6v26m22-26v26"
        />
      ))}
      {SPOKES.map((angle) => (
        <path key={angle} class="station-strut" d="M-56 0H56" transform={`rotate(${angle})`} />
      ))}
      <circle class="station-wheel" r="58" />
      <circle class="station-windows" r="58" pathLength="48" />
      <circle class="station-hub" r="24" />
      <circle class="station-lamp" r="11" />
      <circle class="station-lamp" cy="-94" r="5" />
    </g>
  );
}
