import { Peek } from "../../overseer/Peek";
import { useSection } from "../../shared/connection/seat";
import type { Twist } from "../../shared/connection/twists";
import { Stage } from "./Stage";
import { Tablet } from "./Tablet";

function Desk() {
  const core = useSection("crystal_core");
  if (!core) return null;
  return (
    <Peek title="The planet’s core">
      The cards come to <b>{core.pressure}</b>. It explodes at <b>{core.limit}</b>.
    </Peek>
  );
}

export default { Stage, Tablet, Desk } satisfies Twist;
