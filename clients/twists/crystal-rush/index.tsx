import { Peek } from "../../overseer/Peek";
import { useSection } from "../../shared/connection/seat";
import type { Twist } from "../../shared/connection/twists";
import { rich, tr } from "../../shared/words";
import { Stage } from "./Stage";
import { Tablet } from "./Tablet";

function Desk() {
  const core = useSection("crystal_core");
  if (!core) return null;
  return (
    <Peek title={tr("The planet’s core")}>
      {rich("The cards come to {total}. It explodes at {limit}.", {
        total: <b>{core.pressure}</b>,
        limit: <b>{core.limit}</b>,
      })}
    </Peek>
  );
}

export default { Stage, Tablet, Desk } satisfies Twist;
