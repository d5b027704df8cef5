import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { useSection } from "../../shared/connection/seat";
import { tr } from "../../shared/words";
import { HallCheck } from "./HallCheck";
import { JoinCode } from "./JoinCode";
import { OpenProjector } from "./OpenProjector";
import { SeatLights } from "./SeatLights";

export function GettingReady() {
  const [checking, setChecking] = useState(false);
  if (useSection("me")?.mode !== "hall") return null;
  return (
    <section class="panel stack" aria-label={tr("Getting ready")}>
      <h2 class="label">{tr("Getting ready")}</h2>
      <JoinCode>
        <OpenProjector />
        <Button aria-expanded={checking} onClick={() => setChecking(!checking)} icon="tick">
          {tr("Check the hall")}
        </Button>
      </JoinCode>
      {checking ? <HallCheck /> : <SeatLights />}
    </section>
  );
}
