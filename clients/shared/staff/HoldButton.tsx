// Children read the console over a shoulder, so a secret is drawn only while a button is held down.

import type { ComponentChildren } from "preact";
import { Button } from "../art/Button";
import { tr } from "../words";

const isPress = (event: KeyboardEvent) => event.key === " " || event.key === "Enter";

export function HoldButton({ onHold, children }: { onHold(held: boolean): void; children?: ComponentChildren }) {
  const release = () => onHold(false);
  return (
    <Button
      look="hold"
      onPointerDown={(event) => {
        // What appears may push the button out from under the finger.
        event.currentTarget.setPointerCapture(event.pointerId);
        onHold(true);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDown={(event) => isPress(event) && !event.defaultPrevented && onHold(true)}
      onKeyUp={release}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
      icon="eye"
    >
      {children ?? tr("Hold to peek")}
    </Button>
  );
}
