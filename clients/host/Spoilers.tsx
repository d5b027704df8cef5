// Set-up gets projected by accident, so nothing of the plot shows until the host asks. A reload hides it again.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";

const Shown = createContext<[boolean, (shown: boolean) => void]>([false, () => {}]);

export function Spoilers({ children }: { children: ComponentChildren }) {
  return <Shown.Provider value={useState(false)}>{children}</Shown.Provider>;
}

export const useSpoilers = (): boolean => useContext(Shown)[0];

export function SpoilerSwitch({ children = "Show spoilers" }: { children?: ComponentChildren }) {
  const [shown, show] = useContext(Shown);
  return (
    <Button look="quiet" onClick={() => show(!shown)} icon={shown ? "lock" : "eye"}>
      {shown ? "Hide spoilers" : children}
    </Button>
  );
}
