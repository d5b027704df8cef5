// The foot of the screen: a pause, eyes up, an announcement, and the paper cards and stickers that change hands.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../shared/art/Icon";
import { chime } from "../shared/art/sound";
import { useSection } from "../shared/connection/seat";
import { useRevealed, useSound } from "../shared/theatre/timing";
import { tr } from "../shared/words";
import "./notices.css";

const MOST_HANDOVERS = 8;
const FRAMED = { overflow: "hidden", borderRadius: "0 0 1.2em 1.2em" };

function Banners() {
  const sitting = useSection("sitting");
  const paused = useSection("turn")?.paused && !sitting;
  const eyesUp = useSection("eyes_up");
  const announcement = useSection("announcement");

  useSound(eyesUp, chime);
  useSound(announcement?.count, chime);
  return (
    <div class="stack banners">
      {announcement && (
        <p key={announcement.count} class="row banner announcement rise">
          <Icon name="speech" /> <bdi>{announcement.text}</bdi>
        </p>
      )}
      {(eyesUp || paused) && (
        <p class="row banner title pop">
          <Icon name={eyesUp ? "eye" : "pause"} /> {eyesUp ? tr("Eyes up!") : tr("Paused")}
        </p>
      )}
    </div>
  );
}

function Handovers() {
  const lines = [...new Set([...(useSection("handovers") ?? []), ...(useSection("cards_back") ?? [])])];
  if (!useRevealed() || !lines.length) return null;
  return (
    <p class="row handover rise">
      <Icon name="coin" /> <bdi>{lines.slice(-MOST_HANDOVERS).join(". ")}</bdi>
    </p>
  );
}

/** The scene shrinks to fit above them, so that nothing is covered. */
export function Notices({ children }: { children: ComponentChildren }) {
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
      <div class="above-notices" style={scale < 1 ? { ...FRAMED, transform: `scale(${scale})` } : {}}>
        {children}
      </div>
      <div ref={strip} class="notices" role="status">
        <Banners />
        <Handovers />
      </div>
    </>
  );
}
