// The server settles things at once, and they take seconds to tell. Meanwhile the tablet must not give them away.
import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { useSection, useSetting, useWatch } from "../shared/seat";
import { useLive, useMarks, useScene } from "../shared/theatre/timing";
import { useTwists } from "../shared/twists";
import type { View } from "../shared/wire";

/** About as long as the projector takes over its longest reveal. */
const REVEAL_SECONDS = 5.5;

/** While something is being told, the view as it was before. */
export const Suspense = createContext<View | undefined>(undefined);

export function useViewBefore(telling: boolean): View | undefined {
  const present = useWatch((link) => link.view);
  const before = useRef(present);
  if (!telling) before.current = present;
  return telling ? before.current : undefined;
}

export function useUnspoilt<Name extends keyof View>(name: Name): View[Name] {
  const present = useSection(name);
  const before = useContext(Suspense);
  return before ? before[name] : present;
}

/** Whether the projector may still be revealing this step of a twist, or of the scores. */
export function useProjectorTelling(): boolean {
  const { stage, count, points, ends_at } = useScene();
  const twist = useTwists()[stage];
  const { solo } = useSetting();
  const watched = stage === "scoring" || (!!twist && !twist.Tablet);
  const live = useLive();
  return !useMarks(count, [REVEAL_SECONDS], live && watched && !solo && !points && ends_at === undefined);
}
