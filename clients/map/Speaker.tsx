import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { enableSound, SOUNDS, setMuted, soundOutput } from "../shared/art/sound";
import { useLink, useSection, useWatch } from "../shared/connection/seat";
import { useScene, useSound } from "../shared/theatre/timing";
import { tr } from "../shared/words";
import { Music } from "./music/Music";

/** Seconds that a turn's first sound waits. */
const AFTER_THE_BELL = 1.8;

/** Before 16.4, Safari has full screen only under these names. */
const safari = document as unknown as {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element;
  webkitExitFullscreen(): void;
  documentElement: { webkitRequestFullscreen(): void };
};

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  else if (safari.webkitFullscreenElement) safari.webkitExitFullscreen();
  else safari.documentElement.webkitRequestFullscreen();
}

/** Whether this screen is the speaker, and not muted. */
export const useIsHeard = (): boolean =>
  useWatch(({ view, device }) => view.speaker?.device === device && !view.direction?.muted);

/** Whether the step's clip is playing. It has a soundtrack of its own. */
function useClipPlays(count: number): boolean {
  const [plays, setPlays] = useState(false);
  useLayoutEffect(() => {
    const kinds = ["playing", "ended", "error"];
    const follow = ({ type, target }: Event) => target instanceof HTMLVideoElement && setPlays(type === "playing");
    for (const kind of kinds) addEventListener(kind, follow, true);
    return () => {
      for (const kind of kinds) removeEventListener(kind, follow, true);
      setPlays(false);
    };
  }, [count]);
  return plays;
}

/** Plays each step's sound and the music, tells the server whether it can, and offers the two clicks that a projector needs. */
export function Speaker() {
  const link = useLink();
  const epoch = useWatch(() => link.epoch);
  const speaker = useSection("speaker");
  const heard = useIsHeard();
  const { sound = "", count, suspense = 0 } = useScene();
  const turn = useSection("turn")?.number;
  const turnBefore = useRef(turn);
  const [audible, setAudible] = useState(false);
  const report = (take_over = false) => link.request("report_sound", { audible, take_over }).catch(link.notify);
  useEffect(() => enableSound(setAudible), []);
  useEffect(() => void report(), [audible, epoch]);
  useLayoutEffect(() => setMuted(!heard), [heard]);
  useSound(count, () => SOUNDS[sound]?.() ?? [], turn === turnBefore.current ? suspense : AFTER_THE_BELL);
  turnBefore.current = turn;
  const output = soundOutput();
  const clipPlays = useClipPlays(count);
  return (
    <div class={speaker?.audible ? "projector-tools" : "projector-tools needed"}>
      {output && <Music output={output} silent={!heard || !audible || clipPlays} />}
      {speaker?.device !== link.device && (
        <Button onClick={() => report(true)} icon="mute">
          <span>{speaker?.audible ? tr("Play sound here") : tr("Click for sound")}</span>
        </Button>
      )}
      {(document.fullscreenEnabled || safari.webkitFullscreenEnabled) && (
        <Button look="spare" onClick={toggleFullScreen} icon="screen">
          {tr("Full screen")}
        </Button>
      )}
    </div>
  );
}
