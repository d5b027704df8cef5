import type { ComponentChildren } from "preact";
import { teamStyle } from "../art/colour";
import { Icon } from "../art/Icon";
import { TeamTag } from "../art/TeamTag";
import { usePlaying, useSection } from "../connection/seat";
import type { TeamInfo } from "../wire";
import "./theatre.css";
import { tr } from "../words";

export function TeamRow({ team, look = "", children }: { team: TeamInfo; look?: string; children: ComponentChildren }) {
  return (
    <li class={`row team-row ${look}`} style={teamStyle(team)}>
      <TeamTag team={team} />
      <span class="team-row-state">{children}</span>
    </li>
  );
}

export function Ready() {
  return (
    <span class="good pop">
      <Icon name="tick" /> {tr("Ready")}
    </span>
  );
}

export function Readiness({ teams: asked }: { teams?: readonly string[] }) {
  const waiting = useSection("waiting") ?? [];
  const teams = usePlaying().filter(({ id }) => asked?.includes(id) ?? true);
  return (
    <ul class="team-rows">
      {teams.map((team) => (
        <TeamRow key={team.id} team={team}>
          {waiting.includes(team.id) ? tr("Thinking…") : <Ready />}
        </TeamRow>
      ))}
    </ul>
  );
}
