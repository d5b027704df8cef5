import { Button } from "../shared/art/Button";
import { teamStyle } from "../shared/art/colour";
import { EMBLEMS, Emblem } from "../shared/art/Emblem";
import type { HouseRules as Rules, TeamChoice } from "../shared/wire";
import { listed, tr } from "../shared/words";
import { OneOf, replaced, Stepper } from "./controls";
import type { Editing } from "./NewGame";

const CAST: Record<string, string> = {
  hero: tr("The inventor"),
  keeper: tr("The Station's keeper"),
  money: tr("The money"),
};

export function Names({ choices, change, catalogue }: Editing) {
  const { teams, names } = choices;
  const edit = (at: number, changes: Partial<TeamChoice>) => change({ teams: replaced(teams, at, changes) });
  /** Swaps with whichever team has the next emblem, so that no two ever share one. */
  function nextEmblem(at: number, own: TeamChoice["emblem"]) {
    const emblem = EMBLEMS[(EMBLEMS.indexOf(own) + 1) % EMBLEMS.length] as TeamChoice["emblem"];
    const holder = teams.findIndex((team) => team.emblem === emblem);
    change({ teams: replaced(replaced(teams, holder, { emblem: own }), at, { emblem }) });
  }
  const text = (label: string, value: string, set: (to: string) => void, spoken = label) => (
    <label class="field grow" key={label}>
      <span class="muted">{label}</span>
      <input
        dir="auto"
        aria-label={spoken}
        value={value}
        maxLength={catalogue.longest_name * 2}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
    </label>
  );
  return (
    <>
      {teams.slice(0, choices.team_count).map((team, at) => (
        <div class="row team-editor" key={at} style={teamStyle(team)}>
          <Button
            aria-label={tr("Team {number}: change the emblem", { number: at + 1 })}
            onClick={() => nextEmblem(at, team.emblem)}
          >
            <Emblem emblem={team.emblem} />
          </Button>
          <input
            type="color"
            aria-label={tr("Team {number}: colour", { number: at + 1 })}
            value={team.colour}
            onChange={({ currentTarget }) => edit(at, { colour: currentTarget.value })}
          />
          {text(tr("Team"), team.name, (name) => edit(at, { name }), tr("Team {number}: name", { number: at + 1 }))}
          {text(
            tr("Survivor"),
            team.leader,
            (leader) => edit(at, { leader }),
            tr("Team {number}: survivor", { number: at + 1 }),
          )}
        </div>
      ))}
      <div class="row wrap cast-editor">
        {Object.entries(CAST).map(([key, label]) =>
          text(label, names[key] ?? "", (name) => change({ names: { ...names, [key]: name } })),
        )}
      </div>
    </>
  );
}

export function HouseRules({ choices: { rules }, change }: Editing) {
  const setter =
    <Key extends keyof Rules>(key: Key) =>
    (value: Rules[Key]) =>
      change({ rules: { ...rules, [key]: value } });
  return (
    <ul class="rows house-rules">
      <li>
        <span class="grow">{tr("Dice are rolled")}</span>
        <OneOf<Rules["dice"]>
          options={[
            ["screen", tr("On screen or for real")],
            ["real", tr("For real")],
          ]}
          value={rules.dice}
          onChange={setter("dice")}
        />
      </li>
      <li>
        <span class="grow">{tr("The bell rings")}</span>
        <OneOf
          options={[
            [false, tr("When I say")],
            [true, tr("By itself")],
          ]}
          value={rules.auto_bell}
          onChange={setter("auto_bell")}
        />
      </li>
      <li>
        <span class="grow">{tr("A winning defender takes the attacker's planet")}</span>
        <OneOf<Rules["defender_captures"]>
          options={[
            ["never", tr("Never")],
            ["on-six", tr("On a six")],
            ["always", tr("Always")],
          ]}
          value={rules.defender_captures}
          onChange={setter("defender_captures")}
        />
      </li>
      <li>
        <span class="grow">{tr("Extra stickers to start with")}</span>
        <Stepper
          fewer={tr("Fewer extra stickers")}
          more={tr("More extra stickers")}
          value={rules.extra_stickers}
          least={0}
          most={30}
          onChange={setter("extra_stickers")}
        />
      </li>
      <li>
        <span class="grow">{tr("Time to plan each turn")}</span>
        <Stepper
          fewer={tr("Fewer seconds to plan")}
          more={tr("More seconds to plan")}
          value={rules.planning_seconds}
          shown={tr("{seconds} s", { seconds: rules.planning_seconds })}
          step={15}
          least={15}
          most={300}
          onChange={setter("planning_seconds")}
        />
      </li>
    </ul>
  );
}

/** Paper cards leave out those that need the cards. They come back with cards on screen. */
export function addOnsHint({ choices: { modules, rules }, catalogue }: Editing): string {
  const out = catalogue.modules.filter(
    ({ name, needs_cards }) => rules.cards === "paper" && needs_cards && modules.includes(name),
  );
  if (out.length) return tr("Left out on paper cards: {add_ons}", { add_ons: listed(out.map(({ title }) => title)) });
  return modules.length
    ? tr("{count} on", "{count} on", { meaning: "add-ons that are switched on", count: modules.length })
    : tr("More to do");
}

export function AddOns({ choices: { modules, rules }, change, catalogue }: Editing) {
  const toggled = (name: string) => (modules.includes(name) ? modules.filter((on) => on !== name) : [...modules, name]);
  return (
    <div class="rows">
      {catalogue.modules.map(({ name, title, blurb, needs_cards }) => {
        const [on, whyNot] = [modules.includes(name), rules.cards === "paper" && needs_cards];
        return (
          <label key={name} class="add-on">
            <input
              type="checkbox"
              checked={on && !whyNot}
              disabled={!!whyNot}
              onChange={() => change({ modules: toggled(name) })}
            />
            <span class="grow">
              <b class={whyNot ? "muted" : undefined}>{title}</b>
              <span class={whyNot ? "warn" : "muted"}>
                {whyNot ? `${tr("Not with paper cards.")} ${whyNot}` : blurb}
              </span>
            </span>
          </label>
        );
      })}
    </div>
  );
}
