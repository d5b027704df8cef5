import type { ComponentChildren } from "preact";
import type { IconName } from "../shared/art/Icon";
import { usePrompts, useSection } from "../shared/connection/seat";
import { PromptView } from "../shared/prompts/PromptView";
import { Answer, Untitled } from "../shared/staff/Answer";
import { CorrectOwner } from "../shared/staff/CorrectOwner";
import { ProjectorControls } from "../shared/staff/Projector";
import { Sheet, SheetButton, useOpen } from "../shared/staff/Sheet";
import { tr } from "../shared/words";
import { ActFor } from "./ActFor";
import { Cards } from "./Cards";
import { Children, Photos } from "./Children";
import { Devices, HallCheck } from "./devices";
import { Fairness, FinaleOutlook } from "./Fairness";
import { Mistakes } from "./Mistakes";
import { PaperMenu, StoryOfTheWar } from "./paper";
import { SurpriseButton } from "./Surprise";
import { Timing } from "./Timing";

function Announce() {
  const open = useOpen();
  return (
    <Sheet title={tr("Announce", { meaning: "a button" })}>
      <Untitled to="announce.send" onDone={() => open(null)} />
    </Sheet>
  );
}

/** A button that opens its children in a sheet of the same name. */
function Opens({ icon, title, children }: { icon: IconName; title: string; children: ComponentChildren }) {
  return (
    <SheetButton
      icon={icon}
      sheet={
        <Sheet key={title} title={title} size="wide">
          {children}
        </Sheet>
      }
    >
      {title}
    </SheetButton>
  );
}

const ChildrenButton = () => (
  <SheetButton icon="people" sheet={<Children />}>
    {tr("Children")}
  </SheetButton>
);

const PaperButton = () => (
  <Opens icon="print" title={tr("Print and export")}>
    <PaperMenu />
  </Opens>
);

/** What a host may want to do before the room fills. Both stay under More. */
export function Preparations() {
  return (
    <div class="row wrap">
      <span class="muted">{tr("Optional, before you begin:")}</span>
      <ChildrenButton />
      <PaperButton />
    </div>
  );
}

function More() {
  const open = useOpen();
  const tools = usePrompts("tools");
  const finished = useSection("result")?.finished;
  return (
    <Sheet title={tr("More", { meaning: "more tools" })}>
      <div class="button-grid menu">
        <SheetButton icon="undo" sheet={<Mistakes />}>
          {tr("Mistakes")}
        </SheetButton>
        <SheetButton icon="flag" sheet={<CorrectOwner />}>
          {tr("Correct an owner")}
        </SheetButton>
        <SheetButton icon="clock" sheet={<Timing />}>
          {tr("Time and turns")}
        </SheetButton>
        <Opens icon="screen" title={tr("Projector")}>
          <ProjectorControls />
        </Opens>
        <ChildrenButton />
        <SheetButton icon="camera" sheet={<Photos />}>
          {tr("Photos")}
        </SheetButton>
        <PaperButton />
        <Opens icon="tick" title={tr("Hall check")}>
          <HallCheck />
        </Opens>
        {!finished && (
          <Opens icon="book" title={tr("The story so far")}>
            <StoryOfTheWar />
          </Opens>
        )}
      </div>
      {tools.length > 0 && <FinaleOutlook />}
      {tools.map((prompt) => (
        <section key={prompt.key} class="panel">
          <PromptView prompt={prompt} onDone={() => open(null)} />
        </section>
      ))}
    </Sheet>
  );
}

export function Toolbar() {
  const eyesUp = !!useSection("eyes_up");
  const worried = useSection("concerns")?.filter(({ worries }) => worries.length).length;
  return (
    <nav class="toolbar" aria-label={tr("Tools")}>
      <Answer to={eyesUp ? "eyes.down" : "eyes.up"} icon="eye" pressed={eyesUp}>
        {tr("Eyes up")}
      </Answer>
      <SheetButton icon="speech" sheet={<Announce />}>
        {tr("Announce", { meaning: "a button" })}
      </SheetButton>
      <SurpriseButton />
      <SheetButton icon="station" sheet={<ActFor seat="station" />}>
        {tr("Station")}
      </SheetButton>
      <SheetButton icon="planet" sheet={<Cards />}>
        {useSection("setting")?.paper ? tr("Owners") : tr("Cards")}
      </SheetButton>
      <SheetButton icon="shield" sheet={<Fairness />}>
        {tr("Fairness")}
        {!!worried && <span class="count-badge">{worried}</span>}
      </SheetButton>
      <Opens icon="screen" title={tr("Devices")}>
        <Devices />
      </Opens>
      <SheetButton icon="tool" sheet={<More />}>
        {tr("More", { meaning: "more tools" })}
      </SheetButton>
    </nav>
  );
}
