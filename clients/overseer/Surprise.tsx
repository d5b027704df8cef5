// Making a surprise on the spot: a ready-written one, or a kind and a title.

import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { Icon } from "../shared/art/Icon";
import { useLink, usePrompt, useSection, useSending } from "../shared/connection/seat";
import { type Answers, WholeForm } from "../shared/prompts/WholeForm";
import { Answer, Untitled } from "../shared/staff/Answer";
import { Sheet, SheetButton, useOpen } from "../shared/staff/Sheet";
import type { Form, Prompt } from "../shared/wire";
import { tr } from "../shared/words";

function Write({ prompt }: { prompt: Prompt }) {
  const [link, open] = [useLink(), useOpen()];
  return (
    <WholeForm
      form={prompt.ask as Form}
      usual={prompt.default as Answers}
      sending={useSending(prompt)}
      submit={async (answers) => (await link.answer(prompt, answers)) && open(null)}
    />
  );
}

/** A prize needs no clock, and starting one between sittings would begin the next. */
export const useGivingPrize = (): boolean => useSection("surprise")?.kind === "prize";

export function SurpriseWaiting() {
  if (!useSection("surprise_desk")?.waiting) return null;
  return (
    <div class="panel row wrap" role="status">
      <p class="grow">
        <Icon name="clock" /> {tr("A surprise begins at the next calm moment.")}
      </p>
      <Answer to="surprises.withdraw" look="quiet" />
    </div>
  );
}

/** `kind` opens it at that kind's form. */
export function Surprise({ kind = "" }: { kind?: string }) {
  const open = useOpen();
  const [picked, pick] = useState(kind);
  const { kinds = [], waiting } = useSection("surprise_desk") ?? {};
  const prompt = usePrompt(`surprises.make/${picked}`);
  const tabs = [
    { kind: "", title: tr("Ready-written", { meaning: "surprises that come with the game" }), blurb: "" },
    ...kinds,
  ];
  return (
    <Sheet title={tr("Surprise", { meaning: "an event that the overseer springs" })} size="wide">
      {waiting ? (
        <SurpriseWaiting />
      ) : (
        <div class="stack">
          <div class="row wrap">
            {tabs.map((tab) => (
              <Button key={tab.kind} aria-pressed={tab.kind === picked} onClick={() => pick(tab.kind)}>
                {tab.title}
              </Button>
            ))}
          </div>
          {prompt ? (
            <>
              <p class="muted">{kinds.find((one) => one.kind === picked)?.blurb}</p>
              <Write key={picked} prompt={prompt} />
            </>
          ) : (
            <Untitled to="surprises.ready" onDone={() => open(null)} />
          )}
        </div>
      )}
    </Sheet>
  );
}

export function SurpriseButton() {
  if (!useSection("surprise_desk")) return null;
  return (
    <SheetButton icon="trophy" sheet={<Surprise />}>
      {tr("Surprise", { meaning: "an event that the overseer springs" })}
    </SheetButton>
  );
}
