import { Icon } from "../../shared/art/Icon";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useTeams } from "../../shared/connection/seat";
import { Bullets } from "../../shared/pieces/Bullets";
import type { Treaty } from "../../shared/wire";
import { tr } from "../../shared/words";

export const treatyKey = ({ teams, secret }: Treaty) => `${teams} ${secret}`;

export function Treaties({ treaties }: { treaties: Treaty[] }) {
  const teamOf = useTeams();
  const ours = useSection("me")?.team;
  return (
    <ul class="rows deal-treaties">
      {treaties.map((treaty) => (
        <li key={treatyKey(treaty)}>
          <Icon name={treaty.secret ? "lock" : "shield"} />
          <span class="row wrap grow">
            {treaty.teams.map((id) => id !== ours && <TeamTag key={id} team={teamOf(id)} />)}
          </span>
          <span class="muted">
            {treaty.secret
              ? tr("Secret, to the end of turn {turn}", { turn: treaty.until })
              : tr("To the end of turn {turn}", { turn: treaty.until })}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Lines({ heading, lines = [] }: { heading: string; lines?: string[] }) {
  if (!lines.length) return null;
  return (
    <div>
      <h3 class="label">{heading}</h3>
      <Bullets look="rows" lines={lines} />
    </div>
  );
}
