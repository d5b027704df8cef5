// Telling what has just happened from what was only just heard of, so that a reload or an undo replays nothing.
import { useEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../art/motion";
import { drumRoll, type Note, play } from "../art/sound";
import type { Link } from "../connection/link";
import { useSection, useWatch } from "../connection/seat";
import type { Scene } from "../wire";

export const useScene = (): Scene => useSection("scene") as Scene;

const steps = new WeakMap<Link, { epoch: number; count: number; live: boolean }>();

function follow(link: Link) {
  const { epoch } = link;
  const count = link.view.scene?.count ?? 0;
  const known = steps.get(link);
  if (known?.epoch === epoch && known.count === count) return known;
  const step = { epoch, count, live: known?.epoch === epoch && count > known.count };
  steps.set(link, step);
  return step;
}

/** Whether this screen saw the present step begin. */
export const useLive = (): boolean => useWatch(follow).live;

/** Runs when `cue` becomes something new and truthy before this screen's eyes. */
export function useCue(cue: unknown, run: () => void): void {
  const step = useWatch(follow);
  const earlier = useRef<typeof step>();
  const witnessed = step.live || earlier.current === step;
  earlier.current = step;
  useEffect(() => {
    if (cue && witnessed) run();
  }, [cue]);
}

export const useSound = (cue: unknown, notes: () => Note[], delay = 0): void => useCue(cue, () => play(notes(), delay));

/** How many of the moments, in seconds since `key` changed, have passed. When it is not `running`, all of them. */
export function useTimeline(key: unknown, seconds: readonly number[], running: boolean): number {
  const [reached, setReached] = useState({ key, marks: 0 });
  useEffect(() => {
    setReached({ key, marks: 0 });
    if (!running) return;
    const timers = seconds.map((at, mark) => setTimeout(() => setReached({ key, marks: mark + 1 }), at * 1000));
    return () => timers.forEach(clearTimeout);
  }, [key, running]);
  if (!running) return seconds.length;
  return reached.key === key ? reached.marks : 0;
}

/** The timeline of an animation, which reduced motion skips to the end of. */
export const useMarks = (key: unknown, seconds: readonly number[], moving = true): number =>
  useTimeline(key, seconds, moving && !prefersStillness());

/** Whether the step has reached its result. The server sends it to the players' screens just afterwards. */
export function useRevealed(): boolean {
  const { count, suspense = 0 } = useScene();
  return useMarks(count, [suspense], useLive() && suspense > 0) > 0;
}

/** A list that the present step may have added to, without its last `added` until a drum has rolled. */
export function useDrumRoll<T>(list: readonly T[], added: number): readonly T[] {
  const { suspense = 0 } = useScene();
  const withheld = useRevealed() ? 0 : added;
  useSound(withheld && list.length, () => drumRoll(suspense));
  return withheld ? list.slice(0, -withheld) : list;
}
