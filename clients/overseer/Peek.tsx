import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { HoldButton } from "../shared/staff/HoldButton";
import { tr } from "../shared/words";

export function Peek({ title, children }: { title: string; children: ComponentChildren }) {
  const [held, setHeld] = useState(false);
  return (
    <section class="panel peek" aria-label={title}>
      <div class="row">
        <div class="grow">
          <h2 class="label">{title}</h2>
          <p class="muted">{tr("Secret", { meaning: "only the overseer may see it" })}</p>
        </div>
        <HoldButton onHold={setHeld} />
      </div>
      {held && <div class="peek-secret">{children}</div>}
    </section>
  );
}
