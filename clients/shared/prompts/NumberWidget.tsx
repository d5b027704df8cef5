import { Button } from "../art/Button";
import type { Number as NumberAsk } from "../wire";
import { tr } from "../words";
import { OptionFace } from "./ChoiceWidget";
import { useDraft } from "./draft";
import { Stepper, Submit, type WidgetProps } from "./widget";

/** Up to the faces of a die, every number is a button that answers at once. */
const FEW = 6;

export function NumberWidget({ ask, draft, title, label, sending, submit }: WidgetProps<NumberAsk, number>) {
  const { low, high, presets = [] } = ask;
  const [typed, type] = useDraft(draft, "");
  if (high - low < FEW && !presets.length && !label) {
    return (
      <div class="prompt-numbers">
        {Array.from({ length: high - low + 1 }, (_, step) => low + step).map((number) => (
          <Button
            key={number}
            look="title"
            data-option={number}
            data-instant
            disabled={sending}
            onClick={() => submit(number)}
          >
            {number}
          </Button>
        ))}
      </div>
    );
  }
  const within = (number: number) => Math.min(high, Math.max(low, number));
  const start = within(0);
  const value = typed.trim() ? Number(typed.replace("−", "-")) : start;
  const legal = Number.isInteger(value) && value === within(value);
  const send = () => legal && submit(value);
  return (
    <>
      <div class="prompt-options">
        {presets.map((preset) => (
          <Button
            key={preset.id}
            look="option"
            data-option={preset.id}
            aria-pressed={!!typed && preset.amount === value}
            onClick={() => type(String(preset.amount ?? start))}
          >
            <OptionFace option={preset} />
          </Button>
        ))}
      </div>
      <Stepper
        name={title}
        canLower={!(value <= low)}
        canRaise={!(value >= high)}
        onStep={(by) => type(String(within(Math.round(value || 0) + by)))}
      >
        <input
          class="title"
          inputMode={low < 0 ? "text" : "numeric"}
          aria-label={title}
          placeholder={String(start)}
          value={typed}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && send()}
        />
      </Stepper>
      {!legal && <p class="danger">{tr("Pick a whole number from {low} to {high}.", { low, high })}</p>}
      <div class="prompt-foot">
        <Submit sending={sending} disabled={!legal} onClick={send}>
          {label ?? (legal ? tr("Choose {number}", { number: value }) : tr("Choose", { meaning: "a button" }))}
        </Submit>
      </div>
    </>
  );
}
