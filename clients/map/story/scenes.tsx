import type { ComponentType } from "preact";
import { useSetting } from "../../shared/connection/seat";
import { type Cast, OPENING_PICTURES } from "../../shared/theatre/opening";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { Holding } from "./Holding";
import { BuildingLesson, CardLesson, InvasionLesson, Practice } from "./lessons";
import "./story.css";

const framed = (Picture: ComponentType<Cast>) => () => (
  <StageFrame>
    <Picture teams={useSetting().teams} />
  </StageFrame>
);

const SCENES: Record<string, ComponentType> = {
  welcome: Holding,
  ...Object.fromEntries(Object.entries(OPENING_PICTURES).map(([step, Picture]) => [step, framed(Picture)])),
  cards: framed(CardLesson),
  invading: framed(InvasionLesson),
  practice: Practice,
  "practice-result": Practice,
  building: framed(BuildingLesson),
};

/** The scene of a step of the opening. A step that has none, such as one a scenario adds, is told beside the map. */
export const openingScene = (step: string): ComponentType | undefined => SCENES[step];
