import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { useLink } from "../shared/connection/seat";
import { Action } from "./controls";

export function Quit() {
  const link = useLink();
  const [version, setVersion] = useState("");
  const [asking, setAsking] = useState(false);
  useEffect(() => void link.request("version", {}).then(setVersion, link.notify), []);
  return (
    <footer class="row wrap">
      <p class="muted grow">Space Quest {version}</p>
      <Button look="quiet" onClick={() => setAsking(!asking)}>
        {asking ? "Keep running" : "Quit"}
      </Button>
      {asking && (
        <div class="row wrap last-chance">
          <p class="grow">Every screen stops. Your games are saved, and carry on when you next start Space Quest.</p>
          <Action look="danger" run={() => link.request("quit", {})}>
            Quit now
          </Action>
        </div>
      )}
    </footer>
  );
}
