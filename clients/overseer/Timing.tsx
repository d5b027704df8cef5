// When the game will end, fitting it to the time left, and the running order.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { clockText, useLink, usePrompt, useSecondsLeft, useSection } from "../shared/connection/seat";
import { Answer } from "../shared/staff/Answer";
import { Sheet, SheetButton, useOpen } from "../shared/staff/Sheet";
import type { PlannedTurn, Refitted } from "../shared/wire";
import { rich, tr } from "../shared/words";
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
  const onTime = late < -NEAR_ENOUGH ? tr("{minutes} min early", { minutes: -late }) : tr("on time");
  return (
    <span>
      {rich("Ends {time}", { time: <b>{onTheClock(at)}</b> })}
      {target !== undefined && ", "}
      {target !== undefined &&
        (late > NEAR_ENOUGH ? (
          <span class="warn">{tr("{minutes} min late", { minutes: late })}</span>
        ) : (
          <span class="good">{onTime}</span>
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
        <SheetButton sheet={<Timing />}>{tr("Finish by…")}</SheetButton>
      ) : (
        end.late > NEAR_ENOUGH && (
          <SheetButton sheet={<Timing />}>{tr("Finish by {time}…", { time: onTheClock(end.target) })}</SheetButton>
        )
      )}
    </div>
  );
}

const inWords = ({ stages }: PlannedTurn): string =>
  stages.length
    ? stages.reduce((earlier, next) => tr("{earlier}, then {next}", { earlier, next }))
    : tr("Building", { meaning: "a turn in which teams only build" });

function TurnLine({ turn, number }: { turn: PlannedTurn; number: number }) {
  return (
    <>
      <b class="title turn-number">{number}</b>
      <span class="grow">{inWords(turn)}</span>
      <span class="muted">{tr("{minutes} min", { minutes: turn.minutes })}</span>
    </>
  );
}

export function ComingNext() {
  const plan = useSection("plan") ?? [];
  const played = useSection("turn")?.number ?? 0;
  if (useSection("result")) return null;
  return (
    <Peek title={tr("Coming next")}>
      <ol class="rows plan-list">
        {plan.slice(played).map((turn, later) => (
          <li key={later}>
            <TurnLine turn={turn} number={played + later + 1} />
          </li>
        ))}
        <li class="muted">{tr("Then the scores and prizes.")}</li>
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
        {place === plan.length ? label : tr("Add before", { meaning: "adds a turn before this one" })}
      </Answer>
    );
  return (
    <ol class="rows plan-editor" aria-label={tr("The running order")}>
      {plan.map((turn, place) => {
        const skip = optionAt(skips, place);
        return (
          place >= played && (
            <li key={place}>
              <TurnLine turn={turn} number={place + 1} />
              <span class="row plan-buttons">
                {addAt(place, tr("Add before turn {turn}", { turn: place + 1 }))}
                {skip && (
                  <Answer
                    to="schedule.skip"
                    value={skip.id}
                    label={tr("{button}: turn {turn}", { button: skip.label, turn: place + 1 })}
                  >
                    {skip.label}
                  </Answer>
                )}
              </span>
            </li>
          )
        );
      })}
      <li>
        <span class="grow muted">{tr("Then the scores and prizes.")}</span>
        {addAt(plan.length, tr("Add a last turn"))}
      </li>
    </ol>
  );
}

function Change({ before, after }: Refitted) {
  if (!after)
    return (
      <b class="warn">
        {before
          ? tr("Left out", { meaning: "a turn is skipped" })
          : tr("Stays out", { meaning: "a turn is still skipped" })}
      </b>
    );
  if (!before) return <b class="good">{tr("Comes back: {minutes} min", { minutes: after })}</b>;
  return before === after ? (
    <span class="muted">{tr("{minutes} min", { minutes: after })}</span>
  ) : (
    <b>{tr("{before} → {after} min", { meaning: "the arrow points the way of reading", before, after })}</b>
  );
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
  if (!plan) return <p class="muted">{problem ?? tr("Working out a plan…")}</p>;
  const ending =
    plan.late > NEAR_ENOUGH
      ? tr("Nothing more can go, so the game would still end {minutes} min late.", { minutes: plan.late })
      : plan.late < -NEAR_ENOUGH &&
        tr("The game would end {minutes} min early. You can add a turn.", { minutes: -plan.late });
  if (!plan.changes || Math.abs(late) <= NEAR_ENOUGH) return ending ? <p>{ending}</p> : null;
  return (
    <section class="panel stack" aria-label={tr("The plan")}>
      <h3 class="label">{tr("To finish by {time}", { time: onTheClock(target) })}</h3>
      <ol class="rows plan-list">
        {plan.clock_before + plan.clock_after > 0 && (
          <li>
            <span class="grow">{tr("This turn’s clock")}</span>
            {plan.clock_before === plan.clock_after ? (
              <span class="muted">{tr("Runs on", { meaning: "the clock is not changed" })}</span>
            ) : (
              <b>
                {tr("{before} → {after}", {
                  meaning: "the arrow points the way of reading",
                  before: clockText(plan.clock_before),
                  after: clockText(plan.clock_after),
                })}
              </b>
            )}
          </li>
        )}
        {plan.turns.map((turn, place) => (
          <li key={place}>
            <b class="title turn-number">
              {turn.before ? played + plan.turns.slice(0, place + 1).filter(({ before }) => before).length : "+"}
            </b>
            <span class="grow">{turn.twist ? (named ? turn.twist : tr("Story turn")) : tr("Ordinary turn")}</span>
            <Change {...turn} />
          </li>
        ))}
      </ol>
      {!named && plan.turns.some(({ twist, before, after }) => twist && before !== after) && (
        <Button look="quiet" onClick={() => name(true)} icon="eye">
          {tr("Name the story turns")}
        </Button>
      )}
      {ending && <p class="warn">{ending}</p>}
      <Answer to="schedule.fit" value={{ minutes: plan.minutes, at: plan.at }} look="now">
        {tr("Use this plan")}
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
  if (!end || !finishBy) return <Sheet title={tr("Time and turns")}>{tr("There are no turns left to play.")}</Sheet>;
  const quarter = Math.floor(end.at / 15) * 15;
  const suggestions = [-30, -15, 0, 15].map((offset) => (quarter + offset + DAY) % DAY);
  const sendTyped = async () => {
    const [hours = 0, minutes = 0] = typed.split(":").map(Number);
    if (await link.answer(finishBy, hours * 60 + minutes)) setTyped("");
  };
  return (
    <Sheet title={tr("Time and turns")}>
      <h3>{tr("When must you finish, prizes included?")}</h3>
      <div class="row wrap">
        {suggestions.map((minute) => (
          <Answer key={minute} to={finishBy.key} value={minute} pressed={minute === end.target}>
            {onTheClock(minute)}
          </Answer>
        ))}
        <input
          type="time"
          aria-label={tr("Another time")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {typed && <Button onClick={sendTyped}>{tr("Use this time")}</Button>}
      </div>
      <p class="ends-large" role="status">
        <Ends {...end} />
      </p>
      {Math.abs(slower) >= NOTICEABLE && (
        <p class="muted">
          {slower > 0
            ? tr("Turns have been {percent}% longer than planned, and this allows for it.", { percent: slower })
            : tr("Turns have been {percent}% shorter than planned, and this allows for it.", { percent: -slower })}
        </p>
      )}
      {end.target !== undefined && <FitPlan target={end.target} late={end.late} left={end.left} />}
      <p class="muted">
        {tr(
          "Every turn keeps time for its fights, and the script follows whatever is left out. A later time brings turns back.",
        )}
      </p>
      <Button aria-pressed={shown} onClick={() => show(!shown)} icon="eye">
        {tr("Skip or add turns (shows the plot)")}
      </Button>
      {shown && <RunningOrder />}
    </Sheet>
  );
}
