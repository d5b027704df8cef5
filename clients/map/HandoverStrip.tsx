import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../shared/art/Icon";
import { useSection } from "../shared/connection/seat";
import { useRevealed } from "../shared/theatre/timing";
import "./handover-strip.css";

const MOST_HANDOVERS = 8;

/** Says which paper cards and stickers change hands. The scene shrinks to fit above it, so that nothing is covered. */
export function HandoverStrip({ children }: { children: ComponentChildren }) {
  const lines = [...new Set([...(useSection("handovers") ?? []), ...(useSection("cards_back") ?? [])])];
  const shown = useRevealed() && lines.length > 0;
  const strip = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const box = strip.current as HTMLElement;
    const screen = box.parentElement as HTMLElement;
    const observer = new ResizeObserver(() => setScale(1 - box.offsetHeight / screen.offsetHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div class="above-handovers" style={{ transform: scale < 1 ? `scale(${scale})` : "" }}>
        {children}
      </div>
      <div ref={strip} class="handover-strip" role="status">
        {shown && (
          <p class="row handover rise">
            <Icon name="coin" /> <bdi>{lines.slice(-MOST_HANDOVERS).join(". ")}</bdi>
          </p>
        )}
      </div>
    </>
  );
}
