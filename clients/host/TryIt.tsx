import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLink } from "../shared/connection/seat";
import type { Choices, TrialProgress } from "../shared/wire";
import { tr } from "../shared/words";
import { Action } from "./controls";
import { useSpoilers } from "./Spoilers";

/** Give it a `key` that changes with the choices, so that no verdict outlives them. */
export function TryIt({ choices, disabled }: { choices: Choices; disabled: boolean }) {
  const link = useLink();
  const spoilers = useSpoilers();
  const [progress, setProgress] = useState<TrialProgress>();
  const playing = progress && progress.played < progress.games;
  useEffect(() => {
    if (!playing) return;
    link.request("play_on", { trial: progress.trial }).then(setProgress, (refusal) => {
      setProgress(undefined);
      link.notify(refusal);
    });
  }, [progress]);
  // In a low window the panel scrolls, and this is at its foot.
  const report = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void report.current?.scrollIntoView({ block: "nearest" }), [playing]);
  if (!progress) {
    return (
      <Action look="quiet" disabled={disabled} run={() => link.request("try_scenario", choices).then(setProgress)}>
        {tr("Try it with bots")}
      </Action>
    );
  }
  const { played, games, verdict = [], spoilers: secrets = [] } = progress;
  return (
    <div class="stack trial" role="status" ref={report}>
      {playing && <progress value={played} max={games} aria-label={tr("Games played")} />}
      <p class="label">
        {playing
          ? tr("Bots are playing game {game} of {games}", { game: played + 1, games })
          : tr("Bots played {games} games", { games })}
      </p>
      {[...verdict, ...(spoilers ? secrets : [])].map((line) => (
        <p key={line}>{line}</p>
      ))}
      {!spoilers && secrets.length > 0 && <p class="muted">{tr("Show spoilers to see how often the room wins.")}</p>}
    </div>
  );
}
