import type { ComponentChildren } from "preact";
import { Caption, Countdown, Headline, Points } from "./SceneWords";
import { useRevealed, useScene } from "./timing";

interface Props {
  /** Words in place of the step's own. */
  words?: { headline: string; caption?: string } | false;
  /** The headline until the step has reached its result. */
  teaser?: string;
  children: ComponentChildren;
}

export function StageFrame({ words, teaser = "Wait for it…", children }: Props) {
  const scene = useScene();
  const { headline, caption } = useRevealed() ? words || scene : { headline: teaser, caption: "" };
  return (
    <div class="stage-frame">
      <header>
        <Headline text={headline} />
        <Countdown endsAt={scene.ends_at} />
      </header>
      <div class="stage-art">{children}</div>
      <footer>
        <Caption text={caption} />
        <Points />
      </footer>
    </div>
  );
}
