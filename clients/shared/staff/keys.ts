import { useLayoutEffect, useRef } from "preact/hooks";

/** What slide clickers send for "forward". */
const CLICKER = ["PageDown", "ArrowRight"];

/** Calls `step` for the space bar or a slide clicker, unless a sheet is open or the keys are being used for more. */
export function useNextKey(step: () => void): void {
  const latest = useRef(step);
  latest.current = step;
  useLayoutEffect(() => {
    // A clicked button keeps the focus. Space presses it again only for someone who reached it with Tab.
    let tabbing = false;
    const onPointer = () => {
      tabbing = false;
    };
    const onKey = (event: KeyboardEvent) => {
      const { key, target, type } = event;
      if (key === "Tab" && !event.altKey && !event.metaKey) tabbing = true;
      const on = (selector: string) => target instanceof Element && target.matches(selector);
      const isNext = CLICKER.includes(key) || (key === " " && !(tabbing && on("button, summary")));
      const busy = on("input, textarea, select") || document.querySelector("[role=dialog]");
      if (!isNext || busy || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (type === "keydown" && !event.repeat) latest.current();
    };
    addEventListener("pointerdown", onPointer, true);
    addEventListener("keydown", onKey, true);
    addEventListener("keyup", onKey, true);
    return () => {
      removeEventListener("pointerdown", onPointer, true);
      removeEventListener("keydown", onKey, true);
      removeEventListener("keyup", onKey, true);
    };
  }, []);
}
