// Numbers read from paper cards, at one tap each.
import "./reading.css";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { tabStorage } from "../browser/storage";
import { useLink, useSending } from "../connection/seat";
import type { Field, Form, Prompt } from "../wire";
import { tr } from "../words";
import { Coloured } from "./Coloured";

export const READ = "reading.enter";

/** With more figures than this, teams come up one by one, and must not see what the others said. */
const FEW = 2;

export type Figure = number | string;

interface KeysProps {
  field: Field;
  /** The keys open round this number. */
  near: Figure;
  entered?: Figure;
  disabled: boolean;
  onTap(value: Figure): void;
}

/** Rows of ten, so that a number is always in the same column. */
export function Keys({ field: { name, title, ask }, near, entered, disabled, onTap }: KeysProps) {
  const size = entered === undefined && Number(near) >= 10 ? 40 : 20;
  const [first, turnTo] = useState(Math.max(0, Math.round((Number(near) - size / 2) / 10) * 10));
  const key = (value: Figure, label: string | number, legal = true) => (
    <button
      key={value}
      type="button"
      class="button"
      data-field={name}
      data-option={value}
      aria-pressed={value === entered}
      disabled={disabled || !legal}
      onClick={() => onTap(value)}
    >
      <bdi class="clip">{label}</bdi>
    </button>
  );
  const page = (words: string, to: number, possible: boolean) => (
    <button type="button" class="button quiet" data-brisk disabled={!possible} onClick={() => turnTo(to)}>
      {words}
    </button>
  );
  return (
    <fieldset class="stack reading-keys" aria-label={title}>
      {ask.kind === "choice" && <div class="reading-options">{ask.options.map(({ id, label }) => key(id, label))}</div>}
      {ask.kind === "number" && (
        <>
          <div class="reading-numbers">
            {Array.from({ length: size }, (_, at) => first + at).map((n) => key(n, n, n >= ask.low && n <= ask.high))}
          </div>
          <div class="reading-pages">
            {page(tr("Lower", { meaning: "shows lower numbers" }), Math.max(0, first - size), first > 0)}
            {page(tr("Higher", { meaning: "shows higher numbers" }), first + size, first + size <= ask.high)}
          </div>
        </>
      )}
    </fieldset>
  );
}

const inWords = ({ ask }: Field, value: Figure) =>
  ask.kind === "choice" ? ask.options.find(({ id }) => id === value)?.label : value;

/** The last number sends them all. Until then, a tap on an earlier one asks for it again. */
export function Reading({ prompt }: { prompt: Prompt }) {
  const [link, sending] = [useLink(), useSending(prompt)];
  // Kept through a reload, or every leader would have to come up again.
  const draft = `reading ${link.token} ${prompt.round}`;
  const [values, setValues] = useState<Record<string, Figure>>(() => JSON.parse(tabStorage.get(draft) ?? "{}"));
  const [again, askAgain] = useState<Field>();
  const [latest, setLatest] = useState("");
  const { fields } = prompt.ask as Form;
  const many = fields.length > FEW;
  const missing = (known: typeof values) => fields.find(({ name }) => !(name in known));
  const field = again ?? missing(values) ?? (fields[fields.length - 1] as Field);
  const enter = (value: Figure) => {
    const known = { ...values, [field.name]: value };
    setValues(known);
    setLatest(field.name);
    askAgain(undefined);
    tabStorage.set(draft, JSON.stringify(missing(known) ? known : {}));
    if (!missing(known)) link.answer(prompt, known);
  };
  const entered = (one: Field) => {
    const value = values[one.name];
    if (value === undefined) return "?";
    return many && ![latest, field.name].includes(one.name) ? <Icon name="tick" /> : inWords(one, value);
  };
  return (
    <div
      class={many ? "stack reading many" : "stack reading"}
      data-prompt={READ}
      data-kind="reading"
      data-round={prompt.round}
      aria-busy={sending}
    >
      <h2>{prompt.title}</h2>
      <div class="reading-figures">
        {fields.map((one) => (
          <button
            key={one.name}
            type="button"
            class="button"
            data-figure={one.name}
            aria-pressed={one.name === field.name}
            onClick={() => askAgain(one)}
          >
            <span class="grow">
              <Coloured text={one.title} />
            </span>
            <b>{entered(one)}</b>
          </button>
        ))}
      </div>
      {many && (
        <p class="reading-now">
          <Coloured text={field.title} />
        </p>
      )}
      <Keys
        key={field.name}
        field={field}
        near={(prompt.default as typeof values)[field.name] as Figure}
        disabled={sending}
        onTap={enter}
      />
    </div>
  );
}
