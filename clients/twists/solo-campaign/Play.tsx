// The one thing to do now.

import { Button } from "../../shared/art/Button";
import { Icon } from "../../shared/art/Icon";
import { useLink, usePrompt, usePrompts, useSection, useWatch } from "../../shared/connection/seat";
import { PromptView } from "../../shared/prompts/PromptView";
import { Answer } from "../../shared/staff/Answer";
import { Points } from "../../shared/theatre/SceneWords";
import { useScene } from "../../shared/theatre/timing";
import type { Prompt } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Fight } from "../../team/Fight";
import { Suspense, useHeldPhase } from "../../team/Suspense";
import { Marker } from "../goals/pieces";
import { GoalList, JustClaimed, SpyReports } from "../goals/Tablet";
import { Victories } from "./career";
import { BUILD, Workshop } from "./Workshop";
import { Dispatches, Galaxy, Planning } from "./war";

const NEXT = "solo-campaign.next";
const BOOST = "goals.boost";
const PLACE = "stickers.place";
const ORDER = "invasions.order";

/** Stickers come before an order, but wait until the building, the fight or the scouting is over. */
function useQuestion(busy: boolean): Prompt | undefined {
  const asked = usePrompts("main").filter(({ key }) => key !== BUILD && key !== BOOST);
  const placing = busy ? undefined : asked.find(({ key }) => key === PLACE);
  return placing ?? asked.find(({ key, wanted }) => (key === ORDER ? wanted && !busy : key !== PLACE));
}

function Boost() {
  return (
    <Answer to={BOOST}>
      <Marker /> {usePrompt(BOOST)?.title}
    </Answer>
  );
}

function Next({ prompt, modest }: { prompt: Prompt; modest: boolean }) {
  const link = useLink();
  const sending = useWatch(() => link.isSending(NEXT));
  return (
    <div class="solo-foot" data-prompt={NEXT} data-round={prompt.round} aria-busy={sending}>
      <Button look={modest ? "" : "now"} data-submit disabled={sending} onClick={() => link.answer(prompt, true)}>
        {prompt.ask.kind === "confirm" && prompt.ask.label} <Icon name="next" />
      </Button>
    </div>
  );
}

const Medal = () => (
  <p class="solo-medal pop">
    <Marker />
  </p>
);

function Backdrop() {
  const { stage, step } = useScene();
  const reports = useSection("spy_reports") ?? [];
  const scouted = useSection("own_goals")?.scouted ?? [];
  if (stage === "opening") return step === "stickers" ? <Victories /> : <Galaxy names={false} />;
  if (stage === "goals") return step === "rules" ? <Medal /> : <GoalList bare />;
  if (stage === "invasions" && step === "other") {
    return <SpyReports reports={reports.filter(({ planet }) => scouted.includes(planet))} />;
  }
  if (stage !== "bell") return null;
  return (
    <>
      <Galaxy />
      <Dispatches />
    </>
  );
}

export function Play() {
  const { stage, step, headline, count } = useScene();
  const [task, duel] = [useSection("task"), useSection("fight")];
  const [phase, untold] = [useHeldPhase(duel), useSection("suspense")];
  const building = stage === "solo-campaign";
  const question = useQuestion(building || !!duel || step === "other");
  const [next, canBuild] = [usePrompt(NEXT), !!usePrompt(BUILD)];
  const alone = question?.wanted && !duel;
  return (
    <section
      key={count}
      class="panel now stack solo-play"
      aria-label={tr("What to do now")}
      data-scene={`${stage} ${step}`}
    >
      {!alone && <h2>{untold ? <Suspense /> : headline}</h2>}
      {!alone && !untold && task && !building && <p>{task}</p>}
      {building && <JustClaimed />}
      {canBuild && <p>{task}</p>}
      {!alone && <Points />}
      {building && <Workshop />}
      {duel && <Fight duel={duel} phase={phase} />}
      {building && !canBuild && <Victories />}
      <Boost />
      {question?.key === ORDER && <Planning prompt={question} />}
      {(!alone || question.key !== PLACE) && <Backdrop />}
      {question && !untold && <PromptView key={question.key} prompt={question} />}
      {next && !question?.wanted && <Next prompt={next} modest={canBuild} />}
    </section>
  );
}
