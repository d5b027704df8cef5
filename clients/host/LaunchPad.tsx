import { useMemo, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { Icon } from "../shared/art/Icon";
import { StarMap } from "../shared/art/StarMap";
import { TeamTag } from "../shared/art/TeamTag";
import { useLink } from "../shared/connection/seat";
import type { Forecast, RunningTime, ScenarioCard, ScenarioFile } from "../shared/wire";
import { tr } from "../shared/words";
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
  const parts = [
    [tr("Story {minutes}", { minutes: time.opening }), time.opening],
    [tr("Play {minutes}", { meaning: "the time spent playing", minutes: time.turns }), time.turns],
    [tr("Ending {minutes}", { minutes: time.closing }), time.closing],
  ] as const;
  return (
    <div class="running-time">
      <p class="row">
        <span class="label grow">{tr("Running time, about")}</span>
        <output class="title highlight">{duration(inAll(time))}</output>
      </p>
      <ol>
        {parts.map(([name, minutes]) => (
          <li key={name} style={{ flexGrow: minutes }}>
            {name}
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
    spoiler && !spoilers ? tr("Something is wrong with the running order. Show spoilers to see what.") : words,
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
    <aside class="panel stack launch-pad" aria-label={tr("Your game")}>
      <Preview choices={choices} card={card} />
      {forecast?.time && <TimeBar time={forecast.time} />}
      {card.notes && (
        <p class="muted host-notes" dir="auto">
          {spoilers ? card.notes : tr("The last host left notes. They are under More adventures → Show spoilers.")}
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
          {tr("Rehearse with bots")}
        </Action>
        <Button
          look="quiet grow"
          aria-expanded={title !== undefined}
          onClick={() => setTitle(title === undefined ? tr("Our game") : undefined)}
        >
          {tr("Save as a scenario")}
        </Button>
      </div>
      <Action icon="tool" disabled={blocked} run={edit}>
        {card.own ? tr("Edit this scenario") : tr("Make it your own")}
      </Action>
      <TryIt key={JSON.stringify(choices)} choices={choices} disabled={blocked} />
      {title !== undefined && (
        <div class="row">
          <input
            class="grow"
            dir="auto"
            aria-label={tr("The scenario's title")}
            value={title}
            maxLength={catalogue.longest_name}
            onInput={({ currentTarget }) => setTitle(currentTarget.value)}
          />
          <Action disabled={blocked || !title.trim()} run={save}>
            {tr("Save")}
          </Action>
        </div>
      )}
      {changed.length > 0 && (
        <div class="row wrap own-changes">
          <p class="muted">{tr("Your changes stay whichever adventure you pick. Tap one to drop it.")}</p>
          {changed.map(([words, rest]) => (
            <Button
              key={words}
              look="quiet"
              aria-label={tr("Drop my changes: {part}", { part: words })}
              onClick={() => onEdits(rest)}
            >
              {words} <Icon name="close" />
            </Button>
          ))}
        </div>
      )}
      {saved?.name === card.name && !changed.length && (
        <p class="good saved-as" role="status">
          {tr("Saved as {file} in {folder}, with a copy in your downloads.", {
            file: saved.name,
            folder: catalogue.folder,
          })}
        </p>
      )}
    </aside>
  );
}
