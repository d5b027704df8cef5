import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLink } from "../shared/seat";
import { StageFrame } from "../shared/theatre/StageFrame";
import { useLive, useScene } from "../shared/theatre/timing";
import { useIsHeard } from "./Speaker";

/** A local address for one of the scenario's files, once it has arrived. */
function useMedia(name: string | undefined): string | undefined {
  const link = useLink();
  const [fetched, setFetched] = useState<{ name: string; address: string }>();
  useEffect(() => {
    if (!name) return;
    const download = new AbortController();
    let address = "";
    link
      .fetch(`/media/${encodeURIComponent(name)}`, { signal: download.signal })
      .then((response) => response.blob())
      .then((file) => {
        address = URL.createObjectURL(file);
        setFetched({ name, address });
      })
      // The step's own scene is already on the screen, and stays.
      .catch(() => {});
    return () => {
      download.abort();
      URL.revokeObjectURL(address);
      setFetched(undefined);
    };
  }, [name]);
  return fetched?.name === name ? fetched?.address : undefined;
}

/** A step's clip plays once over its scene. A step's picture takes the scene's place. */
export function BeatMedia({ children }: { children: ComponentChildren }) {
  const scene = useScene();
  const [picture, clip] = [useMedia(scene.picture), useMedia(scene.clip)];
  const [endedAt, setEndedAt] = useState(0);
  const [broken, setBroken] = useState("");
  const [live, heard] = [useLive(), useIsHeard()];
  const end = () => setEndedAt(scene.count);
  return (
    <>
      {picture && picture !== broken ? (
        <StageFrame>
          <img
            class="beat-picture fade-in"
            src={picture}
            alt={scene.headline ?? ""}
            onError={() => setBroken(picture)}
          />
        </StageFrame>
      ) : (
        children
      )}
      {clip && endedAt !== scene.count && (
        <video
          key={scene.count}
          class="beat-clip"
          src={clip}
          autoplay
          playsinline
          muted={!(live && heard)}
          onEnded={end}
          onError={end}
        />
      )}
    </>
  );
}
