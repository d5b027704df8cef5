import type { ComponentType } from "preact";
import { useSetting } from "../../shared/connection/seat";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { Holding } from "./Holding";
import { BuildingLesson, CardLesson, InvasionLesson, Practice } from "./lessons";
import { Arrival, type Cast, Clusters, Derelict, Huddles, Laboratory, Wormhole } from "./opening";

const framed = (Picture: ComponentType<Cast>) => () => (
  <StageFrame>
    <Picture teams={useSetting().teams} />
  </StageFrame>
);

const SCENES: Record<string, ComponentType> = {
  welcome: Holding,
  teleporter: framed(Laboratory),
  accident: framed(Wormhole),
  station: framed(Derelict),
  ruins: framed(Clusters),
  summons: framed(Arrival),
  briefing: framed(Huddles),
  cards: framed(CardLesson),
  invading: framed(InvasionLesson),
  practice: Practice,
  "practice-result": Practice,
  building: framed(BuildingLesson),
};

/** The scene of a step of the opening. A step that has none, such as one a scenario adds, is told beside the map. */
export const openingScene = (step: string): ComponentType | undefined => SCENES[step];
