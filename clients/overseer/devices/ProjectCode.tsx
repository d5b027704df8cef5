import { Button } from "../../shared/art/Button";
import { useLink, useSection } from "../../shared/connection/seat";
import { tr } from "../../shared/words";

export function ProjectCode() {
  const link = useLink();
  const on = !useSection("join")?.projected;
  return (
    <Button onClick={() => link.request("project_join_code", { on }).catch(link.notify)}>
      {on ? tr("Put the code on the big screen") : tr("Take the code down")}
    </Button>
  );
}

/** It hides part of the game, so it must not be forgotten. */
export function ProjectedCode() {
  if (!useSection("join")?.projected) return null;
  return (
    <section class="panel row wrap" aria-label={tr("The code for joining")}>
      <p class="grow warn">{tr("The code for joining is on the big screen.")}</p>
      <ProjectCode />
    </section>
  );
}
