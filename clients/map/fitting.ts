// The room cannot scroll or zoom, so nothing on the projector is cut short. A `.clip`, which a handheld would end with
// an ellipsis, wraps and shrinks instead. A `.fit` shrinks until its words are inside its box.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const STEP = 0.92;
const SMALLEST = 0.4;
/** Below this share of its size, a word may be broken. */
const WHOLE_WORDS = 0.62;
/** A wrapped `.clip` may be this many times as tall as its one line was. */
const GROWTH = 1.8;

/** What each box held when it was fitted, and the share of its size that it has now. */
const fitted = new WeakMap<HTMLElement, { text: string | null; share: number; full: number }>();

const spills = (box: HTMLElement) =>
  box.scrollWidth > box.clientWidth ||
  ((fitted.has(box) || box.matches(".fit")) &&
    box.scrollHeight > box.clientHeight + parseFloat(getComputedStyle(box).fontSize) / 4);

function restore(box: HTMLElement) {
  if (!fitted.delete(box)) return;
  Object.assign(box.style, { fontSize: "", maxHeight: "" });
  delete box.dataset.fitted;
}

/** Boxes share their room, so all that spill take one step together. */
function fit(boxes: HTMLElement[]) {
  for (;;) {
    const steps = boxes
      .filter((box) => spills(box) && (fitted.get(box)?.share ?? 1) > SMALLEST)
      .map((box) => ({ box, height: box.offsetHeight, size: parseFloat(getComputedStyle(box).fontSize) }));
    if (!steps.length) return;
    for (const { box, height, size } of steps) {
      const state = fitted.get(box) ?? { text: box.textContent, share: 1, full: size };
      if (!fitted.has(box) && box.matches(".clip")) box.style.maxHeight = `${height * GROWTH}px`;
      state.share *= STEP;
      fitted.set(box, state);
      box.style.fontSize = `${state.full * state.share}px`;
      box.dataset.fitted = state.share < WHOLE_WORDS ? "letters" : "words";
    }
  }
}

export function useFitting(screen: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const root = screen.current as HTMLElement;
    const refit = (afresh: boolean) => {
      const boxes = [...root.querySelectorAll<HTMLElement>(".clip, .fit")];
      for (const box of boxes) if (afresh || fitted.get(box)?.text !== box.textContent) restore(box);
      fit(boxes);
    };
    const afresh = () => refit(true);
    const changes = new MutationObserver((records) => refit(records.some(({ type }) => type === "attributes")));
    changes.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ["data-count"] });
    const sizes = new ResizeObserver(afresh);
    sizes.observe(root);
    document.fonts.addEventListener("loadingdone", afresh);
    return () => {
      changes.disconnect();
      sizes.disconnect();
      document.fonts.removeEventListener("loadingdone", afresh);
    };
  }, []);
}
