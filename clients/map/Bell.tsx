import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../shared/art/Icon";
import { bell, play } from "../shared/art/sound";
import { useSection } from "../shared/connection/seat";
import { useCue } from "../shared/theatre/timing";
import { tr } from "../shared/words";
import "./bell.css";

const BELL_MS = 2600;

/** Every ring is also a flash and a banner, for a room that cannot hear it. The scene draws back from the banner. */
export function Bell({ children }: { children: ComponentChildren }) {
  const turn = useSection("turn")?.number;
  const lastBell = useSection("result")?.outcome === "ended";
  const tests = useSection("speaker")?.test_rings;
  const [ringing, setRinging] = useState<{ words: string }>();
  const ring = (words: string) => () => {
    const mine = { words };
    play(bell());
    setRinging(mine);
    setTimeout(() => setRinging((present) => (present === mine ? undefined : present)), BELL_MS);
  };
  useCue(turn, ring(tr("Turn {turn}", { turn })));
  useCue(lastBell, ring(tr("The last bell")));
  useCue(tests, ring(tr("Testing the bell")));
  return (
    <>
      {ringing && (
        <div key={ringing.words} class="cover bell">
          <p class="row title">
            <Icon name="bell" /> {ringing.words}
          </p>
        </div>
      )}
      <div class="under-bell">{children}</div>
    </>
  );
}
