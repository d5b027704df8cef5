import "../shared/handheld/frame.css";
import "../shared/prompts/prompts.css";
import "./team.css";
import { useState } from "preact/hooks";
import { teamStyle } from "../shared/art/colour";
import { Icon } from "../shared/art/Icon";
import { useSection, useSetting, useTeams } from "../shared/connection/seat";
import { useTwists } from "../shared/connection/twists";
import { Frame, isRoomy, Pane, RoomAnnouncement, type Tab, TabBar } from "../shared/handheld/frame";
import { useScene } from "../shared/theatre/timing";
import { tr } from "../shared/words";
import { type Item, useAgenda } from "./agenda";
import { MapTab, usePaintedAhead } from "./MapTab";
import { NowPanel, Reminder } from "./NowPanel";
import { PlanetsTab } from "./PlanetsTab";
import { RulesTab } from "./RulesTab";
import { ORDER, StationTab } from "./StationTab";
import { useHeldPhase } from "./Suspense";
import { TeamHead } from "./TeamHead";

/** A choice that lapses when `mode` changes to something new and not empty. */
function useUntil(mode: string): [string, (choice: string) => void] {
  const [made, setMade] = useState({ mode, choice: "" });
  if (mode && made.mode !== mode) Object.assign(made, { mode, choice: "" });
  return [made.choice, (choice) => setMade({ mode, choice })];
}

const nameOf = ({ id, rank, prompt }: Item): string => `${id} ${rank} ${prompt?.key} ${prompt?.round}`;

function useTabs(roomy: boolean, items: Item[]): Tab[] {
  const toCollect = useSection("account")?.to_collect?.length;
  const sells = !!useSection("prices")?.length;
  const { paper } = useSetting();
  const badge = items.filter(({ due }) => due).length;
  const tabs: (Tab | false | undefined)[] = [
    !roomy && { id: "now", label: tr("Now"), icon: "bolt", badge, opens: items.flatMap(({ keys }) => keys) },
    !paper && { id: "planets", label: tr("Planets"), icon: "planet" },
    { id: "map", label: tr("Map"), icon: "map" },
    sells && { id: "station", label: tr("Station"), icon: "station", badge: toCollect, opens: [ORDER] },
    ...Object.entries(useTwists()).map(([id, { tab }]) => tab && { id, label: tab.label, icon: tab.icon }),
    { id: "rules", label: tr("Rules"), icon: "book" },
  ];
  return tabs.filter((tab) => !!tab);
}

function Body({ roomy }: { roomy: boolean }) {
  const items = useAgenda();
  const twists = useTwists();
  const tabs = useTabs(roomy, items);
  const { count } = useScene();
  const { solo, paper } = useSetting();
  const [fight, practice] = [useSection("fight"), useSection("practice")];
  const phase = useHeldPhase(fight ?? practice);
  usePaintedAhead();

  const [first] = items;
  const [opened, open] = useUntil(first.due || first.rank === "our-fight" ? nameOf(first) : "");
  const item = items.find(({ id }) => id === opened) ?? first;
  // Only an answer that the whole room is waiting for pulls a team away from the tab it chose.
  const pressing = first.due && (first.kind === "fight" || first.rank === "against-the-clock");
  const [chosen, choose] = useUntil(pressing && !roomy ? nameOf(first) : "");
  const usual = !roomy ? "now" : paper || (solo && item.kind === "fight") ? "map" : "planets";
  const tab = tabs.find(({ id }) => id === chosen) ?? (tabs.find(({ id }) => id === usual) as Tab);
  const Content = twists[tab.id]?.tab?.Content;

  const now = (
    <NowPanel
      {...{ items, item, phase, roomy }}
      showCards={roomy && tab.id !== "planets" ? () => choose("") : undefined}
      showStation={tab.id === "station" ? undefined : () => choose("station")}
      onPick={open}
    />
  );
  const page = (
    <div class="stack team-page">
      {!roomy && <Reminder item={first} onOpen={() => choose("")} />}
      <Pane key={tab.id} name={tab.label} look={tab.id === "station" ? "panel" : ""}>
        {tab.id === "planets" && <PlanetsTab prompt={roomy ? item.prompt : undefined} />}
        {tab.id === "map" && <MapTab prompt={item.prompt} roomy={roomy} />}
        {tab.id === "station" && <StationTab />}
        {tab.id === "rules" && <RulesTab />}
        {Content && <Content />}
      </Pane>
    </div>
  );
  return (
    <main class="handheld-body" data-count={count}>
      {(roomy || tab.id === "now") && now}
      {tab.id !== "now" && page}
      <TabBar tabs={tabs} shown={tab.id} onPick={(id) => choose(id === usual ? "" : id)} />
    </main>
  );
}

function EyesUp() {
  const ended = useSection("sitting")?.phase === "ended";
  return (
    <main class="handheld-page team-eyes">
      <Icon name="eye" />
      <h1>{ended ? tr("See you next time!") : tr("Eyes up!")}</h1>
      <p>{tr("Put the tablet down and look to the front.")}</p>
      <RoomAnnouncement />
    </main>
  );
}

const Resting = () => (
  <main class="stack grow team-eyes">
    <Icon name="pause" />
    <h1>{tr("Resting")}</h1>
    <p>{tr("Your planets are safe. Tell the referee when you are back.")}</p>
  </main>
);

/** Fills its parent. `byStaff` is for the overseer acting for the team, whom "eyes up" does not stop. */
export function TeamScreen({ byStaff }: { byStaff?: boolean }) {
  const team = useTeams()(useSection("me")?.team);
  const [eyesUp, sitting] = [useSection("eyes_up"), useSection("sitting")];
  const frozen = !!(eyesUp || sitting) && !byStaff;
  if (!team) return null;
  return (
    <Frame look="team-screen">
      {(shape) => (
        <div style={teamStyle(team)}>
          {frozen && <EyesUp />}
          <div class="handheld-page" hidden={frozen}>
            <TeamHead team={team} byStaff={byStaff} />
            {team.resting ? <Resting /> : <Body roomy={isRoomy(shape)} />}
          </div>
        </div>
      )}
    </Frame>
  );
}
