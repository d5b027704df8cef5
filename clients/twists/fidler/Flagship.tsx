import { teamStyle } from "../../shared/art/colour";
import { EmblemShape } from "../../shared/art/Emblem";
import { useSection } from "../../shared/connection/seat";
import { usePhoto } from "../../shared/pieces/Photo";
import type { TeamInfo } from "../../shared/wire";

/** About 300 by 170, nose to the right: the team's own model as its hull, or else its emblem. */
export function Flagship({ team }: { team: TeamInfo }) {
  const photo = usePhoto(useSection("flagships")?.find((flagship) => flagship.team === team.id)?.photo ?? "");
  return (
    <g class="flagship" style={teamStyle(team)}>
      <path class="throb" d="M-96-44-165-26-96-10ZM-96 44-165 26-96 10Z" fill="#ffb347" />
      <path d="M-112-92-40-72H88Q135-50 160 0Q135 50 88 72H-40L-112 92-100 40V-40Z" fill="var(--team)" />
      <path d="M100-30Q122-18 134 0Q122 18 100 30Z" fill="#cfeaff" stroke="var(--space)" stroke-width="4" />
      <rect x="-88" y="-65" width="174" height="130" rx="6" fill="var(--space)" />
      {photo ? (
        <image href={photo} x="-85" y="-62" width="168" height="124" preserveAspectRatio="xMidYMid slice" />
      ) : (
        <EmblemShape emblem={team.emblem} size={90} />
      )}
    </g>
  );
}
