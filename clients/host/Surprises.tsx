// Surprises in the running order: the scenario's ready-written ones, and writing a new one.
import { Button } from "../shared/art/Button";
import { WholeForm } from "../shared/prompts/WholeForm";
import type { Extra, Recipe, Written } from "../shared/wire";
import { tr } from "../shared/words";
import type { Editing } from "./NewGame";

export function surprisesOn({ choices, catalogue }: Editing): Extra[] {
  const ready = catalogue.scenarios.find(({ name }) => name === choices.scenario)?.own_twists ?? [];
  const written = Object.entries(choices.written ?? {}).map(([name, { answers }]) => ({
    name,
    title: `${answers.title}`,
    blurb: `${answers.line}`,
  }));
  return [...ready, ...written];
}

/** One that no surprise has. */
export function freshName(editing: Editing): string {
  const taken = editing.catalogue.scenarios.flatMap(({ own_twists = [] }) => own_twists).concat(surprisesOn(editing));
  let number = 1;
  while (taken.some(({ name }) => name === `surprise-${number}`)) number++;
  return `surprise-${number}`;
}

interface Props {
  recipe: Recipe;
  earlier?: Written;
  onDone(written?: Written): void;
}

export function WriteSurprise({ recipe: { kind, title, blurb, form, usual }, earlier, onDone }: Props) {
  return (
    <section class="panel stack" style={{ flexBasis: "100%" }} aria-label={title}>
      <div class="row">
        <p class="grow muted">{blurb}</p>
        <Button look="quiet" onClick={() => onDone()}>
          {tr("Cancel")}
        </Button>
      </div>
      <WholeForm
        form={form}
        usual={earlier?.answers ?? usual}
        label={tr("Keep it")}
        submit={(answers) => onDone({ kind, answers })}
      />
    </section>
  );
}
