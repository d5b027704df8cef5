import "./tablet.css";
import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { Put } from "../../shared/art/stagecraft";
import { useLink, usePrompt, useSection, useWatch } from "../../shared/connection/seat";
import { PromptView } from "../../shared/prompts/PromptView";
import { useScene } from "../../shared/theatre/timing";
import { Vignette } from "../../shared/theatre/Vignette";
import type { ConvoyView, CrystalHaul, Freighter, OwnRush, Prompt, RushView } from "../../shared/wire";
import { tr } from "../../shared/words";
import { CrystalIcon, Debris, DoomedPlanet, FreighterShape } from "./art";

function nextTick({ next_lift: crystals, short_of, stickers, stickers_next }: OwnRush): string {
  if (stickers_next > stickers)
    return tr("Next tick +{crystals}, worth {stickers}", { crystals, stickers: stickers_next });
  return {
    labs: tr("Next tick +{crystals}, short of labs", { crystals }),
    crew: tr("Next tick +{crystals}, short of crew", { crystals }),
    transporters: tr("Next tick +{crystals}, short of transporters", { crystals }),
    hold: tr("Next tick +{crystals}, short of room", { crystals }),
  }[short_of];
}

/** More ships than this get smaller buttons, so that a phone shows them all. */
const ROOMY_CONVOY = 9;

function PickConvoy({ ready, own }: { ready: Prompt; own: Prompt }) {
  const [designing, setDesigning] = useState(false);
  const prompt = designing ? own : ready;
  return (
    <>
      <PromptView key={prompt.key} prompt={prompt} onDone={() => setDesigning(false)} />
      <Button
        look="quiet"
        data-opens={(designing ? ready : own).key}
        onClick={() => setDesigning(!designing)}
        icon={designing ? "back" : "tool"}
      >
        {designing ? tr("Ready-made convoys") : own.title}
      </Button>
    </>
  );
}

/** The attributes of a button that answers a confirmation with one tap, and is dead without one. */
function useTap(key: Prompt["key"]) {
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
    <Button look={launched ? "rush-ship gone" : "rush-ship"} {...tap}>
      <i style={{ height: `${(cargo / room) * 100}%` }} />
      <svg
        viewBox="-54 -26 108 52"
        role="img"
        aria-label={size === "large" ? tr("A large freighter") : tr("A small freighter")}
      >
        <FreighterShape large={size === "large"} />
      </svg>
      <b>{cargo === room && !launched ? tr("Full", { meaning: "a ship’s hold" }) : cargo}</b>
      <small class={toGo > 0 ? undefined : "good"}>
        {!launched
          ? tr("Launch", { meaning: "to take off" })
          : toGo > 0
            ? tr("{count} to go", "{count} to go", { meaning: "ticks", count: toGo })
            : tr("Safe", { meaning: "a ship is out of danger" })}
      </small>
    </Button>
  );
}

function Ships({ view, convoy: { ships } }: { view: RushView; convoy: ConvoyView }) {
  return (
    <div class={ships.length > ROOMY_CONVOY ? "rush-ships crowded" : "rush-ships"}>
      {ships.map((ship, number) => (
        <Ship key={number} {...{ ship, number, view }} />
      ))}
    </div>
  );
}

function Meter({
  view: { gauge, ticks_to_safety },
  bridge,
  isDigging,
}: {
  view: RushView;
  bridge: OwnRush;
  isDigging: boolean;
}) {
  const [soonest = 0, latest = 0] = bridge.ticks_left;
  return (
    <div class="rush-meter">
      <i style={{ width: `${Math.min(100, (bridge.guess / gauge.most) * 100)}%` }} />
      <b class={isDigging && soonest <= ticks_to_safety ? "danger" : undefined}>
        {latest > soonest
          ? tr("Boom in about {soonest} to {latest} ticks", { soonest, latest })
          : tr("Boom in about {count} tick", "Boom in about {count} ticks", { count: latest })}
      </b>
      {isDigging && <small class="muted">{tr("You need {ticks} to get clear.", { ticks: ticks_to_safety })}</small>}
    </div>
  );
}

function Controls({ view, convoy, bridge }: { view: RushView; convoy: ConvoyView; bridge: OwnRush }) {
  const [all, stay] = [useTap("crystal-rush.launch-all"), useTap("crystal-rush.stay")];
  const isDigging = convoy.ships.some(({ launched }) => !launched);
  return (
    <div class="prompt rush-controls">
      <p class="row rush-takings">
        <span class="title">
          <CrystalIcon /> {convoy.crystals}
        </span>
        <span>
          <b>{tr("Worth {count} sticker", "Worth {count} stickers", { count: bridge.stickers })}</b>
          <small class="muted">{isDigging ? nextTick(bridge) : tr("If every ship gets clear")}</small>
        </span>
      </p>
      <Meter {...{ view, bridge, isDigging }} />
      <p class="row rush-cards">
        <span class="muted">{tr("Secret cards: {total}", { total: bridge.total })}</span>
        {bridge.cards.slice(-6).map((card, at, shown) => (
          <b key={bridge.cards.length - shown.length + at} class="pop">
            {card}
          </b>
        ))}
      </p>
      <Ships {...{ view, convoy }} />
      {isDigging && (
        <div class="prompt-foot">
          <Button look="quiet" {...stay}>
            {convoy.autopilot ? tr("Turn off autopilot") : tr("Keep digging")}
          </Button>
          <Button look={bridge.stickers ? "now" : "rush-early"} {...all} icon="rocket">
            {tr("Launch all", { meaning: "to take off" })}
          </Button>
        </div>
      )}
    </div>
  );
}

function Outcome({ haul }: { haul: CrystalHaul }) {
  return (
    <div class="rush-outcome panel selected pop">
      <p class="label">{tr("Your haul")}</p>
      <h2>{haul.band}</h2>
      <p>
        <CrystalIcon />{" "}
        {tr("{count} saved, less {cost} for the convoy", "{count} saved, less {cost} for the convoy", {
          meaning: "crystals",
          count: haul.saved,
          cost: haul.cost,
        })}
      </p>
      <p class="title highlight">{tr("{count} sticker", "{count} stickers", { count: haul.stickers })}</p>
    </div>
  );
}

function Aftermath({ convoy, exploded }: { convoy: ConvoyView; exploded: boolean }) {
  const lost = convoy.ships.reduce((total, ship) => total + (ship.lost ?? 0), 0);
  return (
    <div class="rush-outcome panel">
      <Vignette>
        <Put scale={0.27}>{exploded ? <Debris /> : <DoomedPlanet strain={0.6} />}</Put>
        <Put x={lost ? 110 : 210} scale={1.3} turn={lost ? 24 : 0}>
          <FreighterShape large burning={!lost} />
        </Put>
      </Vignette>
      <p class="title">
        <CrystalIcon /> {convoy.crystals}
      </p>
      <b class={lost ? "danger" : "good"}>
        {lost ? tr("The blast took {lost} of your crystals.", { lost }) : tr("You lost nothing!")}
      </b>
    </div>
  );
}

function Approach() {
  return (
    <Vignette>
      <Put x={90} scale={0.24}>
        <DoomedPlanet strain={0.35} />
      </Put>
      <Put x={-110} scale={1.4} move="rush-arrive">
        <FreighterShape large burning />
      </Put>
    </Vignette>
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
  if (!view || !convoy?.ships.length) return <Approach />;
  if (bridge) return <Controls {...{ view, convoy, bridge }} />;
  if (haul) return <Outcome haul={haul} />;
  if (step === "ready") return <Ships {...{ view, convoy }} />;
  return <Aftermath convoy={convoy} exploded={view.dice.length > 0} />;
}
