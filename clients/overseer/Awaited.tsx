import { useRef } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { Icon } from "../shared/art/Icon";
import { TeamTag } from "../shared/art/TeamTag";
import { useSection, useSetting } from "../shared/connection/seat";
import { useOpen } from "../shared/staff/Sheet";
import { tr } from "../shared/words";
import { ActFor } from "./ActFor";

/** Whom this step is waiting for. A tap answers for them. */
export function Awaited() {
  const open = useOpen();
  const [waiting, step] = [useSection("waiting"), useSection("scene")?.count];
  const awaited = useSetting().teams.filter(({ id }) => waiting?.includes(id));
  const waitedAt = useRef<number>();
  if (awaited.length) waitedAt.current = step;
  if (waitedAt.current !== step) return null;
  return (
    <div class="row wrap awaited">
      {awaited.length ? (
        <span class="muted">{tr("Waiting for", { meaning: "before the names of teams" })}</span>
      ) : (
        <b class="good">
          <Icon name="tick" /> {tr("Everyone has answered")}
        </b>
      )}
      {awaited.map((team) => (
        <Button
          key={team.id}
          look="quiet"
          aria-label={tr("Answer for {team}", { team: team.name })}
          onClick={() => open(<ActFor seat={`team:${team.id}`} />)}
        >
          <TeamTag team={team} />
        </Button>
      ))}
    </div>
  );
}
