import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { HoldButton } from "../shared/staff/HoldButton";

export function Peek({ title, children }: { title: string; children: ComponentChildren }) {
  const [held, setHeld] = useState(false);
  return (
    <section class="panel peek" aria-label={title}>
      <div class="row">
        <div class="grow">
          <h2 class="label">{title}</h2>
          <p class="muted">Secret</p>
        </div>
        <HoldButton onHold={setHeld} />
      </div>
      {held && <div class="peek-secret">{children}</div>}
    </section>
  );
}
