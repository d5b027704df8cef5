import type { ComponentChildren } from "preact";
import { Caption, Countdown, Headline, Points } from "./SceneWords";
import { useScene } from "./timing";

interface Props {
  /** Words in place of the step's own, such as while its outcome is still to be shown. */
  words?: { headline: string; caption?: string } | false;
  children: ComponentChildren;
}

export function StageFrame({ words, children }: Props) {
  const scene = useScene();
  const { headline, caption } = words || scene;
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
