import "./prompts.css";
import { useLink, useSending } from "../connection/seat";
import type { Prompt } from "../wire";
import { AskWidget } from "./AskWidget";
import { Countdown } from "./Countdown";
import { discard, draftName } from "./draft";
import { FormWidget } from "./FormWidget";
import { Given } from "./widget";

interface Props {
  prompt: Prompt;
  /** Called once the server has saved the answer. */
  onDone?(): void;
  /** The screen shows a spread's `SpreadCards` itself. */
  cardsElsewhere?: boolean;
}

/** Any prompt. It has no frame of its own: put it in a `.panel`. Its buttons stay in sight while that scrolls. */
export function PromptView({ prompt, onDone, cardsElsewhere }: Props) {
  const link = useLink();
  const sending = useSending(prompt);
  const { ask, title, text, given, chosen } = prompt;
  const draft = draftName(prompt);
  const submit = async (value: unknown) => {
    if (!(await link.answer(prompt, value))) return;
    discard(link, draft);
    onDone?.();
  };
  const common = { draft, title, sending, submit };
  return (
    <div class="prompt" data-prompt={prompt.key} data-kind={ask.kind} data-round={prompt.round} aria-busy={sending}>
      <div class="row prompt-head">
        {title && <h2 class="grow">{title}</h2>}
        <Countdown endsAt={prompt.deadline} />
      </div>
      {text && <p class="muted">{text}</p>}
      {given && ask.kind !== "choice" && ask.kind !== "spread" && <Given>{given}</Given>}
      {ask.kind === "form" ? (
        <FormWidget ask={ask} {...common} />
      ) : (
        <AskWidget ask={ask} given={given} chosen={chosen} cardsElsewhere={cardsElsewhere} {...common} />
      )}
    </div>
  );
}
