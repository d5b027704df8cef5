import { useSection } from "../connection/seat";
import { useStory } from "./useStory";

/** The projector's whole screen while the `telling` section is there. */
export function ProjectedStory() {
  const place = useSection("telling");
  const loaded = useStory();
  return loaded && place ? <loaded.slides.Slide story={loaded.story} place={place} /> : null;
}
