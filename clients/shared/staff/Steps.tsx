// The buttons that move the game on. While a team with no device is awaited, the yellow one opens what to do for it.

import "./by-hand.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLink, usePrompt, usePrompts, useSection, useSending, useTeams } from "../connection/seat";
import { PromptView } from "../prompts/PromptView";
import type { Prompt } from "../wire";
import { tr } from "../words";
import { Answer, Untitled } from "./Answer";
import { Handovers } from "./Handovers";
import { useNextKey } from "./keys";
import { READ, Reading } from "./Reading";
import { Sheet, SheetButton, useOpen } from "./Sheet";
import { isPlacing, Slips } from "./Slips";
import { TARGET, Targets } from "./Targets";

const NEXT = "cue.next";

function Yellow({ brisk, onClick, children }: { brisk?: boolean; onClick(): void; children: string }) {
  const button = useRef<HTMLButtonElement>(null);
  useNextKey(() => button.current?.click());
  return (
    <button
      type="button"
      class="button now"
      data-submit
      data-repeated
      data-brisk={brisk || undefined}
      ref={button}
      onClick={onClick}
    >
      <span>{children}</span>
      <small aria-hidden="true">{tr("space", { meaning: "the space bar" })}</small>
    </button>
  );
}

function NextStep({ prompt }: { prompt: Prompt }) {
  const link = useLink();
  const sending = useSending(prompt);
  const [scene, order, waiting] = [useSection("scene"), useSection("order_of_play"), useSection("waiting")];
  const surprise = useSection("surprise");
  // Only a line of the story is lost by going on too soon. Each step of a surprise starts a clock or shows a result.
  const telling = !!surprise || !!scene?.suspense;
  const brisk = !telling && !order && !waiting?.length && !scene?.ends_at && scene?.stage !== "bell";
  return (
    <div class="cue-next" data-prompt={NEXT} data-kind="confirm" data-round={prompt.round} aria-busy={sending}>
      <Yellow brisk={brisk} onClick={() => link.answer(prompt, true)}>
        {prompt.ask.kind === "confirm" ? prompt.ask.label : ""}
      </Yellow>
    </div>
  );
}

function OtherStep({ prompt }: { prompt: Prompt }) {
  if (prompt.key === READ) return <Reading key={prompt.round} prompt={prompt} />;
  if (prompt.ask.kind !== "confirm") return <PromptView prompt={prompt} />;
  return (
    <div class="cue-other" title={prompt.text}>
      <Answer to={prompt.key} />
    </div>
  );
}

/** What a team says aloud. It closes once that has been answered, here or on another screen. */
function Spoken({ asked }: { asked: Prompt }) {
  const open = useOpen();
  const over = usePrompt(asked.key)?.round !== asked.round;
  useLayoutEffect(() => void (over && open(null)), [over]);
  return (
    <Sheet title={asked.title} size={asked.key === TARGET ? "wide" : undefined}>
      {!over && (asked.key === TARGET ? <Targets titled={false} /> : <Untitled to={asked.key} />)}
    </Sheet>
  );
}

function toDo(awaited: Prompt, team = ""): [string, VNode] {
  if (awaited.place !== "slips") {
    const label =
      awaited.key === TARGET ? tr("Tap the target for {team}", { team }) : tr("Tap the pick for {team}", { team });
    return [label, <Spoken asked={awaited} />];
  }
  return isPlacing(awaited)
    ? [tr("Place their stickers"), <Slips placing />]
    : [tr("Enter the slips"), <Slips placing={false} />];
}

export function Steps() {
  const [open, teamOf] = [useOpen(), useTeams()];
  const [prompts, slips, target] = [usePrompts("cue"), usePrompts("slips"), usePrompt(TARGET)];
  const waiting = useSection("waiting") ?? [];
  const next = prompts.find(({ key }) => key === NEXT);
  const [placings, ballots] = [slips.filter(isPlacing), slips.filter((prompt) => !isPlacing(prompt))];
  const isOpening = useSection("scene")?.stage === "opening";
  const awaited = [target, ...prompts, ...ballots, ...(isOpening ? placings : [])].find(
    (prompt) => prompt?.team && waiting.includes(prompt.team) && !prompt.given,
  );
  const [label, sheet] = awaited ? toDo(awaited, teamOf(awaited.team)?.name) : [];
  const onSlips = awaited?.place === "slips";
  return (
    <>
      <Handovers />
      <div class="cue-steps">
        {prompts.map((prompt) => prompt !== next && <OtherStep key={prompt.key} prompt={prompt} />)}
        {!onSlips && ballots.length > 0 && (
          <div class="cue-other">
            <SheetButton sheet={<Slips placing={false} />}>{tr("Check the slips")}</SheetButton>
          </div>
        )}
        {!(isOpening && onSlips) && placings.length > 0 && (
          <div class="cue-other">
            <SheetButton icon="coin" sheet={<Slips placing />}>
              {tr("Stickers to place")}
            </SheetButton>
          </div>
        )}
        {next && awaited && awaited !== target && (
          <div class="cue-other">
            <Answer to={NEXT}>
              {onSlips ? (isOpening ? tr("Spread the rest evenly") : tr("Go on without them")) : undefined}
            </Answer>
          </div>
        )}
        {label && sheet ? (
          <div class="cue-next" data-by-hand>
            <Yellow onClick={() => open(sheet)}>{label}</Yellow>
          </div>
        ) : (
          next && <NextStep prompt={next} />
        )}
      </div>
      <Targets />
    </>
  );
}
