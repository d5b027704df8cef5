// The hunt on the big screen.

import { useState } from "preact/hooks";
import { Station } from "../../shared/art/Station";
import { fanfare } from "../../shared/art/sound";
import { Put } from "../../shared/art/stagecraft";
import { Hit, Shot } from "../../shared/battle/Forces";
import { Flyer, Light, NearPlanet, Sprite, Streaks, Vista } from "../../shared/battle/Vista";
import { useSection } from "../../shared/connection/seat";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene, useSound } from "../../shared/theatre/timing";
import { tr } from "../../shared/words";
import { at, Board, Landing, Sights } from "./Board";
import { GalaxyMap } from "./GalaxyMap";
import { MEANINGS } from "./meanings";
import { NamedPiece } from "./parts";
import { Aces } from "./Staff";
import { DrivePiece, Glyph, THINGS } from "./sprites";

// A picture for the rules card: a ship with a 2 to fly, and an enemy three hexes off.
const LESSON = {
  board: "W.........M..c...........E...s...........A........m..W.........",
  ship: 45,
  lines: [6, 27, 55, 58, 21, 3].map((end): [number, number] => [25, end]),
  dangers: { 32: 10, 58: 3 } as Record<number, number>,
  mined: [10, 3, 4, 9, 11, 17, 18],
};

const Lesson = () => (
  <Board picture={LESSON}>
    {[32, 47, 60, 58, 43, 30].map((place) => (
      <g key={place} transform={at(place)}>
        <Landing danger={LESSON.dangers[place] ?? 0} />
      </g>
    ))}
    <g transform={at(25)}>
      <Sights needed={3} enemy />
    </g>
  </Board>
);

const Key = ({ things }: { things: string }) => (
  <ul class="sv-key">
    {[...things].map((letter) => (
      <li key={letter}>
        <Glyph>{THINGS[letter]?.()}</Glyph>
        {MEANINGS[letter]?.[1]}
      </li>
    ))}
  </ul>
);

const DRIVE_LIGHT = "#5ff2f0";
const TARGET = { x: 16, y: 0 };

function Strike() {
  const pieces = useSection("salvage_galaxy")?.pieces ?? [];
  const finds = useSection("salvage")?.finds ?? [];
  return (
    <Vista>
      <Streaks colour={DRIVE_LIGHT} />
      <Sprite {...TARGET} size={12} turn={-12} move="float">
        <Light r={190} colour="#ff2d55" />
        <Station />
      </Sprite>
      {pieces.map(({ name }, index) => {
        const found = finds.some(({ piece }) => piece === name);
        const near = (index + 0.5) / pieces.length;
        const from = { x: index % 2 ? -19 : -8, y: near * 24 - 12 };
        const to = { x: TARGET.x - 4, y: from.y * 0.4 };
        const lands = 1.4 + index * 0.45;
        return (
          <div key={name}>
            {found && <Shot {...{ from, to, lands }} colour={DRIVE_LIGHT} strength={0} />}
            <Sprite {...from} size={6 + near * 4} move="swoops float" delay={index * 0.1}>
              <g opacity={found ? 1 : 0.4}>
                {found && <Flyer colour={DRIVE_LIGHT} strength={0} />}
                <Put x={found ? -10 : 0} scale={0.7}>
                  <DrivePiece index={index} found={found} />
                </Put>
              </g>
            </Sprite>
            {found && <Hit {...to} at={lands} size={2} />}
          </div>
        );
      })}
    </Vista>
  );
}

export function Stage() {
  const { step } = useScene();
  const pilots = useSection("salvage_squadron")?.pilots ?? [];
  return (
    <StageFrame>
      {step === "drive" ? (
        <Strike />
      ) : (
        <div class="cover sv-stage">
          <Vista>
            <NearPlanet name="Rim" colour="#5a55c9" x={31} y={27} r={20} />
          </Vista>
          {step === "rules" && <Key things="EAMW" />}
          <div class="sv-canvas">{step === "rules" ? <Lesson /> : <GalaxyMap stretch={1.35} />}</div>
          {step === "rules" && <Key things="smcI" />}
          {step === "launch" && (
            <aside class="panel stack">
              <h2>{tr("{count} pilot", "{count} pilots", { count: pilots.length })}</h2>
              <Aces pilots={pilots.slice(0, 8)} />
            </aside>
          )}
        </div>
      )}
    </StageFrame>
  );
}

export function Status() {
  const hunt = useSection("salvage");
  const pilots = useSection("salvage_squadron")?.pilots ?? [];
  // This panel comes back after every fight, and must not cheer an old find again.
  const [known] = useState(hunt?.finds.length);
  useSound(hunt?.finds.length !== known && hunt?.finds.length, fanfare);
  if (hunt?.phase !== "open") return null;
  const latest = hunt.finds[hunt.finds.length - 1];
  return (
    <section class="stack sv-status">
      <h2 class="label">{tr("Warp drive")}</h2>
      <div class="sv-canvas">
        <GalaxyMap />
      </div>
      {latest && (
        <p key={latest.piece} class="sv-find pop">
          <NamedPiece name={latest.piece} />
          <span>{tr("{pilot} found the {piece}!", { pilot: latest.by.name, piece: latest.piece })}</span>
        </p>
      )}
      <Aces pilots={pilots.filter(({ wins }) => wins).slice(0, 2)} />
    </section>
  );
}
