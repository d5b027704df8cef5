// When the game will end, fitting it to the time left, and the running order.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { clockText, useLink, usePrompt, useSecondsLeft, useSection } from "../shared/connection/seat";
import { Answer } from "../shared/staff/Answer";
import { Sheet, SheetButton, useOpen } from "../shared/staff/Sheet";
import type { PlannedTurn, Refitted } from "../shared/wire";
import { Peek } from "./Peek";
import { useReply } from "./request";

const DAY = 24 * 60;
/** A finishing time further ahead than this is taken to have passed. */
const FURTHEST = 18 * 60;
const NEAR_ENOUGH = 1;
/** In per cent. */
const NOTICEABLE = 5;
const WATCH_MS = 10_000;

const onTheClock = (minute: number): string =>
  [Math.floor(minute / 60) % 24, minute % 60].map((part) => String(part).padStart(2, "0")).join(":");

/** Minutes since midnight on this device. */
function useMinuteOfDay(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), WATCH_MS);
    return () => clearInterval(timer);
  }, []);
  const now = new Date();
  return now.getHours() * 60 + now.getMinutes() + now.getSeconds() / 60;
}

function useEnd() {
  const timing = useSection("timing");
  const onClock = (useSecondsLeft(useSection("turn")?.ends_at) ?? 0) / 60;
  const now = useMinuteOfDay();
  if (!timing) return undefined;
  const needed = Math.max(onClock, timing.fighting) + timing.to_come;
  const target = timing.finish_by;
  const ahead = target === undefined ? needed : (target - now + DAY) % DAY;
  const left = target !== undefined && ahead > FURTHEST ? ahead - DAY : ahead;
  return { at: Math.round(now + needed), target, late: Math.round(needed - left), left: Math.max(0, Math.round(left)) };
}

function Ends({ at, target, late }: { at: number; target?: number; late: number }) {
  return (
    <span>
      Ends <b>{onTheClock(at)}</b>
      {target !== undefined && ", "}
      {target !== undefined &&
        (late > NEAR_ENOUGH ? (
          <span class="warn">{late} min late</span>
        ) : (
          <span class="good">{late < -NEAR_ENOUGH ? `${-late} min early` : "on time"}</span>
        ))}
    </span>
  );
}

export function ExpectedEnd() {
  const [end, open] = [useEnd(), useOpen()];
  if (!end) return <span />;
  return (
    <div class="row expected-end">
      <Button look="quiet" onClick={() => open(<Timing />)} icon="clock">
        <Ends {...end} />
      </Button>
      {end.target === undefined ? (
        <SheetButton sheet={<Timing />}>Finish by…</SheetButton>
      ) : (
        end.late > NEAR_ENOUGH && <SheetButton sheet={<Timing />}>{`Finish by ${onTheClock(end.target)}…`}</SheetButton>
      )}
    </div>
  );
}

const inWords = ({ stages }: PlannedTurn): string => stages.join(", then ") || "Building";

function TurnLine({ turn, number }: { turn: PlannedTurn; number: number }) {
  return (
    <>
      <b class="title turn-number">{number}</b>
      <span class="grow">{inWords(turn)}</span>
      <span class="muted">{turn.minutes} min</span>
    </>
  );
}

export function ComingNext() {
  const plan = useSection("plan") ?? [];
  const played = useSection("turn")?.number ?? 0;
  if (useSection("result")) return null;
  return (
    <Peek title="Coming next">
      <ol class="rows plan-list">
        {plan.slice(played).map((turn, later) => (
          <li key={later}>
            <TurnLine turn={turn} number={played + later + 1} />
          </li>
        ))}
        <li class="muted">Then the scores and prizes.</li>
      </ol>
    </Peek>
  );
}

function RunningOrder() {
  const plan = useSection("plan") ?? [];
  const played = useSection("turn")?.number ?? 0;
  const [skips, adds] = [usePrompt("schedule.skip")?.ask, usePrompt("schedule.add")?.ask];
  const optionAt = (ask: typeof skips, place: number) =>
    ask?.kind === "choice" ? ask.options.find(({ id }) => id === String(place)) : undefined;
  const addAt = (place: number, label: string) =>
    optionAt(adds, place) && (
      <Answer to="schedule.add" value={String(place)} icon="plus" look="quiet" label={label}>
        {place === plan.length ? label : "Add before"}
      </Answer>
    );
  return (
    <ol class="rows plan-editor" aria-label="The running order">
      {plan.map((turn, place) => {
        const skip = optionAt(skips, place);
        return (
          place >= played && (
            <li key={place}>
              <TurnLine turn={turn} number={place + 1} />
              <span class="row plan-buttons">
                {addAt(place, `Add before turn ${place + 1}`)}
                {skip && (
                  <Answer to="schedule.skip" value={skip.id} label={`${skip.label}: turn ${place + 1}`}>
                    {skip.label}
                  </Answer>
                )}
              </span>
            </li>
          )
        );
      })}
      <li>
        <span class="grow muted">Then the scores and prizes.</span>
        {addAt(plan.length, "Add a last turn")}
      </li>
    </ol>
  );
}

function Change({ before, after }: Refitted) {
  if (!after) return <b class="warn">{before ? "Left out" : "Stays out"}</b>;
  if (!before) return <b class="good">Comes back: {after} min</b>;
  return before === after ? <span class="muted">{after} min</span> : <b>{`${before} → ${after} min`}</b>;
}

/** What the server would do to end at `target`. */
function FitPlan({ target, late, left }: { target: number; late: number; left: number }) {
  // The game's clock runs down with the time left, so the plan stands until something else changes.
  const when = JSON.stringify([
    target,
    late,
    usePrompt("schedule.fit")?.round,
    useSection("timing"),
    useSection("turn"),
  ]);
  const played = useSection("turn")?.number ?? 0;
  const [named, name] = useState(false);
  const minutes = useMemo(() => left, [when]);
  const { result: plan, problem } = useReply("fit_preview", { minutes }, when);
  if (!plan) return <p class="muted">{problem ?? "Working out a plan…"}</p>;
  const ending =
    plan.late > NEAR_ENOUGH
      ? `Nothing more can go, so the game would still end ${plan.late} min late.`
      : plan.late < -NEAR_ENOUGH && `The game would end ${-plan.late} min early. You can add a turn.`;
  if (!plan.changes || Math.abs(late) <= NEAR_ENOUGH) return ending ? <p>{ending}</p> : null;
  return (
    <section class="panel stack" aria-label="The plan">
      <h3 class="label">To finish by {onTheClock(target)}</h3>
      <ol class="rows plan-list">
        {plan.clock_before + plan.clock_after > 0 && (
          <li>
            <span class="grow">This turn’s clock</span>
            {plan.clock_before === plan.clock_after ? (
              <span class="muted">Runs on</span>
            ) : (
              <b>{`${clockText(plan.clock_before)} → ${clockText(plan.clock_after)}`}</b>
            )}
          </li>
        )}
        {plan.turns.map((turn, place) => (
          <li key={place}>
            <b class="title turn-number">
              {turn.before ? played + plan.turns.slice(0, place + 1).filter(({ before }) => before).length : "+"}
            </b>
            <span class="grow">{turn.twist ? (named ? turn.twist : "Story turn") : "Ordinary turn"}</span>
            <Change {...turn} />
          </li>
        ))}
      </ol>
      {!named && plan.turns.some(({ twist, before, after }) => twist && before !== after) && (
        <Button look="quiet" onClick={() => name(true)} icon="eye">
          Name the story turns
        </Button>
      )}
      {ending && <p class="warn">{ending}</p>}
      <Answer to="schedule.fit" value={{ minutes: plan.minutes, at: plan.at }} look="now">
        Use this plan
      </Answer>
    </section>
  );
}

export function Timing() {
  const [link, end] = [useLink(), useEnd()];
  const finishBy = usePrompt("schedule.finish-by");
  const slower = useSection("timing")?.slower ?? 0;
  const [typed, setTyped] = useState("");
  const [shown, show] = useState(false);
  if (!end || !finishBy) return <Sheet title="Time and turns">There are no turns left to play.</Sheet>;
  const quarter = Math.floor(end.at / 15) * 15;
  const suggestions = [-30, -15, 0, 15].map((offset) => (quarter + offset + DAY) % DAY);
  const sendTyped = async () => {
    const [hours = 0, minutes = 0] = typed.split(":").map(Number);
    if (await link.answer(finishBy, hours * 60 + minutes)) setTyped("");
  };
  return (
    <Sheet title="Time and turns">
      <h3>When must you finish, prizes included?</h3>
      <div class="row wrap">
        {suggestions.map((minute) => (
          <Answer key={minute} to={finishBy.key} value={minute} pressed={minute === end.target}>
            {onTheClock(minute)}
          </Answer>
        ))}
        <input
          type="time"
          aria-label="Another time"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {typed && <Button onClick={sendTyped}>Use this time</Button>}
      </div>
      <p class="ends-large" role="status">
        <Ends {...end} />
      </p>
      {Math.abs(slower) >= NOTICEABLE && (
        <p class="muted">
          {`Turns have been ${Math.abs(slower)}% ${slower > 0 ? "longer" : "shorter"} than planned, and this allows for it.`}
        </p>
      )}
      {end.target !== undefined && <FitPlan target={end.target} late={end.late} left={end.left} />}
      <p class="muted">
        Every turn keeps time for its fights, and the script follows whatever is left out. A later time brings turns
        back.
      </p>
      <Button aria-pressed={shown} onClick={() => show(!shown)} icon="eye">
        Skip or add turns (shows the plot)
      </Button>
      {shown && <RunningOrder />}
    </Sheet>
  );
}
