import { Button } from "../shared/art/Button";
import { teamStyle } from "../shared/art/colour";
import { EMBLEMS, Emblem } from "../shared/art/Emblem";
import type { HouseRules as Rules, TeamChoice } from "../shared/wire";
import { OneOf, replaced, Stepper } from "./controls";
import type { Editing } from "./NewGame";

const CAST: Record<string, string> = { hero: "The inventor", keeper: "The Station's keeper", money: "The money" };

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
          <Button aria-label={`Team ${at + 1}: change the emblem`} onClick={() => nextEmblem(at, team.emblem)}>
            <Emblem emblem={team.emblem} />
          </Button>
          <input
            type="color"
            aria-label={`Team ${at + 1}: colour`}
            value={team.colour}
            onChange={({ currentTarget }) => edit(at, { colour: currentTarget.value })}
          />
          {text("Team", team.name, (name) => edit(at, { name }), `Team ${at + 1}: name`)}
          {text("Survivor", team.leader, (leader) => edit(at, { leader }), `Team ${at + 1}: survivor`)}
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
        <span class="grow">Dice are rolled</span>
        <OneOf<Rules["dice"]>
          options={[
            ["screen", "On screen or for real"],
            ["real", "For real"],
          ]}
          value={rules.dice}
          onChange={setter("dice")}
        />
      </li>
      <li>
        <span class="grow">The bell rings</span>
        <OneOf
          options={[
            [false, "When I say"],
            [true, "By itself"],
          ]}
          value={rules.auto_bell}
          onChange={setter("auto_bell")}
        />
      </li>
      <li>
        <span class="grow">A winning defender takes the attacker's planet</span>
        <OneOf<Rules["defender_captures"]>
          options={[
            ["never", "Never"],
            ["on-six", "On a six"],
            ["always", "Always"],
          ]}
          value={rules.defender_captures}
          onChange={setter("defender_captures")}
        />
      </li>
      <li>
        <span class="grow">Extra stickers to start with</span>
        <Stepper
          what="extra stickers"
          value={rules.extra_stickers}
          least={0}
          most={30}
          onChange={setter("extra_stickers")}
        />
      </li>
      <li>
        <span class="grow">Time to plan each turn</span>
        <Stepper
          what="seconds to plan"
          value={rules.planning_seconds}
          unit="s"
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
  if (out.length) return `Left out on paper cards: ${out.map(({ title }) => title).join(", ")}`;
  return modules.length ? `${modules.length} on` : "More to do";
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
              <span class={whyNot ? "warn" : "muted"}>{whyNot ? `Not with paper cards. ${whyNot}` : blurb}</span>
            </span>
          </label>
        );
      })}
    </div>
  );
}
