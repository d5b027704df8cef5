import { teamStyle } from "../art/colour";
import { Icon } from "../art/Icon";
import { TeamTag } from "../art/TeamTag";
import { usePlaying, useSection } from "../connection/seat";
import "./ready-strip.css";

/** Who has answered, under a stage. It keeps its room while `hidden`, so that the picture does not jump. */
export function ReadyStrip({ hidden }: { hidden?: boolean }) {
  const waiting = useSection("waiting") ?? [];
  return (
    <ul class="ready-strip" style={{ visibility: hidden ? "hidden" : undefined }}>
      {usePlaying().map((team) => (
        <li key={team.id} class="row" style={teamStyle(team)}>
          <TeamTag team={team} solid={!waiting.includes(team.id)} />
          <span class={waiting.includes(team.id) ? "muted" : "good"}>
            <Icon name={waiting.includes(team.id) ? "clock" : "tick"} />
          </span>
        </li>
      ))}
    </ul>
  );
}
