import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../art/Button";
import { teamStyle } from "../art/colour";
import { StarMap } from "../art/StarMap";
import { TeamTag } from "../art/TeamTag";
import type { Moment, WarStory } from "../wire";
import { tr } from "../words";
import { Bar, Sentence } from "./pieces";

const MOMENT_MS = 1800;

export interface Controls {
  onScrub: (moment: number) => void;
  /** Plays by itself whenever this turns true at the first moment. */
  autoplay?: boolean;
}

interface Props {
  story: WarStory;
  moment: number;
  /** Without them the scrubber is only a picture, as on the projector. */
  controls?: Controls;
  /** The teams are only a key to the map, so that none is seen to come last. */
  uncounted?: boolean;
}

function Scrubber({
  story: { moments },
  moment,
  controls: { onScrub, autoplay = false },
}: Props & { controls: Controls }) {
  const [playing, setPlaying] = useState(false);
  const last = moments.length - 1;
  useLayoutEffect(() => setPlaying(autoplay && moment === 0), [autoplay]);
  useLayoutEffect(() => {
    if (!playing) return;
    if (moment >= last) return setPlaying(false);
    const timer = setTimeout(() => onScrub(moment + 1), MOMENT_MS);
    return () => clearTimeout(timer);
  }, [playing, moment]);
  const toggle = () => {
    if (!playing) onScrub(moment >= last ? 0 : moment + 1);
    setPlaying(!playing);
  };
  return (
    <div class="saga-scrubber row">
      <Button onClick={toggle} icon={playing ? "pause" : "play"}>
        {playing ? tr("Stop", { meaning: "stops a time-lapse" }) : tr("Play", { meaning: "starts a time-lapse" })}
      </Button>
      <input
        type="range"
        class="grow"
        aria-label={tr("Moment in the war")}
        aria-valuetext={moments[moment]?.caption}
        max={last}
        value={moment}
        // Or it would keep the slide clicker's keys for itself.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
        onInput={({ currentTarget }) => {
          setPlaying(false);
          onScrub(currentTarget.valueAsNumber);
        }}
      />
    </div>
  );
}

export function TimeLapse({ story, moment, controls, uncounted }: Props) {
  const { setting, moments } = story;
  const now = (moments[moment] ?? moments[0]) as Moment;
  const before = moments[moment - 1] ?? now;
  const changed = now.owners.flatMap((owner, planet) => (owner === before.owners[planet] ? [] : [planet]));
  const held = ({ owners }: Moment, team: string) => owners.filter((owner) => owner === team).length;
  const most = Math.max(...setting.teams.flatMap(({ id }) => moments.map((each) => held(each, id))));
  return (
    <div class="row wrap saga-lapse">
      <div class="saga-map">
        <StarMap
          teams={setting.teams}
          planets={setting.planets}
          owners={now.owners}
          accelerator={now.accelerator}
          stationOpen={now.station_open}
          route={now.route && { source: now.route[0], target: now.route[1] }}
          selected={changed}
        />
      </div>
      <div class="stack saga-beside">
        <p class="title highlight saga-turn">{now.turn ? tr("Turn {turn}", { turn: now.turn }) : tr("The start")}</p>
        <p class="saga-caption" key={moment}>
          <Sentence story={story} text={now.caption} />
        </p>
        <ul class={uncounted ? "saga-key" : "saga-holdings"} aria-label={uncounted ? undefined : tr("Planets held")}>
          {setting.teams.map((team) => (
            <li key={team.id} style={teamStyle(team)}>
              <TeamTag team={team} />
              {!uncounted && <Bar share={held(now, team.id) / most} />}
              {!uncounted && <b class="title">{held(now, team.id)}</b>}
            </li>
          ))}
        </ul>
      </div>
      {controls ? (
        <Scrubber story={story} moment={moment} controls={controls} />
      ) : (
        <div class="saga-scrubber">
          <Bar share={moment / (moments.length - 1)} />
        </div>
      )}
    </div>
  );
}
