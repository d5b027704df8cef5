import "./reading.css";
import { useSection } from "../connection/seat";
import { tr } from "../words";
import { Coloured } from "./Coloured";

/** The paper cards and stickers that change hands now. */
export function Handovers() {
  const { now = [], before = [] } = useSection("to_hand_over") ?? {};
  if (!now.length && !before.length) return null;
  return (
    <ul class="handovers" aria-label={tr("To hand over")}>
      {now.map((line, at) => (
        <li key={at} class="due">
          <Coloured text={line} />
        </li>
      ))}
      {before.length > 0 && <li class="muted">{tr("Just before: {handovers}", { handovers: before.join(". ") })}</li>}
    </ul>
  );
}
