// What the team's tablet and the Station's screen have in common: how they fit a device, the clock, and the tabs.
import "./frame.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "../art/Icon";
import { useMeasured } from "../browser/hooks";
import { clockText, useSecondsLeft, useSection } from "../connection/seat";
import { tr } from "../words";

/** `wide` and `tall` have room for two panes; `phone` and `sideways` show one at a time. */
export type Shape = "wide" | "tall" | "phone" | "sideways";

export const isRoomy = (shape: Shape): boolean => shape === "wide" || shape === "tall";

function shapeOf(width: number, height: number): Shape {
  if (height > width) return width < 700 ? "phone" : "tall";
  return width < 820 || height < 440 ? "sideways" : "wide";
}

/** Fits its parent, which may be a window on the console, so it cannot use media queries. */
export function Frame({ look, children }: { look: string; children(shape: Shape): ComponentChildren }) {
  const [[width, height], setSize] = useState<[number, number]>([0, 0]);
  const frame = useMeasured((element) =>
    setSize((before) => {
      // An on-screen keyboard takes height away, and must not rearrange the field being typed in.
      const typing = document.activeElement instanceof HTMLInputElement && element.clientWidth === before[0];
      return typing ? before : [element.clientWidth, element.clientHeight];
    }),
  );
  const shape = shapeOf(width, height);
  const fontSize = Math.max(15, Math.min(22, Math.max(width, height) / 64, Math.min(width, height) / 48));
  return (
    <div class={`handheld ${look}`} data-shape={shape} style={{ fontSize: `${fontSize}px` }} ref={frame}>
      {width > 0 && children(shape)}
    </div>
  );
}

export function TurnClock() {
  const turn = useSection("turn");
  const left = useSecondsLeft(turn?.ends_at);
  if (useSection("result")) return null;
  return (
    <p class="handheld-clock title">
      {!!turn?.number && <span>{tr("Turn {turn}", { turn: turn.number })}</span>}
      {turn?.paused ? <span>{tr("Paused")}</span> : left !== undefined && <span role="timer">{clockText(left)}</span>}
    </p>
  );
}

export function Banner({ icon, text, children }: { icon: IconName; text: string; children?: ComponentChildren }) {
  return (
    <div class="row handheld-banner rise" role="status">
      <Icon name={icon} />
      <bdi class="grow">{text}</bdi>
      {children}
    </div>
  );
}

export function RoomAnnouncement() {
  const announcement = useSection("announcement");
  return announcement?.text ? <Banner key={announcement.count} icon="speech" text={announcement.text} /> : null;
}

export interface Tab {
  id: string;
  label: string;
  icon: IconName;
  /** How many things wait there. */
  badge?: number;
  /** The keys of the prompts that it leads to. */
  opens?: string[];
}

export function TabBar({ tabs, shown, onPick }: { tabs: Tab[]; shown: string; onPick(id: string): void }) {
  return (
    <nav class="tabs handheld-tabs" aria-label={tr("Pages")}>
      {tabs.map(({ id, label, icon, badge, opens }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === shown}
          data-tab={id}
          data-opens={id === shown ? undefined : opens?.join(" ")}
          onClick={() => onPick(id)}
        >
          <Icon name={icon} />
          <span class="clip">{label}</span>
          {!!badge && <b class="handheld-badge pop">{badge}</b>}
        </button>
      ))}
    </nav>
  );
}

/** A part of the screen that scrolls, by keyboard too. */
export function Pane({ name, look = "", children }: { name: string; look?: string; children: ComponentChildren }) {
  const pane = useRef<HTMLElement>(null);
  // Tablets hide their scroll bars, so a list cut off between two rows would look complete.
  useLayoutEffect(() => {
    const element = pane.current as HTMLElement;
    const mark = () =>
      element.toggleAttribute("data-more", element.scrollHeight - element.scrollTop - element.clientHeight > 16);
    const observer = new ResizeObserver(mark);
    for (const part of [element, ...Array.from(element.children)]) observer.observe(part);
    element.onscroll = mark;
    return () => observer.disconnect();
  });
  return (
    <section
      class={`stack handheld-pane ${look}`}
      aria-label={name}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
      tabIndex={0}
      style={{ "--more-below": JSON.stringify(tr("More below ↓")) }}
      ref={pane}
    >
      {children}
    </section>
  );
}
