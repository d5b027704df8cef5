// The sheets that undo, rewind, redo and fix. Each shows what it will change before it changes anything.
import "./revising.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { FlatDie } from "../shared/art/FlatDie";
import { useLink, useSection, useSetting, useWatch } from "../shared/connection/seat";
import { Submit } from "../shared/prompts/widget";
import { Coloured } from "../shared/staff/Cue";
import { type Figure, Keys } from "../shared/staff/Reading";
import { Sheet, SheetButton, useOpen } from "../shared/staff/Sheet";
import type { Action, Form, Preview, Revise } from "../shared/wire";
import { tr } from "../shared/words";
import { RealMoves, Sentences } from "./RealMoves";
import { useReply } from "./request";

export const TITLES = {
  undo: tr("Undo"),
  rewind: tr("Rewind"),
  redo: tr("Redo"),
  fix: tr("Fix", { meaning: "to correct a mistake" }),
};
const FIXES = {
  die: tr("Fix the die"),
  pick: tr("Fix the pick"),
  reading: tr("Fix the reading", { meaning: "numbers read from a real card" }),
};

const goAhead = (count: number) => ({
  undo: count > 1 ? tr("Undo {count} action", "Undo {count} actions", { count }) : tr("Undo it"),
  rewind: count > 1 ? tr("Rewind {count} action", "Rewind {count} actions", { count }) : tr("Rewind it"),
  redo: count > 1 ? tr("Redo {count} action", "Redo {count} actions", { count }) : tr("Redo it"),
  fix: count > 1 ? tr("Fix {count} action", "Fix {count} actions", { count }) : tr("Fix it"),
});

let sheetsOpen = 0;

/** No timer runs while one of these is open. The server lets go of a connection that ends, so a new one asks again. */
export function ClockHeldSheet({ children, ...sheet }: ComponentProps<typeof Sheet>) {
  const link = useLink();
  const epoch = useWatch(() => link.epoch);
  useLayoutEffect(() => {
    const count = (by: number) => {
      sheetsOpen += by;
      link.request("hold_clock", { on: sheetsOpen > 0 }).catch(link.notify);
    };
    count(1);
    // Later, so that a sheet which replaces this one has taken over.
    return () => void setTimeout(() => count(-1));
  }, [epoch]);
  return (
    <Sheet {...sheet}>
      {children}
      <small class="muted">{tr("The clock waits until you close this.")}</small>
    </Sheet>
  );
}

/** On a phone the history is far below the step that has just come back. */
const showTheStep = () => document.querySelector(".cue-steps")?.scrollIntoView({ block: "center" });

/** Stays up after the change, as the list to work through. */
function Done({ preview: { how, actions, lost, differences } }: { preview: Preview }) {
  const { paper } = useSetting();
  return (
    <ClockHeldSheet title={tr("Done", { meaning: "the title after an undo" })}>
      <p>
        {tr("The screens are right again.")}{" "}
        {hasMoves(differences) &&
          (paper ? tr("Now move these.") : tr("If your room keeps real cards too, make them match."))}
      </p>
      <Sentences title={tr("Tell the room")} lines={how === "fix" ? actions : []} />
      <Sentences title={tr("Also taken back")} lines={lost} />
      <RealMoves {...differences} />
    </ClockHeldSheet>
  );
}

const hasMoves = ({ cards, stickers, handovers = [] }: Preview["differences"]): boolean =>
  cards.length + stickers.length + handovers.length > 0;

function useRevise() {
  const [link, open] = [useLink(), useOpen()];
  const [sending, setSending] = useState(false);
  const revise = async (preview: Preview, wish: Omit<Revise, "how">) => {
    setSending(true);
    try {
      await link.request("revise", { ...wish, how: preview.how, count: preview.count });
      open(preview.lost.length || hasMoves(preview.differences) ? <Done preview={preview} /> : null);
      requestAnimationFrame(showTheStep);
    } catch (refusal) {
      link.notify(refusal);
      setSending(false);
    }
  };
  return [sending, revise] as const;
}

function Agreement({ wish, preview }: { wish: Revise; preview: Preview }) {
  const [freshDice, setFreshDice] = useState(false);
  const [sending, revise] = useRevise();
  const { how, actions, unnamed, lost, restored, differences } = preview;
  const count = actions.length + unnamed + (how === "redo" ? 0 : lost.length);
  return (
    <>
      {how !== wish.how && (
        <p class="warn">{tr("That is too long ago to undo alone, so everything since goes with it.")}</p>
      )}
      <Sentences
        title={
          how === "redo"
            ? tr("Put back", { meaning: "a heading over actions that stand again" })
            : tr("Taken back", { meaning: "a heading over actions that are undone" })
        }
        lines={
          unnamed
            ? [...actions, tr("…and {count} more", "…and {count} more", { meaning: "actions", count: unnamed })]
            : actions
        }
      />
      <Sentences title={tr("Put back", { meaning: "a heading over actions that stand again" })} lines={restored} />
      <Sentences title={tr("Cannot stand, so also taken back")} lines={lost} warn />
      <Sentences title={tr("What changes")} lines={differences.changes} />
      <RealMoves {...differences} />
      {preview.steps_back && (
        <label class="row tick-box">
          <input type="checkbox" checked={freshDice} onChange={() => setFreshDice(!freshDice)} />
          <span>
            {tr("Roll new dice")}
            <small class="muted">{tr("Otherwise a die that is rolled again shows the same number.")}</small>
          </span>
        </label>
      )}
      <Submit sending={sending} onClick={() => revise(preview, { ...wish, fresh_dice: freshDice })}>
        {goAhead(count)[how]}
      </Submit>
    </>
  );
}

const Working = ({ problem }: { problem?: string }) => <p>{problem ?? tr("Working out what would change…")}</p>;

export function Revision({ wish }: { wish: Revise }) {
  const { result, problem } = useReply("preview", wish, useSection("recent"));
  return (
    <ClockHeldSheet title={TITLES[result?.how ?? wish.how]}>
      {result ? <Agreement wish={wish} preview={result} /> : <Working problem={problem} />}
    </ClockHeldSheet>
  );
}

function Outcome({ name, preview }: { name: ComponentChildren; preview: Preview | null }) {
  if (!preview)
    return (
      <span>
        {name}
        {tr("This is what was entered.")}
      </span>
    );
  const { actions, lost } = preview;
  return (
    <span>
      {name}
      <Coloured text={actions.join(" ")} />
      {lost.length ? (
        <small class="warn">
          <Coloured text={tr("Takes back: {actions}", { actions: lost.join(" · ") })} />
        </small>
      ) : (
        <small class="muted">{tr("Everything since stands.")}</small>
      )}
    </span>
  );
}

/** A tap on the right number fixes it at once, unless that would take back something later. */
function FixReading({ seq }: Action) {
  const [link, open] = [useLink(), useOpen()];
  const { result, problem } = useReply("as_entered", { seq }, seq);
  const [sending, revise] = useRevise();
  const fix = async (field: string, value: Figure) => {
    const wish = { how: "fix", seq, field, answer: String(value) } as const;
    const preview = await link.request("preview", wish);
    if (preview.lost.length) open(<Revision wish={wish} />);
    else revise(preview, wish);
  };
  const entered = result?.default as Record<string, Figure>;
  return (
    <ClockHeldSheet title={FIXES.reading}>
      {result ? <p>{tr("Tap what the card really shows.")}</p> : <Working problem={problem} />}
      {(result?.ask as Form | undefined)?.fields.map((field) => (
        <section key={field.name} class="stack reading">
          <h3>
            <Coloured text={field.title} />
          </h3>
          <Keys
            field={field}
            near={entered[field.name] as Figure}
            entered={entered[field.name]}
            disabled={sending}
            onTap={(value) => fix(field.name, value).catch(link.notify)}
          />
        </section>
      ))}
    </ClockHeldSheet>
  );
}

export const FixButton = ({ action }: { action: Action }) => (
  <SheetButton sheet={action.fixable === "reading" ? <FixReading {...action} /> : <FixAnswer {...action} />}>
    {FIXES[action.fixable || "pick"]}
  </SheetButton>
);

function FixAnswer({ seq, fixable }: Action) {
  const { result, problem } = useReply("fixes", { seq }, useSection("recent"));
  const [sending, revise] = useRevise();
  const isDie = fixable === "die";
  return (
    <ClockHeldSheet title={FIXES[fixable || "pick"]}>
      {result ? (
        <p>{isDie ? tr("Tap what the die really showed.") : tr("Tap what was really picked.")}</p>
      ) : (
        <Working problem={problem} />
      )}
      <div class="fixes">
        {result?.map(({ id, name, preview }) => (
          <Button
            key={id}
            data-option={id}
            disabled={sending || !preview}
            onClick={() => preview && revise(preview, { seq, answer: id })}
          >
            {isDie && (
              <svg viewBox="-20 -20 40 40" aria-hidden="true">
                <FlatDie value={Number(id)} />
              </svg>
            )}
            <Outcome name={<b class={isDie ? "unseen" : ""}>{`${name}: `}</b>} preview={preview} />
          </Button>
        ))}
      </div>
    </ClockHeldSheet>
  );
}
