import "../shared/handheld/frame.css";
import "../shared/prompts/prompts.css";
import "./station.css";
import { useState } from "preact/hooks";
import { Icon } from "../shared/art/Icon";
import { usePrompts, useSection, useSetting } from "../shared/connection/seat";
import { Frame, isRoomy, Pane, RoomAnnouncement, type Tab, TabBar, TurnClock } from "../shared/handheld/frame";
import { PromptView } from "../shared/prompts/PromptView";
import { tr } from "../shared/words";
import { Counter } from "./Counter";
import { Flagships } from "./Flagships";
import { Gallery } from "./Gallery";
import { CounterSales, Orders, RecentPrices, Stock } from "./lists";

const DOORS = {
  "not-yet": tr("Not open yet"),
  open: tr("Open", { meaning: "the Station is open" }),
  "last-orders": tr("Last orders"),
  closing: tr("Closing", { meaning: "the Station is closing" }),
  shut: tr("Shut", { meaning: "the Station is shut" }),
};

function KeeperLine() {
  const line = useSection("keeper_line");
  if (!line) return null;
  return (
    <p key={line} class="row keeper-line rise" role="status">
      <Icon name="speech" />
      <span class="unseen">{tr("Your line:")}</span>
      <bdi>{line}</bdi>
    </p>
  );
}

function Body({ roomy }: { roomy: boolean }) {
  const [chosen, choose] = useState("");
  const asked = usePrompts("main");
  const waiting = (useSection("queue")?.length ?? 0) + asked.length;
  const { paper } = useSetting();
  const orders: Tab = {
    id: "orders",
    label: tr("Orders", { meaning: "materials that teams have ordered" }),
    icon: "bell",
    badge: waiting,
    opens: asked.map(({ key }) => key),
  };
  const flagships = useSection("flagships");
  const tabs: Tab[] = [
    ...(flagships ? [{ id: "flagships", label: tr("Flagships"), icon: "rocket" } as const] : []),
    ...(roomy
      ? []
      : [{ id: "counter", label: tr("Counter", { meaning: "the Station's shop counter" }), icon: "station" } as const]),
    ...(paper && !asked.length ? [] : [orders]),
    ...(paper
      ? []
      : [{ id: "stock", label: tr("Stock", { meaning: "the Station's materials" }), icon: "tool" } as const]),
    { id: "gallery", label: tr("Gallery"), icon: "camera" },
  ];
  const { id, label } = tabs.find((tab) => tab.id === chosen) ?? (tabs[0] as Tab);
  return (
    <main class="handheld-body">
      <Counter hidden={!roomy && id !== "counter"} />
      {id !== "counter" && (
        <Pane key={id} name={label} look="panel keeper-lists">
          {id === "orders" && asked.map((prompt) => <PromptView key={prompt.key} prompt={prompt} />)}
          {id === "orders" && !paper && <Orders />}
          {id === "orders" && !paper && <RecentPrices />}
          {id === "orders" && !paper && <CounterSales />}
          {id === "flagships" && <p>{tr("Visit each team, and photograph its flagship with no faces.")}</p>}
          {id === "flagships" && <Flagships />}
          {id === "stock" && <Stock />}
          {id === "gallery" && <Gallery />}
        </Pane>
      )}
      <TabBar tabs={tabs} shown={id} onPick={choose} />
    </main>
  );
}

/** Fills its parent. */
export function StationScreen() {
  const doors = useSection("doors") ?? "not-yet";
  return (
    <Frame look="keeper-screen">
      {(shape) => (
        <div class="handheld-page">
          <header>
            <div class="handheld-head">
              <h1>{tr("Station")}</h1>
              <b class={doors === "open" ? "good" : "warn"}>{DOORS[doors]}</b>
              <TurnClock />
            </div>
            <RoomAnnouncement />
            <KeeperLine />
          </header>
          <Body roomy={isRoomy(shape)} />
        </div>
      )}
    </Frame>
  );
}
