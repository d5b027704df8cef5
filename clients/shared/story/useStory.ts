import { useEffect, useState } from "preact/hooks";
import { useLink } from "../connection/seat";
import type { WarStory } from "../wire";

type Slides = typeof import("./Slides");

const RETRY_MS = 2000;

/** The story and the code that draws it, neither of which a screen loads before it needs them. */
export function useStory(): { story: WarStory; slides: Slides } | undefined {
  const link = useLink();
  const [loaded, setLoaded] = useState<{ story: WarStory; slides: Slides }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let retry: number | undefined;
    Promise.all([link.request("story", {}), import("./Slides")]).then(
      ([story, slides]) => setLoaded({ story, slides }),
      () => {
        retry = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
      },
    );
    return () => clearTimeout(retry);
  }, [link, attempt]);
  return loaded;
}
