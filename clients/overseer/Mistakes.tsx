// The console's history, with the buttons that put a mistake right.

import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { useSection } from "../shared/connection/seat";
import { Coloured } from "../shared/staff/Cue";
import { SheetButton } from "../shared/staff/Sheet";
import type { Action } from "../shared/wire";
import { tr } from "../shared/words";
import { ClockHeldSheet, FixButton, Revision, TITLES } from "./Revising";
import { useReply } from "./request";

function ActionLine({ action, ways }: { action: Action; ways: ("undo" | "rewind" | "redo")[] }) {
  return (
    <li class="action-line">
      <span class="grow">
        <Coloured text={action.label} />
      </span>
      <div class="row">
        {action.fixable && <FixButton action={action} />}
        {ways.map((how) => (
          <SheetButton key={how} sheet={<Revision wish={{ how, seq: action.seq }} />}>
            {TITLES[how]}
          </SheetButton>
        ))}
      </div>
    </li>
  );
}

function Undone() {
  const lines = useReply("redoable", {}, useSection("recent")).result;
  if (lines?.length === 1) return <Revision wish={{ how: "redo", seq: lines[0]?.seq }} />;
  return (
    <ClockHeldSheet title={tr("Redo")}>
      <p class="muted">{tr("All that you have taken back, latest first. Redo shows you first.")}</p>
      <ul class="rows">
        {lines?.map(({ seq, label, count }) => (
          <ActionLine
            key={seq}
            action={{
              seq,
              label:
                count > 1
                  ? tr("{action} (and {count} after it)", "{action} (and {count} after it)", {
                      action: label,
                      count: count - 1,
                    })
                  : label,
            }}
            ways={["redo"]}
          />
        ))}
      </ul>
    </ClockHeldSheet>
  );
}

const Redo = () => (useSection("recent")?.can_redo ? <SheetButton sheet={<Undone />}>{tr("Redo")}</SheetButton> : null);

export function Mistakes() {
  const turns = useReply("past", {}, useSection("recent")).result ?? [];
  const [chosen, choose] = useState<number>();
  const turn = turns.find(({ number }) => number === chosen) ?? turns[0];
  return (
    <ClockHeldSheet title={tr("Mistakes")} head={<Redo />}>
      <p class="muted">
        {tr(
          "Undo takes back one action and keeps all that can stand without it. Rewind goes back to just before it. Both show you first.",
        )}
      </p>
      <div class="row wrap turn-chips">
        {[...turns].reverse().map(({ number }) => (
          <Button key={number} aria-pressed={number === turn?.number} onClick={() => choose(number)}>
            {number
              ? tr("Turn {turn}", { turn: number })
              : tr("Opening", { meaning: "the part of the game before the first turn" })}
          </Button>
        ))}
      </div>
      <ul class="rows">
        {turn?.actions.map((action) => (
          <ActionLine key={action.seq} action={action} ways={["undo", "rewind"]} />
        ))}
      </ul>
    </ClockHeldSheet>
  );
}

export function JustHappened() {
  const actions = useSection("recent")?.actions ?? [];
  return (
    <section class="panel happened" aria-label={tr("Just happened")}>
      <div class="row">
        <h2 class="label grow">{tr("Just happened")}</h2>
        <Redo />
        <SheetButton sheet={<Mistakes />}>
          {tr("Earlier", { meaning: "a button that shows earlier actions" })}
        </SheetButton>
      </div>
      <ul class="rows">
        {actions.map((action) => (
          <ActionLine key={action.seq} action={action} ways={["undo"]} />
        ))}
        {!actions.length && <li class="muted">{tr("Nothing yet. Whatever happens can be undone here.")}</li>}
      </ul>
    </section>
  );
}
