import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { TeamTag } from "../../shared/art/TeamTag";
import { usePrompt, usePrompts, useSection, useSetting, useTeams } from "../../shared/connection/seat";
import { OwnCard } from "../../shared/prompts/OwnCard";
import { PromptView } from "../../shared/prompts/PromptView";
import { Answer } from "../../shared/staff/Answer";
import { useScene } from "../../shared/theatre/timing";
import type { SeenCard, TeamInfo } from "../../shared/wire";
import { listed, tr } from "../../shared/words";
import { Claimants, GoalFace, isOpen, Marker, Meter, Racers, useGoals, useJustClaimed, WorldFace } from "./pieces";
import "./tablet.css";

const SETTLE = "goals.settle/";

const useOwnTeam = () => useSection("me")?.team;

/** With `bare`, before there is any progress to show. */
export function GoalList({ bare }: { bare?: boolean }) {
  const { goals, racers } = useGoals();
  const progress = useSection("own_goals")?.progress ?? [];
  const openFirst = goals.map((goal, at) => ({ goal, at })).sort((a, b) => +isOpen(b.goal) - +isOpen(a.goal));
  return (
    <div class="goal-grid">
      {openFirst.map(({ goal, at }) => (
        <GoalFace key={goal.name} goal={goal}>
          {!isOpen(goal) ? (
            <Claimants goal={goal} />
          ) : (
            !bare && (
              <>
                <Meter value={progress[at] ?? 0} of={goal.condition.need} label={goal.name} />
                {progress[at] === goal.condition.need && <b class="good">{tr("Met! The marker comes at the bell.")}</b>}
                {racers.length > 1 && <Racers at={at} />}
              </>
            )
          )}
        </GoalFace>
      ))}
    </div>
  );
}

export function JustClaimed() {
  const team = useOwnTeam() ?? "";
  const claimed = useJustClaimed();
  const ours = claimed.filter((goal) => goal.claimed_by?.includes(team));
  if (!ours.length) return null;
  return (
    <p class="row goals-cheer pop" role="status">
      <Marker />
      <span>
        <b class="title">
          {ours.length > 1
            ? tr("{count} marker for you!", "{count} markers for you!", { count: ours.length })
            : tr("A marker for you!")}
        </b>
        {listed(ours.map((goal) => goal.name))}
      </span>
    </p>
  );
}

function Claims() {
  return (
    <>
      <JustClaimed />
      <div class="goal-grid">
        {useJustClaimed().map((goal) => (
          <GoalFace key={goal.name} goal={goal}>
            <Claimants goal={goal} />
          </GoalFace>
        ))}
      </div>
    </>
  );
}

export function Markers() {
  const figures = useGoals();
  const { markers = 0, on_counter = 0 } = useSection("own_goals") ?? {};
  const [discount, takeBack] = [usePrompt("goals.discount"), usePrompt("goals.take-back")];
  const planets = usePrompts("custom").filter(({ key }) => key.startsWith(SETTLE));
  const names = useSetting().planets;
  const [chosen, choose] = useState("");
  const settling = planets.find(({ key }) => key === chosen);
  if (settling) {
    return (
      <section class="panel now stack">
        <PromptView prompt={settling} onDone={() => choose("")} />
        <Button look="quiet" onClick={() => choose("")} icon="back">
          {tr("Keep the marker")}
        </Button>
      </section>
    );
  }
  return (
    <section class="panel stack goals-purse" aria-label={tr("Your markers")}>
      <div class="row wrap">
        <h2 class="label">{markers ? tr("Your markers") : tr("No markers in hand")}</h2>
        <span class="goals-hand" role="img" aria-label={tr("{markers} in hand", { markers })}>
          {Array.from({ length: markers }, (_, at) => (
            <Marker key={at} />
          ))}
        </span>
      </div>
      <p class="muted">
        {tr("Each one you keep scores {score}.", { meaning: "goal markers", score: figures.marker_score })}{" "}
        {figures.marker_bonus > 0 &&
          tr("In a fight you can spend one for +{bonus}, before the roll.", {
            meaning: "goal markers",
            bonus: figures.marker_bonus,
          })}
      </p>
      {takeBack && (
        <p class="row wrap good" role="status">
          <b class="grow">
            {tr("{discount} off your next purchase", { discount: on_counter * figures.marker_discount })}
          </b>
          <Answer to={takeBack.key} />
        </p>
      )}
      {discount && <Answer to={discount.key} />}
      {planets.length > 0 && (
        <div class="prompt-chips">
          <b class="goals-settle">
            {discount
              ? tr("Or add {stickers} to a home planet:", { stickers: figures.marker_stickers })
              : tr("Add {stickers} to a home planet:", { stickers: figures.marker_stickers })}
          </b>
          {planets.map(({ key, title }) => (
            <Button key={key} aria-label={title} data-opens={key} onClick={() => choose(key)}>
              <bdi class="clip">{names[Number(key.slice(SETTLE.length))]?.name}</bdi>
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}

export function SpyReports({ reports }: { reports: readonly SeenCard[] }) {
  const owners = useSection("board")?.owners ?? [];
  const teamOf = useTeams();
  if (!reports.length) return null;
  return (
    <>
      <h2 class="label">{tr("Enemy cards you have seen")}</h2>
      <div class="card-grid">
        {reports.map(({ planet, strengths, turn }) => (
          <OwnCard
            key={planet}
            planet={planet}
            card={strengths}
            note={
              <span class="goals-seen">
                <TeamTag team={teamOf(owners[planet]) as TeamInfo} />
                <span>{tr("in turn {turn}", { meaning: "when a card was seen", turn })}</span>
              </span>
            }
          />
        ))}
      </div>
    </>
  );
}

export function OwnWorld() {
  const team = useOwnTeam();
  const world = useGoals().worlds.find((card) => card.team === team);
  return world ? <WorldFace world={world} /> : null;
}

function RivalWorlds() {
  const team = useOwnTeam();
  const rivals = useGoals().worlds.filter((world) => world.team !== team);
  if (!rivals.length) return null;
  return (
    <>
      <h2 class="label">{tr("Your rivals’ home worlds")}</h2>
      <div class="goal-grid">
        {rivals.map((world) => (
          <WorldFace key={world.team} world={world} named />
        ))}
      </div>
    </>
  );
}

export function GoalsTab() {
  const { goals, racers } = useGoals();
  const reports = useSection("spy_reports") ?? [];
  return (
    <div class="stack goals-tab">
      {goals.length ? <Markers /> : <p class="muted">{tr("The goals have not been dealt.")}</p>}
      <GoalList />
      {goals.some((goal) => isOpen(goal) && !goal.live) && racers.length > 1 && (
        <p class="muted">
          {tr("Your own bar is up to date. The teams’ figures beneath it may be from the last bell.")}
        </p>
      )}
      <OwnWorld />
      <SpyReports reports={reports} />
      <RivalWorlds />
    </div>
  );
}

export function Tablet() {
  const { step } = useScene();
  if (step === "dealt") return <GoalList bare />;
  if (step === "founded")
    return (
      <>
        <OwnWorld />
        <RivalWorlds />
      </>
    );
  return step === "claimed" ? <Claims /> : null;
}
