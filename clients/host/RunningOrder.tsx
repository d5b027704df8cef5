import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import type { Recipe, TurnPlan, Written } from "../shared/wire";
import { tr } from "../shared/words";
import { replaced, Stepper } from "./controls";
import type { Editing } from "./NewGame";
import { SpoilerSwitch, useSpoilers } from "./Spoilers";
import { freshName, surprisesOn, WriteSurprise } from "./Surprises";

/** Stands beside the twists' names in the list of what a turn may be. */
const BUILDING_ONLY = " ";
/** In the same list, before a kind of surprise. */
const NEW = " new ";

export function RunningOrder({ continuing, ...editing }: Editing & { continuing: string[] }) {
  const { choices, change, catalogue } = editing;
  const { turns, written = {} } = choices;
  const [writing, write] = useState<{ at: number; kind: string; name: string }>();
  if (!useSpoilers()) {
    return (
      <div class="row wrap">
        <p class="grow warn">{tr("This gives the plot away. Make sure that it is not on the big screen.")}</p>
        <SpoilerSwitch />
      </div>
    );
  }
  const surprises = surprisesOn(editing);
  const set = (next: TurnPlan[]) => {
    write(undefined);
    change({ turns: next });
  };
  const keep = (at: number, name: string, surprise?: Written) => {
    write(undefined);
    if (surprise) change({ turns: replaced(turns, at, { twist: name }), written: { ...written, [name]: surprise } });
  };
  const swap = (at: number, other: number) =>
    set(turns.map((turn, index) => turns[index === at ? other : index === other ? at : index] ?? turn));
  const play = (at: number, what: string) =>
    what.startsWith(NEW)
      ? write({ at, kind: what.slice(NEW.length), name: freshName(editing) })
      : set(replaced(turns, at, { twist: what.trim(), invasions: what === BUILDING_ONLY ? false : undefined }));
  // Before a closing twist, because nothing may follow a finale.
  const gap = turns[turns.length - 1]?.twist ? turns.length - 1 : turns.length;
  return (
    <>
      <ol class="rows running-order">
        {turns.map((turn, at) => {
          const blurb = [...catalogue.twists, ...surprises].find(({ name }) => name === turn.twist)?.blurb;
          const { twist = "" } = turn;
          const own = written[twist];
          return (
            <li key={at} class={turn.twist || continuing[at] ? "twisted" : ""}>
              <b class="title turn-number">{at + 1}</b>
              <select
                class="grow"
                aria-label={tr("Turn {turn}", { turn: at + 1 })}
                value={
                  writing?.at === at && writing.name !== twist
                    ? NEW + writing.kind
                    : twist || (turn.invasions === false && !continuing[at] ? BUILDING_ONLY : "")
                }
                onChange={({ currentTarget }) => play(at, currentTarget.value)}
              >
                <option value="">
                  {continuing[at] ? tr("{twist}, part two", { twist: continuing[at] }) : tr("Invasions")}
                </option>
                {!continuing[at] && <option value={BUILDING_ONLY}>{tr("Building only")}</option>}
                {catalogue.twists.map(({ name, title }) => (
                  <option key={name} value={name}>
                    {title}
                  </option>
                ))}
                <optgroup label={tr("Surprises")}>
                  {surprises.map(({ name, title }) => (
                    <option key={name} value={name}>
                      {title}
                    </option>
                  ))}
                </optgroup>
                <optgroup label={tr("Write a new one")}>
                  {catalogue.recipes.map(({ kind, title }) => (
                    <option key={kind} value={NEW + kind}>
                      {title}…
                    </option>
                  ))}
                </optgroup>
              </select>
              <Stepper
                fewer={tr("Fewer minutes for turn {turn}", { turn: at + 1 })}
                more={tr("More minutes for turn {turn}", { turn: at + 1 })}
                value={turn.minutes}
                shown={tr("{minutes} min", { minutes: turn.minutes })}
                least={1}
                most={60}
                onChange={(minutes) => set(replaced(turns, at, { minutes }))}
              />
              <span class="turn-tools">
                {(["earlier", "later"] as const).map((way) => {
                  const other = way === "earlier" ? at - 1 : at + 1;
                  return (
                    <Button
                      key={way}
                      look={`quiet ${way}`}
                      aria-label={
                        way === "earlier"
                          ? tr("Move turn {turn} earlier", { turn: at + 1 })
                          : tr("Move turn {turn} later", { turn: at + 1 })
                      }
                      disabled={!turns[other]}
                      onClick={() => swap(at, other)}
                      icon="next"
                    />
                  );
                })}
                <Button
                  look="quiet"
                  aria-label={tr("Remove turn {turn}", { turn: at + 1 })}
                  disabled={turns.length === 1}
                  onClick={() => set(turns.filter((_, index) => index !== at))}
                  icon="close"
                />
              </span>
              {blurb && <small class="muted">{blurb}</small>}
              {writing?.at === at ? (
                <WriteSurprise
                  key={writing.kind}
                  recipe={catalogue.recipes.find(({ kind }) => kind === writing.kind) as Recipe}
                  earlier={written[writing.name]}
                  onDone={(surprise) => keep(at, writing.name, surprise)}
                />
              ) : (
                surprises.some(({ name }) => name === twist) && (
                  <small class="row wrap">
                    <Button
                      aria-pressed={!!turn.invasions}
                      onClick={() => set(replaced(turns, at, { invasions: turn.invasions ? undefined : true }))}
                    >
                      {tr("Invasions afterwards")}
                    </Button>
                    {own && (
                      <Button onClick={() => write({ at, kind: own.kind, name: twist })}>{tr("Change it")}</Button>
                    )}
                  </small>
                )
              )}
            </li>
          );
        })}
      </ol>
      <div class="row wrap">
        <Button
          disabled={turns.length >= catalogue.most_turns}
          onClick={() => set([...turns.slice(0, gap), { minutes: turns[gap - 1]?.minutes ?? 7 }, ...turns.slice(gap)])}
          icon="plus"
        >
          {tr("Add a turn")}
        </Button>
        <SpoilerSwitch />
      </div>
    </>
  );
}
