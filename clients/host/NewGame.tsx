import { useEffect, useState } from "preact/hooks";
import { useLink } from "../shared/seat";
import { tabStorage } from "../shared/storage";
import type { Catalogue, Choices, Forecast, ScenarioCard } from "../shared/wire";
import { Fold } from "./controls";
import { AddOns, HouseRules, Names, TeamCount } from "./Editors";
import { LaunchPad } from "./LaunchPad";
import { RunningOrder } from "./RunningOrder";
import { Scenarios } from "./Scenarios";

const DRAFT = "set-up draft";

export interface Editing {
  choices: Choices;
  change(changes: Partial<Choices>): void;
  catalogue: Catalogue;
}

/** The teams' own names and number outlive a change of scenario, if the host has touched them. */
function switched(from: ScenarioCard, edited: Choices, to: Choices): Choices {
  const touched = (["teams", "team_count", "names"] as const).filter(
    (key) => JSON.stringify(edited[key]) !== JSON.stringify(from.choices?.[key]),
  );
  const fits = edited.teams.length === to.teams.length;
  return { ...to, ...Object.fromEntries(fits ? touched.map((key) => [key, edited[key]]) : []) };
}

export function NewGame({ catalogue, onShelfChange }: { catalogue: Catalogue; onShelfChange(): Promise<unknown> }) {
  const link = useLink();
  const [draft, setDraft] = useState<Choices | null>(() => JSON.parse(tabStorage.get(DRAFT) ?? "null"));
  const [wanted, setWanted] = useState("");
  const [forecast, setForecast] = useState<Forecast>();
  const usable = catalogue.scenarios.filter(({ choices }) => choices);
  const card = usable.find(({ name }) => name === draft?.scenario) ?? (usable[0] as ScenarioCard);
  const choices = draft?.scenario === card.name ? draft : (card.choices as Choices);

  function keep(next: Choices) {
    tabStorage.set(DRAFT, JSON.stringify(next));
    setDraft(next);
  }

  // A scenario that has just been saved or opened is picked as soon as the shelf has it.
  const arrived = usable.find(({ name }) => name === wanted)?.choices;
  useEffect(() => {
    if (arrived) keep(arrived);
    if (arrived) setWanted("");
  }, [arrived]);
  const onAdded = (name: string) => onShelfChange().then(() => setWanted(name));

  useEffect(() => {
    let current = true;
    link.request("forecast", choices).then((reply) => current && setForecast(reply), link.notify);
    return () => {
      current = false;
    };
  }, [choices]);

  const editing: Editing = { choices, catalogue, change: (changes) => keep({ ...choices, ...changes }) };
  return (
    <div class="new-game">
      <div class="stack">
        <Scenarios
          catalogue={catalogue}
          picked={card.name}
          onPick={(other) => keep(switched(card, choices, other))}
          onAdded={onAdded}
          onRemoved={onShelfChange}
        />
        <TeamCount {...editing} />
        <Fold title="Names and colours" hint="Teams, survivors and the cast">
          <Names {...editing} />
        </Fold>
        <Fold title="House rules" hint="Dice, the bell and fights">
          <HouseRules {...editing} />
        </Fold>
        <Fold title="Add-ons" hint={choices.modules.length ? `${choices.modules.length} on` : "More to do"}>
          <AddOns {...editing} />
        </Fold>
        <Fold title="Running order" hint="Turns and their lengths">
          <RunningOrder {...editing} continuing={forecast?.continuing ?? []} />
        </Fold>
      </div>
      <LaunchPad {...editing} card={card} forecast={forecast} onSaved={onAdded} />
    </div>
  );
}
