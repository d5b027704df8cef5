import { useMemo, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { Icon } from "../shared/art/Icon";
import { StarMap } from "../shared/art/StarMap";
import { TeamTag } from "../shared/art/TeamTag";
import { useLink } from "../shared/connection/seat";
import type { Forecast, RunningTime, ScenarioCard, ScenarioFile } from "../shared/wire";
import { Action, downloadScenario, duration } from "./controls";
import { type Edits, editedParts } from "./edits";
import { inAll } from "./forecast";
import type { Editing } from "./NewGame";
import { useSpoilers } from "./Spoilers";
import { StartGame } from "./StartGame";
import { TryIt } from "./TryIt";

function Preview({ choices, card }: Pick<Props, "choices" | "card">) {
  const [teams, planets] = useMemo(
    () => [
      choices.teams.slice(0, choices.team_count).map((team, at) => ({ ...team, id: String(at) })),
      (card.planets ?? []).filter(({ home }) => Number(home) < choices.team_count),
    ],
    [choices.teams, choices.team_count, card],
  );
  return (
    <>
      <div class="launch-map">
        <StarMap teams={teams} planets={planets} owners={planets.map(({ home }) => home)} names={false} />
      </div>
      <p class="row wrap launch-teams">
        {teams.map((team) => (
          <TeamTag key={team.id} team={team} />
        ))}
      </p>
    </>
  );
}

function TimeBar({ time }: { time: RunningTime }) {
  const parts = Object.entries({ Story: time.opening, Play: time.turns, Ending: time.closing });
  return (
    <div class="running-time">
      <p class="row">
        <span class="label grow">Running time, about</span>
        <output class="title highlight">{duration(inAll(time))}</output>
      </p>
      <ol>
        {parts.map(([name, minutes]) => (
          <li key={name} style={{ flexGrow: minutes }}>
            {name} {minutes}
          </li>
        ))}
      </ol>
    </div>
  );
}

interface Props extends Editing {
  card: ScenarioCard;
  forecast?: Forecast;
  edits: Edits;
  onEdits(edits: Edits): void;
  onSaved(name: string): unknown;
  edit(): Promise<void>;
}

export function LaunchPad({ choices, card, catalogue, forecast, edits, onEdits, onSaved, edit }: Props) {
  const link = useLink();
  const spoilers = useSpoilers();
  const [title, setTitle] = useState<string>();
  const [saved, setSaved] = useState<ScenarioFile>();
  const objections = (forecast?.objections ?? []).map(({ words, spoiler }) =>
    spoiler && !spoilers ? "Something is wrong with the running order. Show spoilers to see what." : words,
  );
  const changed = editedParts(edits);
  const blocked = objections.length > 0;
  const start = async (rehearsal: boolean) =>
    location.assign((await link.request("start_game", { choices, rehearsal })).path);
  async function save() {
    const file = await link.request("save_scenario", { ...choices, title: title ?? "" });
    await downloadScenario(link, file.name);
    setTitle(undefined);
    setSaved(file);
    await onSaved(file.name);
  }
  return (
    <aside class="panel stack launch-pad" aria-label="Your game">
      <Preview choices={choices} card={card} />
      {forecast?.time && <TimeBar time={forecast.time} />}
      {card.notes && (
        <p class="muted host-notes" dir="auto">
          {spoilers ? card.notes : "The last host left notes. They are under More adventures → Show spoilers."}
        </p>
      )}
      <div role="alert" class="objections danger">
        {[...new Set(objections)].map((words) => (
          <p key={words}>{words}</p>
        ))}
      </div>
      <StartGame disabled={blocked} start={() => start(false)} />
      <div class="row wrap">
        <Action look="grow" icon="robot" disabled={blocked} run={() => start(true)}>
          Rehearse with bots
        </Action>
        <Button
          look="quiet grow"
          aria-expanded={title !== undefined}
          onClick={() => setTitle(title === undefined ? "Our game" : undefined)}
        >
          Save as a scenario
        </Button>
      </div>
      <Action icon="tool" disabled={blocked} run={edit}>
        {card.own ? "Edit this scenario" : "Make it your own"}
      </Action>
      <TryIt key={JSON.stringify(choices)} choices={choices} disabled={blocked} />
      {title !== undefined && (
        <div class="row">
          <input
            class="grow"
            dir="auto"
            aria-label="The scenario's title"
            value={title}
            maxLength={catalogue.longest_name}
            onInput={({ currentTarget }) => setTitle(currentTarget.value)}
          />
          <Action disabled={blocked || !title.trim()} run={save}>
            Save
          </Action>
        </div>
      )}
      {changed.length > 0 && (
        <div class="row wrap own-changes">
          <p class="muted">Your changes stay whichever adventure you pick. Tap one to drop it.</p>
          {changed.map(([words, rest]) => (
            <Button
              key={words}
              look="quiet"
              aria-label={`Drop my changes to the ${words}`}
              onClick={() => onEdits(rest)}
            >
              {words} <Icon name="close" />
            </Button>
          ))}
        </div>
      )}
      {saved?.name === card.name && !changed.length && (
        <p class="good saved-as" role="status">
          Saved as {saved.name} in {catalogue.folder}, with a copy in your downloads.
        </p>
      )}
    </aside>
  );
}
