import { useState } from "preact/hooks";
import { Icon } from "../../shared/art/Icon";
import { PromptView } from "../../shared/prompts/PromptView";
import { useLink, usePrompt, useSection, useWatch } from "../../shared/seat";
import { useScene } from "../../shared/theatre/timing";
import type { Bridge, ConvoyView, CrystalHaul, Freighter, Prompt, RushView } from "../../shared/wire";
import { CrystalIcon, FreighterShape } from "./art";

const SHORTAGES = { labs: "labs", crew: "crew", transporters: "transporters", hold: "room" };

const stickersText = (count: number) => `${count} ${count === 1 ? "sticker" : "stickers"}`;

function PickConvoy({ ready, own }: { ready: Prompt; own: Prompt }) {
  const [designing, setDesigning] = useState(false);
  const prompt = designing ? own : ready;
  return (
    <>
      <PromptView key={prompt.key} prompt={prompt} onDone={() => setDesigning(false)} />
      <button
        type="button"
        class="button quiet"
        data-opens={(designing ? ready : own).key}
        onClick={() => setDesigning(!designing)}
      >
        <Icon name={designing ? "back" : "tool"} /> {(designing ? ready : own).title}
      </button>
    </>
  );
}

/** The attributes of a button that answers a confirmation with one tap, and is dead without one. */
function useTap(key: string) {
  const link = useLink();
  const prompt = usePrompt(key);
  const sending = useWatch(() => link.isSending(key));
  const onClick = () => prompt && link.answer(prompt, true);
  return { "data-tap": key, "aria-busy": sending, disabled: !prompt || sending, onClick };
}

function Ship({ ship, number, view }: { ship: Freighter; number: number; view: RushView }) {
  const tap = useTap(`crystal-rush.launch-${number}`);
  const { cargo = 0, distance = 0, launched, room, size } = ship;
  const toGo = view.ticks_to_safety - distance / view.speed;
  return (
    <button type="button" class={launched ? "button rush-ship gone" : "button rush-ship"} {...tap}>
      <i style={{ height: `${(cargo / room) * 100}%` }} />
      <svg viewBox="-54 -26 108 52" role="img" aria-label={`A ${size} freighter`}>
        <FreighterShape large={size === "large"} />
      </svg>
      <b>{cargo === room && !launched ? "Full" : cargo}</b>
      <small class={toGo > 0 ? undefined : "good"}>{!launched ? "Launch" : toGo > 0 ? `${toGo} to go` : "Safe"}</small>
    </button>
  );
}

function Controls({ view, convoy, bridge }: { view: RushView; convoy: ConvoyView; bridge: Bridge }) {
  const [all, stay] = [useTap("crystal-rush.launch-all"), useTap("crystal-rush.stay")];
  const isDigging = convoy.ships.some(({ launched }) => !launched);
  const { gauge } = view;
  return (
    <div class="prompt rush-controls">
      <p class="rush-takings">
        <span class="title">
          <CrystalIcon /> {convoy.crystals}
        </span>
        <span>
          <b>Worth {stickersText(bridge.stickers)}</b>
          <small class="muted">
            {isDigging
              ? `Next tick +${bridge.next_lift}, ${bridge.stickers_next > bridge.stickers ? `worth ${bridge.stickers_next}` : `short of ${SHORTAGES[bridge.short_of]}`}`
              : "If every ship gets clear"}
          </small>
        </span>
      </p>
      <div class="rush-meter">
        <i style={{ width: `${Math.min(100, (bridge.guess / gauge.most) * 100)}%` }} />
        <b>{`Pressure about ${bridge.guess} of ${gauge.least}${gauge.most > gauge.least ? " or more" : ""}`}</b>
      </div>
      <p class="rush-cards">
        <span class="muted">Secret cards: {bridge.total}</span>
        {bridge.cards.slice(-6).map((card, at, shown) => (
          <b key={bridge.cards.length - shown.length + at} class="pop">
            {card}
          </b>
        ))}
      </p>
      <div class="rush-ships">
        {convoy.ships.map((ship, number) => (
          <Ship key={number} {...{ ship, number, view }} />
        ))}
      </div>
      {isDigging && (
        <div class="prompt-foot">
          <button type="button" class="button quiet" {...stay}>
            {convoy.autopilot ? "Turn off autopilot" : "Keep digging"}
          </button>
          <button type="button" class={bridge.stickers ? "button now" : "button rush-early"} {...all}>
            <Icon name="rocket" /> Launch all
          </button>
        </div>
      )}
    </div>
  );
}

function Outcome({ haul }: { haul: CrystalHaul }) {
  return (
    <div class="rush-outcome pop">
      <h2>{haul.band}</h2>
      <p>
        <CrystalIcon /> {haul.saved} saved, less {haul.cost} for the convoy
      </p>
      <p class="title highlight">{stickersText(haul.stickers)}</p>
    </div>
  );
}

export function Tablet() {
  const view = useSection("crystal_rush");
  const bridge = useSection("crystal_bridge");
  const team = useSection("me")?.team;
  const { step } = useScene();
  const [ready, own] = [usePrompt("crystal-rush.convoy"), usePrompt("crystal-rush.own-convoy")];
  const convoy = view?.convoys.find((other) => other.team === team);
  const haul = view?.hauls.find((other) => other.team === team);
  if (ready && own) return <PickConvoy ready={ready} own={own} />;
  if (!view || !convoy?.ships.length) return null;
  if (bridge) return <Controls {...{ view, convoy, bridge }} />;
  if (haul) return <Outcome haul={haul} />;
  if (step === "ready") {
    return (
      <div class="rush-ships">
        {convoy.ships.map((ship, number) => (
          <Ship key={number} {...{ ship, number, view }} />
        ))}
      </div>
    );
  }
  const lost = convoy.ships.reduce((total, ship) => total + (ship.lost ?? 0), 0);
  return (
    <div class="rush-outcome">
      <p class="title">
        <CrystalIcon /> {convoy.crystals}
      </p>
      <p class={lost ? "danger" : "good"}>{lost ? `The blast took ${lost} of your crystals.` : "You lost nothing."}</p>
    </div>
  );
}
