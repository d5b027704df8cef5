// Set-up gets projected by accident, so nothing of the plot shows until the host asks. A reload hides it again.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { tr } from "../shared/words";

const Shown = createContext<[boolean, (shown: boolean) => void]>([false, () => {}]);

export function Spoilers({ children }: { children: ComponentChildren }) {
  return <Shown.Provider value={useState(false)}>{children}</Shown.Provider>;
}

export const useSpoilers = (): boolean => useContext(Shown)[0];

export function SpoilerSwitch({ children = tr("Show spoilers") }: { children?: ComponentChildren }) {
  const [shown, show] = useContext(Shown);
  return (
    <Button look="quiet" onClick={() => show(!shown)} icon={shown ? "lock" : "eye"}>
      {shown ? tr("Hide spoilers") : children}
    </Button>
  );
}
