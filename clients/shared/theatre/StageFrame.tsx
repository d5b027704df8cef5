import type { ComponentChildren } from "preact";
import { Daylight, Nebula } from "../art/Sky";
import { tr } from "../words";
import { Caption, Countdown, Headline, Points } from "./SceneWords";
import { useRevealed, useScene } from "./timing";

interface Props {
  /** Words in place of the step's own. */
  words?: { headline: string; caption?: string } | false;
  /** The headline until the step has reached its result. */
  teaser?: string;
  /** Clouds of two colours, on the left and the right, over the usual sky. */
  sky?: readonly [string, string];
  children: ComponentChildren;
}

export function StageFrame({ words, teaser = tr("Wait for it…"), sky, children }: Props) {
  const scene = useScene();
  const { headline, caption } = useRevealed() ? words || scene : { headline: teaser, caption: "" };
  return (
    <div class="stage-frame">
      {sky && <Nebula colours={sky} />}
      <Daylight />
      <header class="row">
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
