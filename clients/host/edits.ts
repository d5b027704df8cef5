// What the host has changed at set-up, kept apart from the adventure so that it outlives picking another.
import type { Choices } from "../shared/wire";
import { tr } from "../shared/words";

type Values = Record<string, unknown>;

/** Only what was changed. Each add-on is on or off by its name, and a team's keys are like "0.colour". */
export type Edits = Partial<Record<"whole" | "teams" | "hall" | "rules" | "names" | "modules", Values>>;

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

const grouped = ({ teams, team_count, turns, written, rules, names, modules, hall }: Choices): Required<Edits> => ({
  whole: { team_count, turns, written },
  // One by one, so that a name that was not typed follows the language.
  teams: Object.fromEntries(
    teams.flatMap((team, at) => Object.entries(team).map(([key, own]) => [`${at}.${key}`, own])),
  ),
  hall: { ...hall },
  rules: { ...rules },
  names,
  modules: Object.fromEntries(modules.map((name) => [name, true])),
});

export function edited(usual: Choices, { whole, teams = {}, hall, rules, names, modules = {} }: Edits): Choices {
  const own = { ...usual, ...whole };
  return {
    ...own,
    teams: usual.teams.map(
      (team, at) =>
        Object.fromEntries(
          Object.entries(team).map(([key, own]) => [key, teams[`${at}.${key}`] ?? own]),
        ) as typeof team,
    ),
    team_count: Math.min(own.team_count, usual.teams.length),
    hall: { ...usual.hall, ...hall },
    rules: { ...usual.rules, ...rules },
    names: { ...usual.names, ...(names as Choices["names"]) },
    modules: [...new Set([...usual.modules, ...Object.keys(modules)])].filter((name) => modules[name] !== false),
  };
}

/** A value that is put back to the adventure's own is no longer an edit. */
export function withChanges(usual: Choices, edits: Edits, changes: Partial<Choices>): Edits {
  const shown = edited(usual, edits);
  const [own, was, now] = [grouped(usual), grouped(shown), grouped({ ...shown, ...changes })];
  const next: Edits = {};
  for (const group of Object.keys(own) as (keyof Edits)[]) {
    const values = { ...edits[group] };
    for (const key of Object.keys({ ...was[group], ...now[group] })) {
      if (same(was[group][key], now[group][key])) continue;
      if (same(own[group][key], now[group][key])) delete values[key];
      else values[key] = now[group][key] ?? false;
    }
    if (Object.keys(values).length) next[group] = values;
  }
  return next;
}

/** What the host has changed, in words, each with the edits that are left without it. */
export function editedParts(edits: Edits): [string, Edits][] {
  const { team_count, turns, written } = edits.whole ?? {};
  const parts: [string, unknown, Edits][] = [
    [tr("hall", { meaning: "its children, adults and devices" }), edits.hall, { hall: undefined }],
    [tr("number of teams"), team_count, { whole: { turns, written } }],
    [tr("names"), edits.teams ?? edits.names, { teams: undefined, names: undefined }],
    [tr("house rules"), edits.rules, { rules: undefined }],
    [tr("add-ons"), edits.modules, { modules: undefined }],
    [tr("turns"), turns, { whole: { team_count } }],
  ];
  // Through JSON, which drops whatever is undefined.
  return parts.flatMap(([words, changed, rest]) =>
    changed ? [[words, JSON.parse(JSON.stringify({ ...edits, ...rest }))]] : [],
  );
}
