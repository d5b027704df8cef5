// The space bar and slide clickers. Keys go to the window last clicked, so a projector passes its own to its console.

import { useRef } from "preact/hooks";
import { useListener } from "../browser/hooks";

const KEYS = {
  next: [" ", "PageDown", "ArrowRight"],
  back: ["PageUp", "ArrowLeft"],
  blank: ["b", "B", ".", "KeyB", "Period"],
};

/** Calls `act` for a clicker's button, unless a sheet is open or the keys are being used for more. */
export function useClicker(button: keyof typeof KEYS, act: () => void): void {
  // A clicked button keeps the focus. Space presses it again only for someone who reached it with Tab.
  const tabbing = useRef(false);
  useListener("pointerdown", () => (tabbing.current = false), true);
  const onKey = (event: KeyboardEvent) => {
    const { target, type } = event;
    // On a layout such as Hebrew, a letter is known by its place.
    const key = event.key > "~" ? event.code : event.key;
    if (key === "Tab" && !event.altKey && !event.metaKey) tabbing.current = true;
    const on = (selector: string) => target instanceof Element && target.matches(selector);
    const pressed = KEYS[button].includes(key) && !(key === " " && tabbing.current && on("button, summary"));
    const busy = on("input, textarea, select") || document.querySelector("[role=dialog]");
    if (!pressed || busy || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (type === "keydown" && !event.repeat) act();
  };
  useListener("keydown", onKey, true);
  useListener("keyup", onKey, true);
  useListener("message", ({ data, origin, source }) => {
    if (data === button && origin === location.origin && (source as Window | null)?.opener === window) act();
  });
}

export const useNextKey = (step: () => void): void => useClicker("next", step);

/** Passes the clicker's buttons to the console that opened this window, which acts on them as its own seat. */
export function useClickerRelay(): void {
  useClicker("next", () => opener?.postMessage("next", location.origin));
  useClicker("back", () => opener?.postMessage("back", location.origin));
  useClicker("blank", () => opener?.postMessage("blank", location.origin));
}
