// Plays a manoeuvre's beats one after another. The server has already decided all of it: this only sets the pace.

import { useEffect, useRef } from "preact/hooks";
import { chime, dice, explosion, fanfare, type Note, play, tune } from "../../shared/art/sound";
import { useLink } from "../../shared/connection/seat";
import { useMarks } from "../../shared/theatre/timing";
import { listed, tr } from "../../shared/words";
import type { Beat, FlightView } from "./types";

const SECONDS: Record<Beat["kind"], number> = {
  rolled: 0.7,
  spent: 0,
  flew: 0.14,
  jumped: 0.25,
  collected: 0.15,
  rammed: 0.3,
  tripped: 0.4,
  attacked: 0.6,
  fired: 0.45,
  destroyed: 0.3,
  damaged: 0.3,
  ended: 0.6,
};

const zap = (pitch: number): Note[] => [{ pitch, to: 140, length: 0.3, wave: "sawtooth", volume: 0.14 }];

const SOUNDS: Partial<Record<Beat["kind"], (beat: Beat) => Note[]>> = {
  rolled: dice,
  flew: () => [{ pitch: 500, to: 1400, length: 0.14, wave: "noise", volume: 0.2 }],
  jumped: () => [{ pitch: 200, to: 1800, length: 0.3 }],
  collected: chime,
  rammed: () => [{ pitch: 600, to: 80, length: 0.3, wave: "noise", volume: 0.8 }],
  tripped: () => explosion(),
  destroyed: () => explosion(),
  attacked: () => zap(900),
  fired: () => zap(1900),
  damaged: () => tune([-5, -11], 0.08, "square"),
  ended: ({ ending }) => (ending === "won" ? fanfare() : tune([7, 3, 0, -5], 0.2)),
};

/** The picture to draw now, the beats shown so far, and whether more are to come. A reload replays nothing. */
export function usePlayback(cockpit: FlightView, count: number) {
  const { epoch } = useLink();
  const seen = useRef<{ count: number; epoch: number; now: FlightView; before?: FlightView }>({
    count,
    epoch,
    now: cockpit,
  });
  if (seen.current.count !== count) {
    seen.current = { count, epoch, now: cockpit, before: seen.current.epoch === epoch ? seen.current.now : undefined };
  }
  const { before } = seen.current;
  const { beats } = cockpit;
  let elapsed = 0;
  const ends = beats.map(({ kind }) => {
    elapsed += SECONDS[kind];
    return elapsed;
  });
  const done = useMarks(count, ends, !!before);
  useEffect(() => {
    if (before) for (const [at, beat] of beats.entries()) play(SOUNDS[beat.kind]?.(beat) ?? [], ends[at - 1]);
  }, [count]);
  const playing = !!before && done < beats.length;
  const shown = beats.slice(0, done + 1);
  const picture: FlightView = playing ? Object.assign({}, before, ...cockpit.redraws.slice(0, done + 1)) : cockpit;
  return { picture, shown, playing };
}

function shot({ dice, needed }: Beat, outcome: string): string {
  if (!dice?.length) return outcome;
  return `${outcome} ${tr("(Rolled {dice}, needed {needed}.)", { dice: listed(dice.map(String)), needed })}`;
}

export function narrate(beat: Beat): string {
  switch (beat.kind) {
    case "attacked":
      return shot(beat, beat.hit ? tr("They hit you.") : tr("They missed."));
    case "fired":
      return shot(beat, beat.hit ? tr("Direct hit.") : tr("You missed."));
    case "rammed":
      return beat.hit ? tr("Crunch! An asteroid.") : tr("Smashed it!");
    case "tripped":
      return tr("Boom! A mine.");
    case "jumped":
      return tr("Through the wormhole!");
    case "rolled":
      return tr("You rolled {face}.", { face: beat.dice?.[0] });
    default:
      return "";
  }
}
