// The yellow panel: the one thing to do now.
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { Icon } from "../shared/art/Icon";
import { Station } from "../shared/art/Station";
import { TeamTag } from "../shared/art/TeamTag";
import { usePrompt, useSection, useTeams, useWatch } from "../shared/connection/seat";
import { useTwists } from "../shared/connection/twists";
import { Pane } from "../shared/handheld/frame";
import { Jobs } from "../shared/pieces/Jobs";
import { Countdown } from "../shared/prompts/Countdown";
import { PromptView } from "../shared/prompts/PromptView";
import type { DuelPhase } from "../shared/theatre/duel";
import { useScene } from "../shared/theatre/timing";
import type { TeamStatus } from "../shared/wire";
import { tr } from "../shared/words";
import type { Item } from "./agenda";
import { Briefing } from "./Briefing";
import { Fight } from "./Fight";
import { News } from "./News";
import { Standings } from "./Standings";
import { ORDER } from "./StationTab";
import { Suspense } from "./Suspense";

const CARDS_IN_SIGHT = 6;
const STATUS: Record<TeamStatus["status"], string> = {
  planning: tr("Thinking…"),
  ready: tr("Ready"),
  called: tr("Now", { meaning: "a team whose go it is" }),
  done: tr("Done"),
};

/** It is only scenery, so it is fetched after the first paint, and a tablet that loses Wi-Fi plays on without it. */
function useHomeland(): ComponentType | undefined {
  const [art, setArt] = useState<{ Homeland: ComponentType }>();
  const epoch = useWatch((link) => link.epoch);
  useEffect(() => void import("./Homeland").then(setArt, () => {}), [epoch]);
  return art?.Homeland;
}

function OrderOfPlay() {
  const places = useSection("order_of_play");
  const ours = useSection("me")?.team;
  const teamOf = useTeams();
  if (!places) return null;
  return (
    <ol class="team-list" aria-label={tr("Order of play")}>
      {places.map(({ team: id, status }) => {
        const team = teamOf(id);
        return (
          <li key={id} class={id === ours ? "ours" : undefined}>
            <span class="grow">{team && <TeamTag team={team} />}</span>
            <span class={status === "called" ? "highlight" : "muted"}>{STATUS[status]}</span>
          </li>
        );
      })}
    </ol>
  );
}

function Heading({ look, timed }: { look: string; timed: boolean }) {
  const { headline, ends_at } = useScene();
  if (useSection("suspense")) return null;
  return (
    <p class="row team-scene">
      <span class={`grow ${look}`}>{headline}</span>
      {timed && <Countdown endsAt={ends_at} />}
    </p>
  );
}

function Task() {
  const task = useSection("task");
  return task ? <p class="team-task">{task}</p> : null;
}

function Points() {
  const { points } = useScene();
  if (!points) return null;
  return (
    <ol class="bullets team-points">
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ol>
  );
}

function SceneWords({ phase }: { phase: DuelPhase }) {
  const { stage, step, caption, ends_at } = useScene();
  const practice = useSection("practice");
  // The caption of a step that asks the teams something is no use to one that has nothing left to answer.
  const asks = !!useSection("waiting")?.length || ends_at !== undefined;
  const held = useSection("suspense");
  if (stage === "opening" && step === "briefing") return <Briefing />;
  if (practice) return <Fight duel={practice} phase={phase} />;
  return (
    <>
      {caption && !asks && !held && <p class="team-caption">{caption}</p>}
      <Points />
    </>
  );
}

function Shop({ onOpen }: { onOpen(): void }) {
  if (!usePrompt(ORDER)) return null;
  return (
    <Button look="team-shop" onClick={onOpen}>
      <svg viewBox="-160 -105 320 200" aria-hidden="true">
        <Station />
      </svg>
      {tr("Order materials")}
    </Button>
  );
}

interface Props {
  items: Item[];
  item: Item;
  phase: DuelPhase;
  /** The planet cards and the news have a pane of their own. */
  roomy: boolean;
  /** Brings the planet cards back, when that pane shows something else. */
  showCards?: () => void;
  showStation?: () => void;
  onPick(id: string): void;
}

export function NowPanel({ items, item, phase, roomy, showCards, showStation, onPick }: Props) {
  const { stage } = useScene();
  const fight = useSection("fight");
  const team = useSection("me")?.team ?? "";
  const twists = useTwists();
  const Tablet = twists[stage]?.Tablet;
  const { kind, prompt, staged, due } = item;
  const others = items.filter((other) => other !== item);
  // A twist that draws its own questions needs the room, and says what to do itself.
  const waiting = !item.keys.length;
  const cards = useSection("hand")?.cards.length ?? 0;
  const newsInSight = roomy && !showCards && cards < CARDS_IN_SIGHT;
  // On a phone the stickers to be tapped need the room that a twist's picture would take.
  const crowded = !roomy && prompt?.ask.kind === "spread";
  const idle = kind === "scene" && !Tablet;
  const held = useSection("suspense");
  const Homeland = useHomeland();
  return (
    <div class="stack team-now">
      <Pane key={item.id} name={tr("What to do now")} look={due ? "panel now" : "panel"}>
        {prompt?.deadline === undefined &&
          Object.entries(twists).map(([name, { Notice }]) => Notice && <Notice key={name} />)}
        {kind === "scene" && <Heading look={waiting ? "title" : "label"} timed />}
        {kind === "prompt" && (staged || stage === "opening") && (
          <Heading look="label" timed={prompt?.deadline === undefined} />
        )}
        {kind === "fight" && fight && <Fight duel={fight} phase={phase} />}
        {waiting && (held ? <Suspense /> : <Task />)}
        {kind === "scene" && waiting && <SceneWords phase={phase} />}
        {staged && Tablet && !held && !crowded && <Tablet />}
        {kind === "scene" && !waiting && <Points />}
        {kind === "scene" && <Standings />}
        {!prompt && <OrderOfPlay />}
        {kind === "scene" && (waiting || held) && Homeland && <Homeland />}
        {(waiting || (kind === "prompt" && staged)) && <Jobs team={team} />}
        {idle && !newsInSight && <News latest />}
        {kind === "scene" && waiting && !held && showStation && <Shop onOpen={showStation} />}
        {prompt?.ask.kind === "spread" && showCards && (
          <Button data-shows-cards onClick={showCards} icon="planet">
            {tr("Show our planets")}
          </Button>
        )}
        {prompt && <PromptView key={prompt.key} prompt={prompt} cardsElsewhere={roomy} />}
      </Pane>
      {others.length > 0 && (
        <div class="team-also">
          {others.map((other) => (
            <Button
              key={other.id}
              look={other.due ? "selected" : ""}
              data-opens={other.keys.join(" ")}
              onClick={() => onPick(other.id)}
              icon={other.icon}
            >
              <span class="clip">{other.label}</span>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/** On a phone's other tabs: what the yellow panel is waiting for, one tap away. */
export function Reminder({ item, onOpen }: { item: Item; onOpen(): void }) {
  const task = useSection("task");
  const { ends_at } = useScene();
  const held = useSection("suspense");
  return (
    <Button look={item.due ? "team-reminder due" : "quiet team-reminder"} onClick={onOpen}>
      <span class="grow">{item.due ? item.prompt?.title || item.label : held ? <Suspense /> : task || item.label}</span>
      {item.due && <Countdown endsAt={item.prompt?.deadline ?? (item.staged ? ends_at : undefined)} />}
      <Icon name="next" />
    </Button>
  );
}
