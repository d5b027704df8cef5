import { Icon } from "../shared/art/Icon";
import type { TurnPlan } from "../shared/wire";
import { replaced, Stepper } from "./controls";
import type { Editing } from "./NewGame";
import { SpoilerSwitch, useSpoilers } from "./Spoilers";

/** Stands beside the twists' names in the list of what a turn may be. */
const BUILDING_ONLY = " ";

export function RunningOrder({
  choices: { turns },
  change,
  catalogue,
  continuing,
}: Editing & { continuing: string[] }) {
  if (!useSpoilers()) {
    return (
      <div class="row wrap">
        <p class="grow warn">This gives the plot away. Make sure that it is not on the big screen.</p>
        <SpoilerSwitch />
      </div>
    );
  }
  const set = (next: TurnPlan[]) => change({ turns: next });
  const swap = (at: number, other: number) =>
    set(turns.map((turn, index) => turns[index === at ? other : index === other ? at : index] ?? turn));
  const play = (at: number, what: string) =>
    set(replaced(turns, at, { twist: what.trim(), invasions: what === BUILDING_ONLY ? false : undefined }));
  // Before a closing twist, because nothing may follow a finale.
  const gap = turns[turns.length - 1]?.twist ? turns.length - 1 : turns.length;
  return (
    <>
      <ol class="rows running-order">
        {turns.map((turn, at) => {
          const blurb = catalogue.twists.find(({ name }) => name === turn.twist)?.blurb;
          return (
            <li key={at} class={turn.twist || continuing[at] ? "twisted" : ""}>
              <b class="title turn-number">{at + 1}</b>
              <select
                class="grow"
                aria-label={`Turn ${at + 1}`}
                value={turn.twist || (turn.invasions === false && !continuing[at] ? BUILDING_ONLY : "")}
                onChange={({ currentTarget }) => play(at, currentTarget.value)}
              >
                <option value="">{continuing[at] ? `${continuing[at]}, part two` : "Invasions"}</option>
                {!continuing[at] && <option value={BUILDING_ONLY}>Building only</option>}
                {catalogue.twists.map(({ name, title }) => (
                  <option key={name} value={name}>
                    {title}
                  </option>
                ))}
              </select>
              <Stepper
                what={`minutes for turn ${at + 1}`}
                value={turn.minutes}
                unit="min"
                least={1}
                most={60}
                onChange={(minutes) => set(replaced(turns, at, { minutes }))}
              />
              <span class="turn-tools">
                {(["earlier", "later"] as const).map((way) => {
                  const other = way === "earlier" ? at - 1 : at + 1;
                  return (
                    <button
                      type="button"
                      key={way}
                      class={`button quiet ${way}`}
                      aria-label={`Move turn ${at + 1} ${way}`}
                      disabled={!turns[other]}
                      onClick={() => swap(at, other)}
                    >
                      <Icon name="next" />
                    </button>
                  );
                })}
                <button
                  type="button"
                  class="button quiet"
                  aria-label={`Remove turn ${at + 1}`}
                  disabled={turns.length === 1}
                  onClick={() => set(turns.filter((_, index) => index !== at))}
                >
                  <Icon name="close" />
                </button>
              </span>
              {blurb && <small class="muted">{blurb}</small>}
            </li>
          );
        })}
      </ol>
      <div class="row wrap">
        <button
          type="button"
          class="button"
          disabled={turns.length >= catalogue.most_turns}
          onClick={() => set([...turns.slice(0, gap), { minutes: turns[gap - 1]?.minutes ?? 7 }, ...turns.slice(gap)])}
        >
          <Icon name="plus" /> Add a turn
        </button>
        <SpoilerSwitch />
      </div>
    </>
  );
}
