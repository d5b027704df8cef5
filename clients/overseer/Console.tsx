import { useSection, useWatch } from "../shared/connection/seat";
import { useTwists } from "../shared/connection/twists";
import { GameMap } from "../shared/pieces/GameMap";
import { Answer } from "../shared/staff/Answer";
import { Cue, MainPrompts } from "../shared/staff/Cue";
import { Mute, SoundStatus } from "../shared/staff/Projector";
import { Sheets, useOpen } from "../shared/staff/Sheet";
import { TurnClock, TurnName } from "../shared/staff/TurnClock";
import { tr } from "../shared/words";
import { Alerts } from "./Alerts";
import { Awaited } from "./Awaited";
import { Cards } from "./Cards";
import { Erase } from "./Children";
import { GettingReady, JoinRequests, ProjectedCode } from "./devices";
import { FlagshipDesk } from "./FlagshipDesk";
import { JustHappened } from "./Mistakes";
import { StoryOfTheWar } from "./paper";
import { Sitting, useResume } from "./Sitting";
import { SurpriseWaiting } from "./Surprise";
import { Teams } from "./Teams";
import { ComingNext, ExpectedEnd } from "./Timing";
import { Preparations, Toolbar } from "./Toolbar";

const Minute = ({ change }: { change: string }) => (
  <span>
    <bdi dir="ltr">{change}</bdi>
    <span class="roomy"> {tr("min", { meaning: "short for minute, after +1 or −1" })}</span>
  </span>
);

function Header() {
  const paused = useSection("turn")?.paused;
  const resume = useResume();
  return (
    <header class="row wrap staff-head">
      <TurnName />
      <div class="row">
        <Answer to="clock.adjust" value="take" label={tr("−1 min")} repeats>
          <Minute change="−1" />
        </Answer>
        <TurnClock />
        <Answer to="clock.adjust" value="add" label={tr("+1 min")} repeats>
          <Minute change="+1" />
        </Answer>
        <Answer
          to={paused ? resume : "clock.pause"}
          icon={paused ? "play" : "pause"}
          label={paused ? tr("Resume", { meaning: "a button" }) : tr("Pause", { meaning: "a button" })}
        >
          <span class="roomy">
            {paused ? tr("Resume", { meaning: "a button" }) : tr("Pause", { meaning: "a button" })}
          </span>
        </Answer>
      </div>
      {!useSection("sitting") && <ExpectedEnd />}
    </header>
  );
}

function Line() {
  const [keeper, line] = [useSection("keeper_line"), useSection("line")];
  const sitting = useSection("sitting");
  // The closing talk brings its own words.
  if (useSection("telling")) return null;
  if (sitting) return <Sitting {...sitting} />;
  return (
    <Cue>
      {keeper && keeper !== line?.say && <p class="muted">{tr("At the Station: “{words}”", { words: keeper })}</p>}
      <Awaited />
    </Cue>
  );
}

/** What only the very start and the very end of the evening need. */
function Bookends() {
  const gathering = useWatch(({ view }) => view.scene?.count === 1);
  if (useSection("result")?.finished) {
    return (
      <div class="panel stack">
        <StoryOfTheWar />
        <Erase />
      </div>
    );
  }
  return gathering ? (
    <>
      <GettingReady />
      <Preparations />
    </>
  ) : null;
}

function Desks() {
  return <>{Object.entries(useTwists()).map(([name, { Desk }]) => Desk && <Desk key={name} />)}</>;
}

function MapPanel() {
  const open = useOpen();
  return (
    <section class="panel map-panel" aria-label={tr("The map")}>
      <div class="staff-map">
        <GameMap onTap={(planet) => open(<Cards planet={planet} />)} />
      </div>
      <div class="row">
        <div class="grow">
          <SoundStatus />
        </div>
        <Mute />
      </div>
    </section>
  );
}

export function Console() {
  return (
    <Sheets>
      <div class="staff">
        <Header />
        <main class="staff-columns">
          <div class="stack staff-column">
            <JoinRequests />
            <Alerts />
            <Line />
            <SurpriseWaiting />
            <MainPrompts />
            <Bookends />
            <ProjectedCode />
            <Teams />
            <Toolbar />
          </div>
          <div class="stack staff-column">
            <FlagshipDesk />
            <Desks />
            <MapPanel />
            <ComingNext />
            <JustHappened />
          </div>
        </main>
      </div>
    </Sheets>
  );
}
