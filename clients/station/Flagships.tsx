import "./gallery.css";
import type { ComponentChildren } from "preact";
import { TeamTag } from "../shared/art/TeamTag";
import { useSection, useTeams } from "../shared/connection/seat";
import { Photo } from "../shared/pieces/Photo";
import type { TeamInfo } from "../shared/wire";
import { tr } from "../shared/words";
import { Camera } from "./CameraButton";

/** A camera for each team's flagship, once there are flagships. */
export function Flagships({ under }: { under?: (team: TeamInfo) => ComponentChildren }) {
  const [flagships, teamOf] = [useSection("flagships"), useTeams()];
  if (!flagships) return null;
  return (
    <ul class="gallery" aria-label={tr("Flagships")}>
      {flagships.map(({ team: id, photo, upload }) => {
        const team = teamOf(id);
        const what = tr("The flagship of {team}", { team: team?.name });
        return (
          team && (
            <li key={id} class="stack">
              <TeamTag team={team} />
              {photo ? <Photo id={photo} alt={what} /> : <span class="photo" />}
              <Camera to={upload} what={what} taken={!!photo} />
              {under?.(team)}
            </li>
          )
        );
      })}
    </ul>
  );
}
