import { Button } from "../art/Button";
import type { Text } from "../wire";
import { tr } from "../words";
import { useDraft } from "./draft";
import { Submit, type WidgetProps } from "./widget";

interface EntryProps {
  ask: Text;
  title: string;
  text: string;
  onChange(text: string): void;
  onEnter?(): void;
}

export function TextEntry({ ask, title, text, onChange, onEnter }: EntryProps) {
  return (
    <>
      <div class="prompt-chips">
        {ask.presets?.map((preset) => (
          <Button
            key={preset}
            data-option={preset}
            aria-pressed={preset === text}
            onClick={() => onChange(preset === text ? "" : preset)}
          >
            {preset}
          </Button>
        ))}
      </div>
      <input
        dir="auto"
        aria-label={title}
        placeholder={ask.presets?.length ? tr("Or type your own") : tr("Type here")}
        maxLength={ask.longest}
        value={text}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && onEnter?.()}
      />
    </>
  );
}

export function TextWidget({ ask, draft, title, label, sending, submit }: WidgetProps<Text, string>) {
  const [text, setText] = useDraft(draft, "");
  const ready = ask.required === false || text.trim() !== "";
  const send = () => ready && submit(text);
  return (
    <>
      <TextEntry ask={ask} title={title} text={text} onChange={setText} onEnter={send} />
      <div class="prompt-foot">
        <Submit sending={sending} disabled={!ready} onClick={send}>
          {label ?? tr("Send")}
        </Submit>
      </div>
    </>
  );
}
