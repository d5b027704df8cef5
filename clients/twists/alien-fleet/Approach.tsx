// The aliens on the map and on the scanner, from the sighting to the wreck.

import { along, between, TURN } from "../../shared/art/geometry";
import { useGeometry } from "../../shared/art/StarMap";
import { Station } from "../../shared/art/Station";
import { Put } from "../../shared/art/stagecraft";
import { useSection } from "../../shared/connection/seat";
import { tr } from "../../shared/words";
import { Mothership } from "./Mothership";
import { Squadron } from "./Squadron";

const CENTRE = { x: 0, y: 0 };
/** The aliens come from the lower right. */
const BEARING = TURN * 0.33;

export function MapLayer() {
  const aliens = useSection("alien_fleet");
  const { width, height, accelerator, ring } = useGeometry();
  if (!aliens) return null;
  if (aliens.phase === "wrecked") {
    return (
      <Put {...along(accelerator, BEARING)} turn={40} scale={0.36} move="alien-wreck">
        <Mothership dead />
      </Put>
    );
  }
  const edge = { x: width / 2 - 78, y: height / 2 - 62 };
  const inside = between(along(accelerator, BEARING), along(ring, BEARING), 0.1);
  const [them, size] = aliens.turns_away ? [edge, aliens.turns_away > 1 ? 0.3 : 0.4] : [inside, 0.42];
  const us = between(CENTRE, inside, aliens.turns_away === 1 ? 1 : aliens.turns_away ? 0.75 : 0.5);
  const glide = (x: number, y: number, scale: number) => ({
    transform: `translate(${x}px, ${y}px) rotate(40deg) scale(${scale})`,
  });
  return (
    <>
      <g class="alien-glide" style={glide(them.x, them.y, size)}>
        <g class="alien-loom">
          <Mothership />
        </g>
      </g>
      {aliens.total !== undefined && (
        <g class="alien-glide" style={glide(us.x, us.y, 0.6)}>
          <g class="alien-launch">
            <Squadron total={aliens.total} />
          </g>
        </g>
      )}
    </>
  );
}

/** The two fleets closing, for the panel. */
export function Scanner() {
  const aliens = useSection("alien_fleet");
  if (!aliens || aliens.phase === "wrecked") return null;
  const away = aliens.turns_away;
  return (
    <figure class="panel alien-scanner">
      <figcaption class="label">
        {away > 1
          ? tr("Aliens: {count} turn away", "Aliens: {count} turns away", { count: away })
          : away
            ? tr("Aliens: next turn")
            : tr("Aliens: here")}
      </figcaption>
      <svg viewBox="0 -75 600 150" aria-hidden="true">
        <path d="M90 0H590" />
        <Put x={48} scale={0.32}>
          <Station />
        </Put>
        {aliens.total !== undefined && (
          <Put x={260 - away * 45} scale={0.6} move="alien-launch">
            <Squadron total={aliens.total} />
          </Put>
        )}
        <Put x={410 + away * 55} scale={0.55 - away * 0.08} move="alien-loom">
          <Mothership />
        </Put>
      </svg>
    </figure>
  );
}
