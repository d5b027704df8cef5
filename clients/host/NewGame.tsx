import { useEffect, useMemo, useState } from "preact/hooks";
import { tabStorage } from "../shared/browser/storage";
import { useLink } from "../shared/connection/seat";
import type { Catalogue, Choices, ScenarioCard } from "../shared/wire";
import { tr } from "../shared/words";
import { Fold } from "./controls";
import { AddOns, addOnsHint, HouseRules, Names } from "./Editors";
import { type Edits, edited, editedParts, withChanges } from "./edits";
import { useForecast } from "./forecast";
import { Hall } from "./Hall";
import { Kit } from "./Kit";
import { LaunchPad } from "./LaunchPad";
import { RunningOrder } from "./RunningOrder";
import { Scenarios } from "./Scenarios";

const DRAFT = "set-up edits";

export interface Editing {
  choices: Choices;
  change(changes: Partial<Choices>): void;
  catalogue: Catalogue;
}

interface Draft {
  scenario?: string;
  edits: Edits;
}

interface Props {
  catalogue: Catalogue;
  onShelfChange(): Promise<unknown>;
  onEdit(name: string): void;
}

export function NewGame({ catalogue, onShelfChange, onEdit }: Props) {
  const link = useLink();
  const [draft, setDraft] = useState<Draft>(() => JSON.parse(tabStorage.get(DRAFT) ?? '{"edits":{}}'));
  const [wanted, setWanted] = useState("");
  const usable = catalogue.scenarios.filter(({ choices }) => choices);
  const card = usable.find(({ name }) => name === draft.scenario) ?? (usable[0] as ScenarioCard);
  const usual = card.choices as Choices;
  const choices = useMemo(() => edited(usual, draft.edits), [usual, draft]);
  const forecast = useForecast(choices);

  function keep(scenario: string, edits: Edits) {
    tabStorage.set(DRAFT, JSON.stringify({ scenario, edits }));
    setDraft({ scenario, edits });
  }

  // A scenario that has just been saved or opened is picked, as it is, as soon as the shelf has it.
  const arrived = usable.some(({ name }) => name === wanted);
  useEffect(() => {
    if (arrived) keep(wanted, {});
    if (arrived) setWanted("");
  }, [arrived]);
  const onAdded = (name: string) => onShelfChange().then(() => setWanted(name));

  const change = (changes: Partial<Choices>) => keep(card.name, withChanges(usual, draft.edits, changes));
  // The editor works on a file of the host's own, so anything else is first saved as one.
  async function edit() {
    const title = card.own ? choices.title : tr("Our own game");
    const isSaved = card.own && !editedParts(draft.edits).length;
    const { name } = isSaved ? card : await link.request("save_scenario", { ...choices, title });
    keep(name, {});
    onEdit(name);
  }
  const editing: Editing = { choices, catalogue, change };
  return (
    <div class="new-game">
      <div class="stack">
        <Hall {...editing} staffing={forecast?.staffing} />
        <Scenarios
          edits={draft.edits}
          catalogue={catalogue}
          picked={card.name}
          onPick={(other) => keep(other, draft.edits)}
          onAdded={onAdded}
          onRemoved={onShelfChange}
          onEdit={onEdit}
        />
        <Fold title={tr("Names and colours")} hint={tr("Teams, survivors and the cast")}>
          <Names {...editing} />
        </Fold>
        <Fold title={tr("House rules")} hint={tr("Dice, the bell and fights")}>
          <HouseRules {...editing} />
        </Fold>
        <Fold title={tr("Add-ons")} hint={addOnsHint(editing)}>
          <AddOns {...editing} />
        </Fold>
        <Fold title={tr("Running order")} hint={tr("Turns and their lengths")}>
          <RunningOrder {...editing} continuing={forecast?.continuing ?? []} />
        </Fold>
        <Fold title={tr("Print the kit")} hint={tr("Lists, manuals and the map")}>
          <Kit choices={choices} />
        </Fold>
      </div>
      <LaunchPad
        {...editing}
        card={card}
        forecast={forecast}
        edits={draft.edits}
        onEdits={(edits) => keep(card.name, edits)}
        onSaved={onAdded}
        edit={edit}
      />
    </div>
  );
}
