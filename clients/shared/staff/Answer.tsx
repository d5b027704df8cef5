import type { ComponentChildren } from "preact";
import { Button } from "../art/Button";
import type { IconName } from "../art/Icon";
import { useLink, usePrompt } from "../connection/seat";
import { PromptView } from "../prompts/PromptView";
import type { PromptKey } from "../wire";

interface Props {
  /** While this prompt is not on offer, nothing is drawn. */
  to: PromptKey;
  value?: unknown;
  icon?: IconName;
  look?: string;
  pressed?: boolean;
  /** For screen readers, where the words on the button are not enough. */
  label?: string;
  /** Every press counts, however fast they come. */
  repeats?: boolean;
  onDone?(): void;
  children?: ComponentChildren;
}

/** A button that gives one answer to one prompt. */
export function Answer({ to, value = true, icon, look = "", pressed, label, repeats, onDone, children }: Props) {
  const link = useLink();
  const prompt = usePrompt(to);
  if (!prompt) return null;
  return (
    <Button
      look={look}
      data-means={`${to} ${prompt.round} ${JSON.stringify(value)}`}
      aria-pressed={pressed}
      aria-label={label}
      onClick={async () => (await link.answer(prompt, value, repeats)) && onDone?.()}
      icon={icon}
    >
      {children ?? (prompt.ask.kind === "confirm" && prompt.ask.label)}
    </Button>
  );
}

/** A prompt's own widget, under a heading that the screen has already given it. */
export function Untitled({ to, onDone }: { to: PromptKey; onDone?(): void }) {
  const prompt = usePrompt(to);
  return prompt ? <PromptView prompt={{ ...prompt, title: "" }} onDone={onDone} /> : null;
}
