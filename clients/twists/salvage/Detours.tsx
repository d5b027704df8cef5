// The sectors that are not flown: space monsters, and encounters.

import { Button } from "../../shared/art/Button";
import { Die } from "../../shared/art/Die";
import { chime, dice, explosion } from "../../shared/art/sound";
import { useLink, usePrompt } from "../../shared/connection/seat";
import { counted } from "../../shared/pieces/counted";
import { useSound } from "../../shared/theatre/timing";
import { Haul } from "./Haul";
import { Credits, Face, Tap } from "./parts";
import { Burst, Credit, Monster } from "./sprites";
import { optionsOf, type Trip } from "./types";

const SQUARE = 100;

export function Monsters({ trip, swarm }: { trip: Trip; swarm: NonNullable<Trip["swarm"]> }) {
  const link = useLink();
  const prompt = usePrompt("salvage.monsters");
  const { side, monsters, struck, rolls, rolls_left, aiming } = swarm;
  const face = rolls[rolls.length - 1];
  const lines = Array.from({ length: side }, (_, line) => line);
  const at = (square: number) => `translate(${(square % side) * SQUARE} ${Math.floor(square / side) * SQUARE})`;
  useSound(rolls.length, dice);
  useSound(struck.length, explosion);
  return (
    <div class="stack sv-cockpit">
      <header class="row sv-gauges">
        <h1 class="grow">Space monsters!</h1>
        <Credits count={trip.credits + struck.length} />
      </header>
      <div class="sv-canvas">
        {/* biome-ignore lint/a11y/useSemanticElements: a drawing that holds buttons */}
        <svg class="sv-board" viewBox="-110 -110 665 665" role="group" aria-label="The monsters">
          {lines.map((line) => (
            <g key={line} class={aiming && line + 1 === face ? "sv-rank sv-rolled" : "sv-rank"}>
              <rect x={line * SQUARE - 46} y="-104" width="92" height={side * SQUARE + 52} rx="16" />
              <rect y={line * SQUARE - 46} x="-104" height="92" width={side * SQUARE + 52} rx="16" />
              <text x={line * SQUARE} y="-76">
                {line + 1}
              </text>
              <text y={line * SQUARE} x="-76">
                {line + 1}
              </text>
            </g>
          ))}
          {struck.map((square) => (
            <g key={square} transform={at(square)}>
              <Credit />
              <g class="sv-burst">
                <Burst />
              </g>
            </g>
          ))}
          {monsters.map((square) => {
            const option = optionsOf(prompt).find(({ id }) => id === String(square));
            const zap = prompt && option && (() => link.answer(prompt, option.id));
            return (
              <Tap key={square} transform={at(square)} label={option?.label ?? ""} onTap={zap}>
                {option && <rect class="sv-lit" x="-48" y="-48" width="96" height="96" rx="16" />}
                <Monster hue={square * 47} />
              </Tap>
            );
          })}
        </svg>
      </div>
      <footer class="stack sv-controls">
        <div class="row sv-words" role="status">
          {face && <Die key={rolls.length} value={face} still />}
          <p>
            <b>{aiming ? `Zap one monster in row ${face} or column ${face}.` : "Roll for a row or a column."}</b>{" "}
            <span class="muted">Each is worth a credit. {counted(rolls_left, "roll")} left.</span>
          </p>
        </div>
        <div class="sv-actions">
          {prompt && !aiming && (
            <Button look="now" data-brisk onClick={() => link.answer(prompt, "roll")} icon="die">
              Roll
            </Button>
          )}
        </div>
      </footer>
      <Haul trip={trip} title={`${counted(struck.length, "monster")} zapped!`} glad />
    </div>
  );
}

export function boostWords(boost: { shields?: number; missiles?: number; credits?: number } = {}): string {
  const changes = { shield: boost.shields, missile: boost.missiles, credit: boost.credits };
  return Object.entries(changes)
    .flatMap(([noun, change]) => (change ? `${change > 0 ? "+" : "−"}${counted(Math.abs(change), noun)}` : []))
    .join(", ");
}

export function Encounter({ trip, meeting }: { trip: Trip; meeting: NonNullable<Trip["meeting"]> }) {
  const link = useLink();
  const prompt = usePrompt("salvage.greet");
  const { race, name, greeting, kin, gift } = meeting;
  const boost = boostWords(gift?.boost);
  const spoiled = boost.startsWith("−");
  useSound(!!gift, chime);
  return (
    <div class="stack sv-sheet sv-centred">
      <p class="label">Encounter</p>
      <div class="sv-hero pop">
        <Face who={{ race, look: 2 }} />
      </div>
      <h1 dir="auto">{name}</h1>
      <p class="panel" dir="auto">
        {greeting}
      </p>
      {kin && <p class="good">One of your own kind: you get a better deal!</p>}
      {prompt?.ask.kind === "confirm" && (
        <Button look="now" onClick={() => link.answer(prompt, true)}>
          {prompt.ask.label}
        </Button>
      )}
      <Haul trip={trip} title={spoiled ? "Oops!" : "A gift!"} glad={!spoiled}>
        <div class="row sv-prize">
          {gift?.dice?.map((face, index) => (
            <Die key={index} value={face} />
          ))}
          {boost && `${boost} next flight`}
        </div>
      </Haul>
    </div>
  );
}
