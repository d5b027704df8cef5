// A page of the editor. The server says what each field is and what is wrong with it.

import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import type { Change, FormChoice, FormField } from "../../shared/wire";
import { tr } from "../../shared/words";
import { MediaField } from "./MediaField";
import { TextField } from "./TextField";

interface Page {
  fields: FormField[];
  placeholders: FormChoice[];
  change(change: Change): void;
}

type Props = { field: FormField; page: Page };

const idOf = (path: unknown[]): string => path.join("/");
const within = ({ fields }: Page, { path }: FormField) =>
  fields.filter((one) => idOf(one.path.slice(0, -1)) === idOf(path));

/** What is not a number is sent as it is, for the server to say so. */
function asNumber(text: string): unknown {
  const number = Number(text.replace(",", "."));
  return !text.trim() ? null : Number.isFinite(number) ? number : text;
}

function Control({ field, page }: Props) {
  const { path, label, control, value, choices = [], limits, optional } = field;
  const set = (value: unknown) => page.change({ path, how: "set", value });
  const text = String(value ?? "");
  switch (control) {
    case "switch":
      return <input type="checkbox" aria-label={label} checked={value === true} onChange={() => set(value !== true)} />;
    case "colour":
      return <input type="color" aria-label={label} value={text} onChange={(e) => set(e.currentTarget.value)} />;
    case "choice":
      return (
        <select aria-label={label} onChange={({ currentTarget }) => set(choices[currentTarget.selectedIndex]?.value)}>
          {choices.map((choice) => (
            <option key={choice.label} selected={(choice.value ?? null) === (value ?? null)}>
              {choice.label}
            </option>
          ))}
        </select>
      );
    case "picture":
    case "clip":
    case "track":
      return <MediaField sort={control} label={label} name={text} onChange={set} />;
    case "number": {
      const hint = optional
        ? tr("None", { meaning: "nothing is chosen" })
        : limits && tr("{least} to {most}", { least: limits[0], most: limits[1] });
      return <TextField numeric label={label} value={text} hint={hint} onChange={(typed) => set(asNumber(typed))} />;
    }
    default: {
      const isLine = path[0] === "script" || path[path.length - 1] === "briefing";
      return <TextField label={label} value={text} placeholders={isLine ? page.placeholders : []} onChange={set} />;
    }
  }
}

function Add({ field: { path, control, label }, page }: Props) {
  const [name, setName] = useState("");
  const add = () => {
    page.change({ path, how: "add", value: name });
    setName("");
  };
  return (
    <div class="row">
      {control === "table" && (
        <input
          aria-label={tr("A new name in {list}", { list: label })}
          placeholder={tr("A new name")}
          value={name}
          onInput={(e) => setName(e.currentTarget.value)}
        />
      )}
      <Button
        look="quiet"
        aria-label={tr("Add to {list}", { list: label })}
        disabled={control === "table" && !name.trim()}
        onClick={add}
        icon="plus"
      >
        {tr("Add")}
      </Button>
    </div>
  );
}

function Tools({ field: { path, label, changed, loose }, page }: Props) {
  const tool = (words: string, content: string, how: Change["how"], value?: number) => (
    <button
      type="button"
      class="editor-tool"
      aria-label={`${words}: ${label}`}
      title={words}
      onClick={() => page.change({ path, how, value })}
    >
      {content}
    </button>
  );
  const movable = loose && typeof path[path.length - 1] === "number";
  return (
    <span class="editor-tools">
      {changed && tool(tr("Back to the default"), tr("Reset"), "reset")}
      {movable && tool(tr("Move up"), "↑", "move", -1)}
      {movable && tool(tr("Move down"), "↓", "move", 1)}
      {loose && tool(tr("Take out"), "✕", "remove")}
    </span>
  );
}

function Field({ field, page }: Props) {
  const { path, label, help, control, grows, mistakes = [] } = field;
  const holds = ["group", "list", "row", "table"].includes(control);
  const isItem = typeof path[path.length - 1] === "number";
  return (
    <div class={`editor-field is-${control}${isItem ? " item" : ""}`} data-path={idOf(path)}>
      <div class="editor-label">
        <b dir="auto">{label}</b>
        {help && <span class="muted">{help}</span>}
      </div>
      <Tools field={field} page={page} />
      <div class="stack editor-control">
        {!holds && <Control field={field} page={page} />}
        {holds && within(page, field).map((one) => <Field key={idOf(one.path)} field={one} page={page} />)}
        {grows && <Add field={field} page={page} />}
      </div>
      {mistakes.map((words) => (
        <p key={words} class="danger" role="alert">
          {words}
        </p>
      ))}
    </div>
  );
}

export function Fields(page: Page) {
  const depth = page.fields[0]?.path.length;
  const outermost = page.fields.filter(({ path }) => path.length === depth);
  return (
    <>
      {outermost.map((field) => (
        <Field key={idOf(field.path)} field={field} page={page} />
      ))}
    </>
  );
}
