import { useEffect, useMemo } from "preact/hooks";
import { useLink, useSecondsLeft, useSection } from "../../shared/connection/seat";
import { useLive, useScene, useTimeline } from "../../shared/theatre/timing";
import type { Piece } from "../../shared/wire";
import { Player } from "./player";

const SILENCE: Piece = { mood: "silence" };
/** Far enough ahead to ride out a busy scene, or a hidden window's slow timers. */
const AHEAD_SECONDS = 2;

/** Follows the server's cues for the present step. */
export function Music({ output, silent }: { output: AudioNode; silent: boolean }) {
  const link = useLink();
  const player = useMemo(
    () => new Player(output, async (name) => (await link.fetch(`/media/${encodeURIComponent(name)}`)).blob()),
    [output],
  );
  const music = useSection("music");
  const cues = music?.cues ?? [];
  const moments = cues.slice(1).map(({ after }) => after);
  const cue = cues[useTimeline(`${useScene().count} ${moments}`, moments, useLive())];
  const endsAt = useSection("turn")?.ends_at;
  const left = useSecondsLeft(cue?.pieces[1] && endsAt) ?? Infinity;
  const volume = (!silent && music?.volume) || "off";
  const due = volume === "off" ? [] : cue?.pieces.filter(({ seconds_left = Infinity }) => left <= seconds_left);
  const piece = due?.pop() ?? SILENCE;

  useEffect(() => player.setLevel(volume, !!cue?.quiet), [volume, cue?.quiet]);
  useEffect(() => {
    player.play(piece);
    player.fill(AHEAD_SECONDS);
    const timer = setInterval(() => player.fill(AHEAD_SECONDS), 500);
    return () => clearInterval(timer);
  }, [piece.mood, piece.track]);
  return null;
}
