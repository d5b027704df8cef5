import { teamStyle } from "../../shared/art/colour";
import { EmblemShape } from "../../shared/art/Emblem";
import { Light } from "../../shared/battle/Vista";
import { useSection } from "../../shared/connection/seat";
import { usePhoto } from "../../shared/pieces/Photo";
import type { TeamInfo } from "../../shared/wire";

/** About 300 by 170, nose to the right: the team's own model as its hull, or else its emblem. */
export function Flagship({ team }: { team: TeamInfo }) {
  const photo = usePhoto(useSection("flagships")?.find((flagship) => flagship.team === team.id)?.photo ?? "");
  return (
    <g class="flagship" style={teamStyle(team)}>
      <Light x={-120} y={-28} r={130} ry={24} colour={team.colour} hot />
      <Light x={-120} y={28} r={130} ry={24} colour={team.colour} hot />
      <path d="M-124-100-40-72H88Q140-50 176 0Q140 50 88 72H-40L-124 100-100 40V-40Z" fill="var(--team)" />
      <path d="M-124-100-40-72H88Q140-50 176 0H-100V-40Z" fill="#fff" opacity="0.3" />
      <path d="M-124 100-40 72H88Q140 50 176 0H-100V40Z" fill="#10142e" opacity="0.35" />
      <path d="M100-30Q128-18 144 0Q128 18 100 30Z" fill="#151a3a" />
      <path d="M106-20Q122-12 131-2H106Z" fill="#7fe9ff" />
      {photo ? (
        <image href={photo} x="-85" y="-62" width="168" height="124" preserveAspectRatio="xMidYMid slice" />
      ) : (
        <EmblemShape emblem={team.emblem} size={90} />
      )}
    </g>
  );
}
