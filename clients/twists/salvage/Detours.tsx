// The sectors that are not flown: space monsters, and encounters.

import { Button } from "../../shared/art/Button";
import { Die } from "../../shared/art/Die";
import { chime, dice, explosion } from "../../shared/art/sound";
import { useLink, usePrompt } from "../../shared/connection/seat";
import { useSound } from "../../shared/theatre/timing";
import { tr } from "../../shared/words";
import { Haul } from "./Haul";
import { boostWords, Credits, Face, Tap } from "./parts";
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
        <h1 class="grow">{tr("Space monsters!")}</h1>
        <Credits count={trip.credits + struck.length} />
      </header>
      <div class="sv-canvas">
        {/* biome-ignore lint/a11y/useSemanticElements: a drawing that holds buttons */}
        <svg class="sv-board" viewBox="-110 -110 665 665" role="group" aria-label={tr("The monsters")}>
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
            <b>
              {aiming
                ? tr("Zap one monster in row {number} or column {number}.", { number: face })
                : tr("Roll for a row or a column.")}
            </b>{" "}
            <span class="muted">
              {tr("Each is worth a credit. {count} roll left.", "Each is worth a credit. {count} rolls left.", {
                meaning: "monsters",
                count: rolls_left,
              })}
            </span>
          </p>
        </div>
        <div class="sv-actions">
          {prompt && !aiming && (
            <Button look="now" data-brisk onClick={() => link.answer(prompt, "roll")} icon="die">
              {tr("Roll", { meaning: "to roll the die" })}
            </Button>
          )}
        </div>
      </footer>
      <Haul
        trip={trip}
        title={tr("{count} monster zapped!", "{count} monsters zapped!", { count: struck.length })}
        glad
      />
    </div>
  );
}

export function Encounter({ trip, meeting }: { trip: Trip; meeting: NonNullable<Trip["meeting"]> }) {
  const link = useLink();
  const prompt = usePrompt("salvage.greet");
  const { race, name, greeting, kin, gift } = meeting;
  const boost = boostWords(gift?.boost);
  const spoiled = Object.values(gift?.boost ?? {}).some((change) => change < 0);
  useSound(!!gift, chime);
  return (
    <div class="stack sv-sheet sv-centred">
      <p class="label">{tr("Encounter", { meaning: "a meeting with a stranger" })}</p>
      <div class="sv-hero pop">
        <Face who={{ race, look: 2 }} />
      </div>
      <h1 dir="auto">{name}</h1>
      <p class="panel" dir="auto">
        {greeting}
      </p>
      {kin && <p class="good">{tr("One of your own kind: you get a better deal!")}</p>}
      {prompt?.ask.kind === "confirm" && (
        <Button look="now" onClick={() => link.answer(prompt, true)}>
          {prompt.ask.label}
        </Button>
      )}
      <Haul trip={trip} title={spoiled ? tr("Oops!") : tr("A gift!")} glad={!spoiled}>
        <div class="row sv-prize">
          {gift?.dice?.map((face, index) => (
            <Die key={index} value={face} />
          ))}
          {boost && tr("Next flight: {changes}", { changes: boost })}
        </div>
      </Haul>
    </div>
  );
}
