import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useMedia } from "../shared/connection/media";
import { StageFrame } from "../shared/theatre/StageFrame";
import { useLive, useScene } from "../shared/theatre/timing";
import { useIsHeard } from "./Speaker";

/** A browser that refuses to play it aloud plays it muted. If it refuses that too, the clip is skipped. */
function Clip({ src, onEnd }: { src: string; onEnd(): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [refused, setRefused] = useState(false);
  const [live, heard] = [useLive(), useIsHeard()];
  const muted = refused || !(live && heard);
  useEffect(() => {
    video.current?.play().catch(({ name }) => name === "NotAllowedError" && (muted ? onEnd() : setRefused(true)));
  }, [muted]);
  return (
    <video ref={video} class="cover step-clip" src={src} playsinline muted={muted} onEnded={onEnd} onError={onEnd} />
  );
}

/** A step's clip plays once over its scene. A step's picture takes the scene's place. */
export function StepMedia({ children }: { children: ComponentChildren }) {
  const scene = useScene();
  const [picture, clip] = [useMedia(scene.picture), useMedia(scene.clip)];
  const [endedAt, setEndedAt] = useState(0);
  const [broken, setBroken] = useState("");
  return (
    <>
      {picture && picture !== broken ? (
        <StageFrame>
          <img
            class="step-picture fade-in"
            src={picture}
            alt={scene.headline ?? ""}
            onError={() => setBroken(picture)}
          />
        </StageFrame>
      ) : (
        children
      )}
      {clip && endedAt !== scene.count && <Clip key={scene.count} src={clip} onEnd={() => setEndedAt(scene.count)} />}
    </>
  );
}
