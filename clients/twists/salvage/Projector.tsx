// The hunt on the big screen.

import { useState } from "preact/hooks";
import { Station } from "../../shared/art/Station";
import { fanfare } from "../../shared/art/sound";
import { Blast, Put, Rays, Tableau, Volley } from "../../shared/art/stagecraft";
import { useSection } from "../../shared/connection/seat";
import { counted } from "../../shared/pieces/counted";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene, useSound } from "../../shared/theatre/timing";
import { at, Board, Landing, Sights } from "./Board";
import { GalaxyMap } from "./GalaxyMap";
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

const Key = ({ things }: { things: Record<string, string> }) => (
  <ul class="sv-key">
    {Object.entries(things).map(([letter, name]) => (
      <li key={letter}>
        <Glyph>{THINGS[letter]?.()}</Glyph>
        {name}
      </li>
    ))}
  </ul>
);

function Strike() {
  const pieces = useSection("salvage_galaxy")?.pieces ?? [];
  const finds = useSection("salvage")?.finds ?? [];
  return (
    <Tableau>
      <Rays colour="var(--beam)" />
      <Put scale={2.6}>
        <circle r="120" fill="#ff2d55" opacity="0.35" />
        <Station />
      </Put>
      {pieces.map(({ name }, index) => {
        const found = finds.some(({ piece }) => piece === name);
        const place = { x: (index % 2 ? 1 : -1) * (index >> 1 === 1 ? 620 : 480), y: ((index >> 1) - 1) * 260 };
        const delay = 0.6 + index * 0.45;
        return (
          <g key={name} opacity={found ? 1 : 0.4}>
            {found && <Volley from={place} to={{ x: 0, y: 0 }} colour="var(--beam)" delay={delay} />}
            {found && <Blast delay={delay + 0.4} />}
            <Put {...place} scale={2.4}>
              <DrivePiece index={index} found={found} />
            </Put>
          </g>
        );
      })}
    </Tableau>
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
          {step === "rules" && <Key things={{ E: "Enemy", A: "Asteroid", M: "Mine", W: "Wormhole" }} />}
          <div class="sv-canvas">{step === "rules" ? <Lesson /> : <GalaxyMap stretch={1.35} />}</div>
          {step === "rules" && <Key things={{ s: "Shield", m: "Missile", c: "Credit", I: "Cargo" }} />}
          {step === "launch" && (
            <aside class="panel stack">
              <h2>{counted(pilots.length, "pilot")}</h2>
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
      <h2 class="label">Warp drive</h2>
      <div class="sv-canvas">
        <GalaxyMap />
      </div>
      {latest && (
        <p key={latest.piece} class="sv-find pop">
          <NamedPiece name={latest.piece} />
          <span>
            <bdi>{latest.by.name}</bdi> found the {latest.piece}!
          </span>
        </p>
      )}
      <Aces pilots={pilots.filter(({ wins }) => wins).slice(0, 2)} />
    </section>
  );
}
