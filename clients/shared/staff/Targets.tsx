// The targets of a team that has walked up to the map, as buttons and on the map itself.

import { useState } from "preact/hooks";
import { Button } from "../art/Button";
import { teamStyle } from "../art/colour";
import { Emblem } from "../art/Emblem";
import { useLink, usePrompt, useSending, useSetting, useTeams } from "../connection/seat";
import { GameMap } from "../pieces/GameMap";
import { OptionFace, Warning } from "../prompts/ChoiceWidget";
import type { Option, Prompt } from "../wire";
import { rich, tr } from "../words";

export const TARGET = "walking-up.target";

/** Short enough for two in a row on a phone. */
function Face({ option }: { option: Option }) {
  const [holder, from] = [useTeams()(option.team), useSetting().planets[option.origin ?? -1]];
  if (!holder || !from) return <OptionFace option={option} />;
  return (
    <span class="option-words of-planet" style={teamStyle(holder)}>
      <bdi class="option-label team-word">
        <Emblem emblem={holder.emblem} /> {option.label}
      </bdi>
      <span class="option-detail">{rich("from {planet}", { planet: from.name })}</span>
    </span>
  );
}

function Choices({ prompt, options, titled }: { prompt: Prompt; options: Option[]; titled: boolean }) {
  const [link, sending] = [useLink(), useSending(prompt)];
  // A planet that can be reached in several ways narrows the buttons down to those.
  const [narrowed, narrow] = useState<number>();
  const [doubted, doubt] = useState<string>();
  const warned = options.find(({ id, warning }) => warning && id === doubted);
  const choose = ({ id, warning }: Option) => (warning ? doubt(id) : link.answer(prompt, id));
  const waysTo = (planet?: number) => options.filter((option) => option.planet === planet);
  const onTap = (planet: number) => {
    const [way, another] = waysTo(planet);
    if (another) narrow(planet === narrowed ? undefined : planet);
    else if (way) choose(way);
  };
  const button = (option: Option) => (
    <Button
      key={option.id}
      look={option.quiet ? "" : "option"}
      data-option={option.id}
      data-instant
      disabled={sending}
      onClick={() => choose(option)}
    >
      {option.quiet ? option.label : <Face option={option} />}
    </Button>
  );
  if (warned) {
    return (
      <div class="prompt" data-prompt={TARGET} data-kind="choice" data-round={prompt.round} aria-busy={sending}>
        <h2>{tr("Ask them, quietly")}</h2>
        <Warning
          option={warned}
          sending={sending}
          onSend={() => link.answer(prompt, warned.id)}
          onBack={() => doubt(undefined)}
        />
      </div>
    );
  }
  return (
    <div class="targets" data-prompt={TARGET} data-kind="choice" data-round={prompt.round} aria-busy={sending}>
      {titled && <h2>{prompt.title}</h2>}
      <div class="targets-list">
        {(narrowed === undefined ? options : waysTo(narrowed)).map(button)}
        {narrowed !== undefined && <Button onClick={() => narrow(undefined)}>{tr("All their targets")}</Button>}
      </div>
      <div class="targets-map">
        <GameMap
          route={null}
          selected={narrowed === undefined ? options.flatMap(({ planet }) => planet ?? []) : [narrowed]}
          canTap={(planet) => waysTo(planet).length > 0}
          onTap={onTap}
        />
      </div>
    </div>
  );
}

export function Targets({ titled = true }: { titled?: boolean }) {
  const prompt = usePrompt(TARGET);
  if (prompt?.ask.kind !== "choice") return null;
  return <Choices key={prompt.round} prompt={prompt} options={prompt.ask.options} titled={titled} />;
}
