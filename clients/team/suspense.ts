import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { useSection } from "../shared/seat";
import type { View } from "../shared/wire";

/** True while a fight that the server has settled is still being told. */
export const Suspense = createContext(false);

/** A section as it was before the die was thrown, so that it does not give the result away. */
export function useUnspoilt<Name extends keyof View>(name: Name): View[Name] {
  const present = useSection(name);
  const shown = useRef(present);
  if (!useContext(Suspense)) shown.current = present;
  return shown.current;
}
