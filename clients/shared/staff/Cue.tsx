// The teleprompter: what to say, what to do, and the one next step.

import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import { useLink, usePrompt, usePrompts, useSection } from "../connection/seat";
import { Bullets } from "../pieces/Bullets";
import { Countdown } from "../prompts/Countdown";
import { PromptView } from "../prompts/PromptView";
import { useLive, useTimeline } from "../theatre/timing";
import { tr } from "../words";
import { Coloured } from "./Coloured";
import { useClicker } from "./keys";
import { Steps } from "./Steps";

const LONG_LINE = 110;

export { Coloured };

function Progress() {
  const order = useSection("order_of_play") ?? [];
  const called = order.findIndex(({ status }) => status === "called");
  return called < 0 ? null : <> · {tr("Team {number} of {total}", { number: called + 1, total: order.length })}</>;
}

/** Its children go between the line and the buttons. */
export function Cue({ children }: { children?: ComponentChildren }) {
  const [scene, line] = [useSection("scene"), useSection("line")];
  const [link, blackout] = [useLink(), usePrompt("direction.blackout")];
  useClicker("blank", () => blackout && link.answer(blackout, link.view.direction?.blackout ? "off" : "on"));
  // The line gives the result, and the room is still watching for it.
  const [suspense, projected] = [scene?.suspense ?? 0, !!useSection("speaker")];
  const tooSoon = !useTimeline(scene?.count, [suspense], useLive() && projected && suspense > 0);
  if (!scene || !line) return null;
  const lead = line.who
    ? tr("{speaker} says", { speaker: line.who })
    : line.say
      ? tr("Say this")
      : tr("Now", { meaning: "over what to do at this step" });
  return (
    <section class={`panel now stack cue${tooSoon ? " too-soon" : ""}`} aria-label={tr("The line to say")}>
      <div class="row">
        <h2 class="label grow">
          {lead}
          <Progress />
        </h2>
        <Countdown endsAt={scene.ends_at} />
      </div>
      <div class="cue-words">
        {tooSoon && <b class="cue-wait warn">{tr("Wait for the big screen…")}</b>}
        <p class={line.say.length > LONG_LINE ? "cue-line long" : "cue-line"} aria-live="polite">
          <Coloured text={line.say ? tr("“{words}”", { words: line.say }) : (scene.headline ?? "")} />
        </p>
      </div>
      {!!scene.points?.length && <Bullets look="bullets muted" lines={scene.points} />}
      {line.note && (
        <p class="cue-note">
          <Icon name="next" />
          <span>{line.note}</span>
        </p>
      )}
      {children}
      <Steps />
    </section>
  );
}

export function MainPrompts() {
  return (
    <>
      {usePrompts("main").map((prompt) => (
        <section key={prompt.key} class="panel now">
          <PromptView prompt={prompt} />
        </section>
      ))}
    </>
  );
}
