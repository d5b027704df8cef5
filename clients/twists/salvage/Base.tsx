// Between sectors: the galaxy, the hangar and the rules card.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { Icon } from "../../shared/art/Icon";
import { chime, launch, play } from "../../shared/art/sound";
import { useLink, usePrompt, useSection } from "../../shared/connection/seat";
import { tr } from "../../shared/words";
import { GalaxyMap } from "./GalaxyMap";
import { Legend } from "./meanings";
import { boostWords, Credits, Face, PieceRow, RulesCard } from "./parts";
import { Asteroid, Credit, Glyph, Missile, Shield, Ship } from "./sprites";
import { optionsOf, type Pilot } from "./types";

function Chart({ pilot }: { pilot: Pilot }) {
  const link = useLink();
  const prompt = usePrompt("salvage.launch");
  const home = usePrompt("salvage.home");
  const [picked, setPicked] = useState("");
  const options = optionsOf(prompt);
  const chosen = options.find(({ id }) => id === picked) ?? options[0];
  const boost = boostWords(pilot.boost);
  return (
    <>
      <PieceRow />
      <div class="sv-canvas">
        <GalaxyMap options={options} selected={chosen?.id} onPick={setPicked} />
      </div>
      {!home && (
        <p class="sv-note muted">
          {boost ? tr("Next flight: {changes}", { changes: boost }) : tr("Fly all the sectors round a purple piece.")}
        </p>
      )}
      {home && (
        <Button look="now" onClick={() => link.answer(home, true)}>
          {tr("The drive is whole. Warp home!")}
        </Button>
      )}
      {prompt && chosen && (
        <Button
          look={home ? "" : "now"}
          onClick={async () => (await link.answer(prompt, chosen.id)) && play(launch())}
          icon="rocket"
        >
          {chosen.label}: {chosen.detail}
        </Button>
      )}
    </>
  );
}

const WARES: Record<string, JSX.Element> = {
  sticker: <circle r="24" fill="#5fe39a" stroke="#fff" stroke-width="5" />,
  shields: <Shield />,
  missiles: <Missile />,
  range: (
    <path d="M0-38v22M0 16v22M-38 0h22M16 0h22M0-26a26 26 0 1 0 .1 0" fill="none" stroke="#ff8591" stroke-width="6" />
  ),
  "double-shot": (
    <>
      <g transform="translate(-12 -10)">
        <Missile />
      </g>
      <g transform="translate(12 10)">
        <Missile />
      </g>
    </>
  ),
  "battering-ram": <Asteroid />,
  "nav-control": <Ship />,
  rank: (
    <path d="m-24-6 24-18 24 18m-48 18 24-18 24 18m-48 18 24-18 24 18" fill="none" stroke="#f5b83d" stroke-width="9" />
  ),
};

export const Record = ({ pilot: { badge } }: { pilot: Pilot }) => (
  <p class="sv-note muted">
    {[
      tr("{count} win", "{count} wins", { count: badge.wins }),
      tr("{count} star", "{count} stars", { count: badge.stars }),
      tr("{count} blasted", "{count} blasted", { meaning: "enemies", count: badge.blasted }),
      tr("{count} ship lost", "{count} ships lost", { count: badge.ships_lost }),
    ].join(" · ")}
  </p>
);

function Hangar({ pilot }: { pilot: Pilot }) {
  const link = useLink();
  const prompt = usePrompt("salvage.buy");
  return (
    <div class="sv-scroll" tabindex={0}>
      <ul class="rows">
        {pilot.shelves.map(({ id, name, detail, owned, tiers, price }) => (
          <li key={id} class="sv-ware">
            <Glyph>{WARES[id]}</Glyph>
            <div class="grow">
              <b>{name}</b>{" "}
              <span class="sv-tiers" role="img" aria-label={tr("{owned} of {all}", { owned, all: tiers })}>
                {Array.from({ length: tiers }, (_, tier) => (
                  <i key={tier} class={tier < owned ? "sv-owned" : undefined} />
                ))}
              </span>
              <p class="muted">{detail}</p>
            </div>
            {price === undefined ? (
              <b class="good">{tr("Full", { meaning: "no more can be bought" })}</b>
            ) : (
              <Button
                aria-label={tr("Buy {upgrade} for {count} credit", "Buy {upgrade} for {count} credits", {
                  upgrade: name,
                  count: price,
                })}
                disabled={!optionsOf(prompt).some((option) => option.id === id)}
                onClick={async () => prompt && (await link.answer(prompt, id)) && play(chime())}
              >
                <Glyph>
                  <Credit />
                </Glyph>
                {price}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Record pilot={pilot} />
    </div>
  );
}

function Help({ onDone }: { onDone: () => void }) {
  return (
    <div class="sv-scroll stack">
      <RulesCard />
      <Legend />
      <p>{tr("A win earns a star, one more if you lost no shield, and one if you picked up a credit.")}</p>
      <p class="sv-note muted">{tr("Galaxy number {number}", { number: useSection("salvage_galaxy")?.number })}</p>
      <Button look="now" onClick={onDone}>
        {tr("Got it")}
      </Button>
    </div>
  );
}

const TABS = [
  ["galaxy", "map", tr("Galaxy")],
  ["hangar", "tool", tr("Hangar")],
  ["rules", "book", tr("Rules")],
] as const;

/** `children` are the device's own switches. */
export function Base({ pilot, children }: { pilot: Pilot; children: ComponentChildren }) {
  const [tab, setTab] = useState<string>("galaxy");
  const canBuy = !!usePrompt("salvage.buy");
  const { who, rank } = pilot.badge;
  return (
    <div class="stack sv-sheet">
      <header class="row sv-gauges">
        <span class="sv-portrait">
          <Face who={who} />
        </span>
        <h1 class="grow clip">
          <small class="label">{rank}</small>
          <bdi>{who.name}</bdi>
        </h1>
        <Credits count={pilot.credits} />
        {children}
      </header>
      {tab === "galaxy" && <Chart pilot={pilot} />}
      {tab === "hangar" && <Hangar pilot={pilot} />}
      {tab === "rules" && <Help onDone={() => setTab("galaxy")} />}
      <nav class="tabs">
        {TABS.map(([name, icon, label]) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            <Icon name={icon} /> {label}
            {name === "hangar" && canBuy && <i class="sv-dot" />}
          </button>
        ))}
      </nav>
    </div>
  );
}
