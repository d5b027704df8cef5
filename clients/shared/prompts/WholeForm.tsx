// A form of words and numbers for staff, all on one page, so that whatever is usual needs no tap.
import { useState } from "preact/hooks";
import type { Form } from "../wire";
import "./prompts.css";
import "./whole-form.css";
import { Stepper, Submit } from "./widget";

export type Answers = Record<string, unknown>;

/** A number that may run into the thousands goes up by this much. */
const LARGE_STEP = 15;

interface Props {
  form: Form;
  usual: Answers;
  label?: string;
  sending?: boolean;
  submit(answers: Answers): void;
}

export function WholeForm({ form, usual, label = form.label, sending = false, submit }: Props) {
  const [answers, setAnswers] = useState<Answers>(() =>
    Object.fromEntries(
      form.fields.map(({ name, ask }) => [name, ask.kind === "text" ? `${usual[name]}` : usual[name]]),
    ),
  );
  const set = (name: string, value: unknown) => setAnswers((earlier) => ({ ...earlier, [name]: value }));
  const ready = form.fields.every(
    ({ name, ask }) => ask.kind !== "text" || ask.required === false || `${answers[name]}`.trim(),
  );
  const send = () => ready && !sending && submit(answers);
  return (
    <div class="prompt whole-form">
      {form.fields.map(({ name, title, ask }) => {
        if (ask.kind === "text") {
          return (
            <label key={name} class="field">
              {title}
              <input
                dir="auto"
                name={name}
                autocomplete="off"
                maxLength={ask.longest}
                value={answers[name] as string}
                onInput={({ currentTarget }) => set(name, currentTarget.value)}
                onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && send()}
              />
            </label>
          );
        }
        if (ask.kind !== "number") return null;
        const value = answers[name] as number;
        const step = ask.high > 1000 ? LARGE_STEP : 1;
        return (
          <div key={name} class="row wrap">
            <span class="grow">{title}</span>
            <Stepper
              name={title}
              canLower={value - step >= ask.low}
              canRaise={value + step <= ask.high}
              onStep={(by) => set(name, value + by * step)}
            >
              <b class="title">{value}</b>
            </Stepper>
          </div>
        );
      })}
      <div class="prompt-foot">
        <Submit sending={sending} disabled={!ready} onClick={send}>
          {label}
        </Submit>
      </div>
    </div>
  );
}
