// Undo, rewind and redo. Each shows what it will change before it changes anything.
import { useState } from "preact/hooks";
import { Submit } from "../shared/prompts/widget";
import { useLink, useSection } from "../shared/seat";
import { Coloured } from "../shared/staff/Cue";
import { Sheet, SheetButton, useOpen } from "../shared/staff/Sheet";
import type { Action, Differences, Preview, Revise } from "../shared/wire";
import { RealMoves, Sentences } from "./RealMoves";
import { useReply } from "./request";

const TITLES = { undo: "Undo", rewind: "Rewind", redo: "Redo", fix: "Fix" };

/** Stays up after the change, as the list to work through. */
function ToMove({ differences }: { differences: Differences }) {
  return (
    <Sheet title="Done">
      <div class="stack">
        <p>The screens are right again. If your room keeps real cards too, make them match:</p>
        <RealMoves {...differences} />
      </div>
    </Sheet>
  );
}

function Agreement({ wish, preview }: { wish: Revise; preview: Preview }) {
  const [link, open] = [useLink(), useOpen()];
  const [freshDice, setFreshDice] = useState(false);
  const [sending, setSending] = useState(false);
  const { how, count, actions, differences } = preview;
  const unnamed = count - actions.length;
  const go = async () => {
    setSending(true);
    try {
      await link.request("revise", { how, seq: wish.seq, count, fresh_dice: freshDice });
      open(differences.cards.length || differences.stickers.length ? <ToMove differences={differences} /> : null);
    } catch (refusal) {
      link.notify(refusal);
      setSending(false);
    }
  };
  return (
    <div class="stack">
      {how !== wish.how && <p class="warn">Later moves depend on that one, so they would be taken back with it.</p>}
      <Sentences
        title={how === "redo" ? "Put back" : "Taken back"}
        lines={unnamed ? [...actions, `…and ${unnamed} more, up to now`] : actions}
      />
      {differences.changes.length > 0 && <Sentences title="What changes" lines={differences.changes} />}
      <RealMoves {...differences} />
      {preview.steps_back && (
        <label class="row tick-box">
          <input type="checkbox" checked={freshDice} onChange={() => setFreshDice(!freshDice)} />
          <span>
            Roll new dice
            <small class="muted">Otherwise a die that is rolled again shows the same number.</small>
          </span>
        </label>
      )}
      <Submit sending={sending} onClick={go}>
        {count > 1 ? `${TITLES[how]} ${count} actions` : `${TITLES[how]} it`}
      </Submit>
    </div>
  );
}

function Revision({ wish }: { wish: Revise }) {
  const { result, problem } = useReply("preview", wish, useSection("recent"));
  return (
    <Sheet title={TITLES[result?.how ?? wish.how]}>
      {result ? <Agreement wish={wish} preview={result} /> : <p>{problem ?? "Working out what would change…"}</p>}
    </Sheet>
  );
}

function ActionLine({ action: { seq, label }, ways }: { action: Action; ways: ("undo" | "rewind")[] }) {
  return (
    <li>
      <span class="grow">
        <Coloured text={label} />
      </span>
      {ways.map((how) => (
        <SheetButton key={how} sheet={<Revision wish={{ how, seq }} />}>
          {TITLES[how]}
        </SheetButton>
      ))}
    </li>
  );
}

const Redo = () =>
  useSection("recent")?.can_redo ? <SheetButton sheet={<Revision wish={{ how: "redo" }} />}>Redo</SheetButton> : null;

export function Mistakes() {
  const turns = useReply("past", {}, useSection("recent")).result ?? [];
  const [chosen, choose] = useState<number>();
  const turn = turns.find(({ number }) => number === chosen) ?? turns[0];
  return (
    <Sheet title="Mistakes" head={<Redo />}>
      <div class="stack">
        <p class="muted">
          Undo takes back one action and keeps the rest. Rewind goes back to just before it. Both show you first.
        </p>
        <div class="row wrap turn-chips">
          {[...turns].reverse().map(({ number }) => (
            <button
              key={number}
              type="button"
              class="button"
              aria-pressed={number === turn?.number}
              onClick={() => choose(number)}
            >
              {number ? `Turn ${number}` : "Opening"}
            </button>
          ))}
        </div>
        <ul class="rows">
          {turn?.actions.map((action) => (
            <ActionLine key={action.seq} action={action} ways={["undo", "rewind"]} />
          ))}
        </ul>
      </div>
    </Sheet>
  );
}

export function JustHappened() {
  const actions = useSection("recent")?.actions ?? [];
  return (
    <section class="panel happened" aria-label="Just happened">
      <div class="row">
        <h2 class="label grow">Just happened</h2>
        <Redo />
        <SheetButton sheet={<Mistakes />}>Earlier</SheetButton>
      </div>
      <ul class="rows">
        {actions.map((action) => (
          <ActionLine key={action.seq} action={action} ways={["undo"]} />
        ))}
        {!actions.length && <li class="muted">Nothing yet. Whatever happens can be undone here.</li>}
      </ul>
    </section>
  );
}
