import { Button } from "../art/Button";
import type { Field, Form } from "../wire";
import { tr } from "../words";
import { AskWidget } from "./AskWidget";
import { useDraft } from "./draft";
import type { Cells } from "./spread";
import type { WidgetProps } from "./widget";

type Answers = Record<string, unknown>;

function optionOf({ name, ask }: Field, answers: Answers) {
  return ask.kind === "choice" ? ask.options.find(({ id }) => id === answers[name]) : undefined;
}

function inWords(field: Field, answers: Answers): string {
  const answer = answers[field.name];
  switch (field.ask.kind) {
    case "choice":
      return optionOf(field, answers)?.label ?? "";
    case "confirm":
      return field.ask.label;
    case "spread":
      return `${field.title}: ${(answer as Cells).reduce((total, [, , count]) => total + count, 0)}`;
    case "basket":
      return field.title;
    default:
      return `${field.title}: ${answer}`;
  }
}

export function FormWidget({ ask: { fields, label }, draft, sending, submit }: WidgetProps<Form, Answers>) {
  const [answers, setAnswers] = useDraft<Answers>(draft, {});
  // What each step asked when it was answered. Cards and budgets change under a half-filled form.
  const [asked, setAsked] = useDraft<Record<string, string>>(`${draft}asked`, {});
  const isAnswered = (field: Field) =>
    field.ask.kind === "choice"
      ? !!optionOf(field, answers)
      : field.name in answers && asked[field.name] === JSON.stringify(field.ask);
  const step = fields.findIndex((field, at) => at === fields.length - 1 || !isAnswered(field));
  const field = fields[step] as Field;
  const last = step === fields.length - 1;
  const upTo = (end: number) => Object.fromEntries(fields.slice(0, end).map(({ name }) => [name, answers[name]]));

  let { ask } = field;
  if (ask.kind === "choice") ask = { ...ask, instant: !last };
  const limits = fields.slice(0, step).flatMap((done) => optionOf(done, answers)?.limits ?? []);
  ask = { ...ask, ...limits.find((limit) => limit.field === field.name) };

  const answer = (value: unknown) => {
    const all = { ...upTo(step), [field.name]: value };
    if (last) return submit(all);
    setAsked({ ...asked, [field.name]: JSON.stringify(field.ask) });
    setAnswers(all);
  };

  return (
    <>
      <div class="prompt-chips">
        {fields.slice(0, step).map((done, at) => (
          <Button key={done.name} look="quiet" onClick={() => setAnswers(upTo(at))} icon="back">
            <bdi class="clip">{inWords(done, answers)}</bdi>
          </Button>
        ))}
        <h3 data-field={field.name} data-last={last}>
          {field.title}
        </h3>
      </div>
      <AskWidget
        key={field.name}
        ask={ask}
        draft={`${draft}/${field.name}`}
        title={field.title}
        label={last ? label : tr("Next")}
        sending={sending}
        submit={answer}
      />
    </>
  );
}
