// The host's own cast and scenery. A drawing outside any game, as at set-up, gets the usual ones.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Staging } from "../wire";

/** Each picture is an address that the page can show, or "". */
export const StagingContext = createContext<Staging | undefined>(undefined);

export const useStaging = (): Partial<Staging> => useContext(StagingContext) ?? {};
