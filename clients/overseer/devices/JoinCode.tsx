import type { ComponentChildren } from "preact";
import { useSection } from "../../shared/connection/seat";
import { Qr } from "../../shared/pieces/Qr";
import { rich, tr } from "../../shared/words";
import { SetJoining } from "./SetJoining";

/** The one code for every device, with a row of buttons beside it. */
export function JoinCode({ children }: { children: ComponentChildren }) {
  const join = useSection("join");
  const inHall = useSection("me")?.mode === "hall";
  return (
    <div class="row wrap code-card">
      {join && <Qr code={join.qr} label={tr("The code for joining")} />}
      <div class="stack grow">
        {join && (
          <p>
            {rich("Each device scans this code, or opens {address}, and picks its seat.", {
              address: (
                <b class="highlight" dir="ltr">
                  {join.address}
                </b>
              ),
            })}
          </p>
        )}
        {!join && inHall && <p class="warn">{tr("Joining is closed. Devices already in the game carry on.")}</p>}
        <div class="row wrap">
          {children}
          {!join && inHall && <SetJoining open />}
        </div>
      </div>
    </div>
  );
}
