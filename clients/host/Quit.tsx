import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { useLink, useRequest } from "../shared/connection/seat";
import { tr } from "../shared/words";
import { Action } from "./controls";

export function Quit() {
  const link = useLink();
  const version = useRequest("version", {});
  const [asking, setAsking] = useState(false);
  return (
    <footer class="row wrap">
      <p class="muted grow">{tr("Space Quest {version}", { version })}</p>
      <Button look="quiet" onClick={() => setAsking(!asking)}>
        {asking ? tr("Keep running") : tr("Quit")}
      </Button>
      {asking && (
        <div class="row wrap last-chance">
          <p class="grow">
            {tr("Every screen stops. Your games are saved, and carry on when you next start Space Quest.")}
          </p>
          <Action look="danger" run={() => link.request("quit", {})}>
            {tr("Quit now")}
          </Action>
        </div>
      )}
    </footer>
  );
}
