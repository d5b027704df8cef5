// Decides what fills the screen: a story picture, a twist's stage, the scores, or the map with a panel beside it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Sky } from "../shared/art/Sky";
import { useSection } from "../shared/connection/seat";
import { useTwists } from "../shared/connection/twists";
import { useClickerRelay } from "../shared/staff/keys";
import { ProjectedStory } from "../shared/story/ProjectedStory";
import { useScene } from "../shared/theatre/timing";
import { Bell } from "./Bell";
import { useFitting } from "./fitting";
import { JoinCode } from "./JoinCode";
import { Notices } from "./Notices";
import { StepMedia } from "./StepMedia";
import "./projector.css";
import { Scoreboard } from "./Scoreboard";
import { Sitting } from "./Sitting";
import { Speaker } from "./Speaker";
import { openingScene } from "./story/scenes";
import { WarRoom } from "./WarRoom";

function Scene() {
  const { stage, step } = useScene();
  const twist = useTwists()[stage];
  const sitting = useSection("sitting");
  if (useSection("telling")) return <ProjectedStory />;
  if (sitting) return <Sitting {...sitting} />;
  if (stage === "scoring") return <Scoreboard />;
  if (twist?.Stage && (twist.stageSteps?.includes(step) ?? true)) return <twist.Stage />;
  const Opening = stage === "opening" && openingScene(step);
  return Opening ? <Opening /> : <WarRoom Panel={twist?.Panel} />;
}

export function Projector() {
  const { theme = "dark", blackout } = useSection("direction") ?? {};
  const { stage, step, count } = useScene();
  const loading = Object.keys(useSection("scripts") ?? {}).length > Object.keys(useTwists()).length;
  const screen = useRef<HTMLElement>(null);
  useFitting(screen);
  useClickerRelay();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <main ref={screen} class="projector" data-scene={`${stage} ${step}`} data-count={count} aria-busy={loading}>
      <Sky />
      <Bell>
        <Notices>
          <StepMedia>
            <Scene />
          </StepMedia>
        </Notices>
      </Bell>
      <JoinCode over />
      <Speaker />
      {blackout && <div class="blackout" />}
    </main>
  );
}
