import { usePick } from "../shared/prompts/ChoiceWidget";
import { draftName } from "../shared/prompts/draft";
import type { Prompt } from "../shared/wire";

/** The choice in the yellow panel, shared with it, so that the cards and the map can show it too. */
export function useSharedPick(prompt: Prompt | undefined) {
  const options = prompt?.ask.kind === "choice" && !prompt.ask.instant ? prompt.ask.options : [];
  const [picked, pick] = usePick(prompt ? draftName(prompt) : "", options, prompt?.chosen);
  return { options, picked, pick };
}
