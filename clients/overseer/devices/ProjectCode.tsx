import { Button } from "../../shared/art/Button";
import { useLink, useSection } from "../../shared/connection/seat";

export function ProjectCode() {
  const link = useLink();
  const on = !useSection("join")?.projected;
  return (
    <Button onClick={() => link.request("project_join_code", { on }).catch(link.notify)}>
      {on ? "Put the code on the big screen" : "Take the code down"}
    </Button>
  );
}

/** It hides part of the game, so it must not be forgotten. */
export function ProjectedCode() {
  if (!useSection("join")?.projected) return null;
  return (
    <section class="panel row wrap" aria-label="The code for joining">
      <p class="grow warn">The code for joining is on the big screen.</p>
      <ProjectCode />
    </section>
  );
}
