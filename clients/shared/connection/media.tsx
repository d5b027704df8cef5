import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { StagingContext } from "../art/staging";
import { useLink, useSection } from "./seat";

/** A local address for one of the scenario's files, once it has arrived. */
export function useMedia(name: string | undefined): string | undefined {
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
      // What it would replace is already on the screen, and stays.
      .catch(() => {});
    return () => {
      download.abort();
      URL.revokeObjectURL(address);
      setFetched(undefined);
    };
  }, [name]);
  return fetched?.name === name ? fetched?.address : undefined;
}

/** Gives the drawings inside it the game's cast and scenery. Only the projector needs the faces and the backdrop. */
export function Staged({ children }: { children: ComponentChildren }) {
  const named = useSection("staging");
  const projected = useSection("me")?.seat === "map" ? named : undefined;
  const names = [projected?.hero.photo, projected?.keeper.photo, projected?.backdrop, named?.centrepiece];
  const [hero = "", keeper = "", backdrop = "", centrepiece = ""] = names.map(useMedia);
  const staging = useMemo(
    () =>
      named && {
        hero: { ...named.hero, photo: hero },
        keeper: { ...named.keeper, photo: keeper },
        backdrop,
        centrepiece,
      },
    [named, hero, keeper, backdrop, centrepiece],
  );
  return <StagingContext.Provider value={staging}>{children}</StagingContext.Provider>;
}
