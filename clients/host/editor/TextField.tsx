import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useListener } from "../../shared/browser/hooks";

import type { FormChoice } from "../../shared/wire";
import { directionOf, tr } from "../../shared/words";

const PAUSE_MS = 500;

interface Props {
  label: string;
  value: string;
  /** For a number's keyboard. */
  numeric?: boolean;
  hint?: string;
  /** Offered while the field has the focus. */
  placeholders?: FormChoice[];
  onChange(text: string): void;
}

/** Saves when the typing pauses or stops. While it has the focus, what is typed wins over what was saved. */
export function TextField({ label, value, numeric, hint, placeholders = [], onChange }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string>();
  const unsaved = useRef<{ timer: number; save(): void }>();
  const [focused, setFocused] = useState(false);
  const flush = () => unsaved.current?.save();
  const type = (text: string) => {
    setTyped(text);
    clearTimeout(unsaved.current?.timer);
    const save = () => {
      clearTimeout(unsaved.current?.timer);
      unsaved.current = undefined;
      onChange(text);
    };
    unsaved.current = { timer: setTimeout(save, PAUSE_MS), save };
  };
  const insert = (name: string) => {
    const area = box.current as HTMLTextAreaElement;
    area.setRangeText(`{${name}}`, area.selectionStart, area.selectionEnd, "end");
    type(area.value);
  };
  const fit = () => {
    const area = box.current as HTMLTextAreaElement;
    area.style.height = "0";
    area.style.height = `${area.scrollHeight + 2}px`;
  };
  // By the second a desktop browser has closed the socket, and an iPad never sends the first.
  useListener("beforeunload", flush);
  useListener("pagehide", flush);
  useListener("resize", fit);
  useLayoutEffect(() => {
    if (!focused) setTyped(undefined);
  }, [value]);
  useLayoutEffect(fit);
  return (
    <>
      <textarea
        ref={box}
        rows={1}
        dir={numeric ? "ltr" : directionOf((typed ?? value).replace(/\{[^{}|]*/g, ""))}
        class={numeric ? "number" : undefined}
        inputMode={numeric ? "decimal" : undefined}
        aria-label={label}
        placeholder={hint}
        value={typed ?? value}
        onFocus={() => setFocused(true)}
        onBlur={() => {
          if (!unsaved.current) setTyped(undefined);
          flush();
          setFocused(false);
        }}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
        onInput={({ currentTarget }) => type(currentTarget.value.replace(/\s*\n\s*/g, " "))}
      />
      {focused && placeholders.length > 0 && (
        <div class="row wrap placeholders">
          <span class="muted">{tr("Put in:")}</span>
          {placeholders.map(({ value: name, label }) => (
            // Pressing must not take the focus, or the list would go before the click.
            <button
              key={`${name}`}
              type="button"
              data-brisk
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => insert(`${name}`)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
