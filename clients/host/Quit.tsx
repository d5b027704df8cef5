import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { useLink, useRequest, useWatch } from "../shared/connection/seat";
import { tr } from "../shared/words";
import { Action } from "./controls";

export function Quit() {
  const link = useLink();
  const online = useWatch(() => link.status === "online");
  const version = useRequest("version", {});
  const [asking, setAsking] = useState(false);
  const footer = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (asking) footer.current?.scrollIntoView({ block: "nearest" });
  }, [asking]);
  // The button that asks comes last, so it is still under the finger once the question has scrolled into sight.
  return (
    <footer class="row wrap" ref={footer}>
      {asking && (
        <div class="row wrap last-chance">
          <p class="grow">
            {tr("Every screen stops. Your games are saved, and carry on when you next start Space Quest.")}
          </p>
          <Action look="danger" disabled={!online} run={() => link.fetch("/quit", { method: "POST" })}>
            {tr("Quit now")}
          </Action>
        </div>
      )}
      <p class="muted grow">{tr("Space Quest {version}", { version })}</p>
      <Button look="quiet" onClick={() => setAsking(!asking)}>
        {asking ? tr("Keep running") : tr("Quit")}
      </Button>
    </footer>
  );
}
