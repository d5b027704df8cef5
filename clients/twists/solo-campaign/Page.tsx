import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { teamStyle } from "../../shared/art/colour";
import { Icon, type IconName } from "../../shared/art/Icon";
import { bell, enableSound, setMuted } from "../../shared/art/sound";
import { TeamTag } from "../../shared/art/TeamTag";
import { browserStorage } from "../../shared/browser/storage";
import { useLink, usePrompt, useSection, useTeams } from "../../shared/connection/seat";
import { Bullets } from "../../shared/pieces/Bullets";
import { OwnCard } from "../../shared/prompts/OwnCard";
import { PromptView } from "../../shared/prompts/PromptView";
import { useSound } from "../../shared/theatre/timing";
import type { TeamInfo } from "../../shared/wire";
import { tr } from "../../shared/words";
import { useGoals } from "../goals/pieces";
import { GoalList, Markers, OwnWorld, SpyReports } from "../goals/Tablet";
import { Arithmetic, CallSign, Lobby, Result, useBook, useCampaign, useCareer, Victories } from "./career";
import { Play } from "./Play";
import "./solo.css";
import { Galaxy, Planning } from "./war";

const MUTED = "solo muted";

function Planets() {
  const order = usePrompt("invasions.order");
  const cards = useSection("hand")?.cards ?? [];
  return (
    <>
      {order?.wanted ? <Planning prompt={order} /> : <Galaxy />}
      <h2 class="label">{tr("Your planets")}</h2>
      <div class="card-grid">
        {cards.map(({ planet, strengths }) => (
          <OwnCard key={planet} planet={planet} card={strengths} />
        ))}
      </div>
      <SpyReports reports={useSection("spy_reports") ?? []} />
    </>
  );
}

function Goals() {
  if (!useGoals().goals.length) return <p class="muted">{tr("The goals are dealt before turn 1.")}</p>;
  return (
    <>
      <Markers />
      <GoalList />
      <OwnWorld />
    </>
  );
}

function Campaign() {
  const { name } = useCampaign();
  const giveUp = usePrompt("solo-campaign.give-up");
  const [asking, setAsking] = useState(false);
  if (asking && giveUp) {
    return (
      <>
        <div class="panel">
          <PromptView prompt={giveUp} />
        </div>
        <Button onClick={() => setAsking(false)}>{tr("Keep playing")}</Button>
      </>
    );
  }
  return (
    <>
      <h2>{tr("{campaign}, game {game}", { campaign: name, game: (useCareer().progress.won?.length ?? 0) + 1 })}</h2>
      <p class="muted">{tr("End the game with the points for any one of these, and do what it asks.")}</p>
      <Victories />
      <Arithmetic />
      <CallSign />
      {giveUp && (
        <Button look="quiet" onClick={() => setAsking(true)}>
          {tr("Give up this game")}
        </Button>
      )}
    </>
  );
}

function Lessons() {
  return (
    <>
      {useSection("lessons")?.map(({ headline, points }) => (
        <article key={headline} class="panel solo-lesson">
          <h2>{headline}</h2>
          <Bullets lines={points} />
        </article>
      ))}
    </>
  );
}

const TABS = {
  Play: ["play", Planets, tr("Play", { meaning: "the tab in which the game is played" })],
  Planets: ["planet", Planets, tr("Planets")],
  Goals: ["flag", Goals, tr("Goals")],
  Victory: ["trophy", Campaign, tr("Victory")],
  Rules: ["book", Lessons, tr("Rules")],
} as const;

function Tool({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="solo-tool" onClick={onClick}>
      <Icon name={icon} />
      <small>{label}</small>
    </button>
  );
}

function Header() {
  const link = useLink();
  const team = useTeams()(useSection("me")?.team) as TeamInfo;
  const turn = useSection("turn")?.number;
  const { turns } = useBook();
  const [muted, mute] = useState(!!browserStorage.get(MUTED));
  useEffect(() => {
    setMuted(muted);
    browserStorage.set(MUTED, muted ? "yes" : "");
  }, [muted]);
  useSound(turn, bell);
  const { points } = useCareer();
  return (
    <header class="row solo-head" style={teamStyle(team)}>
      <div class="grow">
        <TeamTag team={team} solid />
        <h1>{turn ? tr("Turn {turn} of {turns}", { turn, turns }) : tr("Get ready")}</h1>
      </div>
      {useSection("solo_can_take_back") && (
        <Tool icon="undo" label={tr("Undo")} onClick={() => link.request("solo_take_back", {}).catch(link.notify)} />
      )}
      <Tool icon={muted ? "mute" : "sound"} label={muted ? tr("Muted") : tr("Sound")} onClick={() => mute(!muted)} />
      <p class="solo-points">
        <b class="title" dir="ltr">
          {points}
        </b>
        <small>{tr("point", "points", { meaning: "under a score", count: points })}</small>
      </p>
    </header>
  );
}

function Game() {
  const [tab, setTab] = useState<keyof typeof TABS>("Play");
  const withGoals = useGoals().racers.length > 0;
  const markers = useSection("own_goals")?.markers;
  const names = (Object.keys(TABS) as (keyof typeof TABS)[]).filter((name) => withGoals || name !== "Goals");
  const [, Content, label] = TABS[tab];
  return (
    <main class="solo" data-tab={tab}>
      <Header />
      <Play />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section key={tab} class="stack solo-side" aria-label={label} tabIndex={0}>
        <Content />
      </section>
      <nav class="tabs">
        {names.map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            <Icon name={TABS[name][0]} />
            {TABS[name][2]}
            {name === "Goals" && !!markers && <b class="solo-count">{markers}</b>}
          </button>
        ))}
      </nav>
    </main>
  );
}

export function Page() {
  const choose = usePrompt("solo-campaign.choose");
  const { verdict } = useCareer();
  useEffect(() => enableSound(), []);
  if (verdict) return <Result verdict={verdict} />;
  return choose ? <Lobby prompt={choose} /> : <Game />;
}
