// The room cannot scroll or zoom, so nothing on the projector is cut short. A `.clip`, which a handheld would end with
// an ellipsis, wraps and shrinks instead. A `.fit` shrinks until its words are inside its box.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { emOf } from "../shared/browser/shrinking";

const STEP = 0.92;
const SMALLEST = 0.4;
/** Below this share of its size, a word may be broken. */
const WHOLE_WORDS = 0.62;
/** A wrapped `.clip` may be this many times as tall as its one line was. */
const GROWTH = 1.8;

interface Fit {
  /** What the box held when it was fitted. */
  text: string | null;
  /** Its full size, in its parent's ems, so that it follows a page that shrinks as a whole. */
  full: number;
  /** The height of its one line, in its own ems. */
  line: number;
  share: number;
}

const fitted = new WeakMap<HTMLElement, Fit>();

const fitOf = (box: HTMLElement): Fit =>
  fitted.get(box) ?? {
    text: box.textContent,
    full: emOf(box) / emOf(box.parentElement),
    line: box.offsetHeight / emOf(box),
    share: 1,
  };

function spills(box: HTMLElement): boolean {
  if (box.matches(".clip")) {
    return (
      box.scrollWidth > box.clientWidth || (fitted.has(box) && box.scrollHeight > box.clientHeight + emOf(box) / 4)
    );
  }
  // Offsets, because a scrolling size would count a child that is still zooming in.
  const edges = [...box.querySelectorAll<HTMLElement>(":scope > *")].flatMap((child) => [
    child.offsetTop,
    child.offsetTop + child.offsetHeight,
  ]);
  return Math.max(...edges) - Math.min(...edges) > box.clientHeight + 1;
}

function restore(box: HTMLElement) {
  if (!fitted.delete(box)) return;
  Object.assign(box.style, { fontSize: "", maxHeight: "" });
  delete box.dataset.fitted;
}

/** Boxes share their room, so all that spill take one step together. */
function fit(boxes: HTMLElement[]) {
  const steps = boxes
    .filter(spills)
    .map((box) => [box, fitOf(box)] as const)
    .filter(([, { share }]) => share > SMALLEST);
  for (const [box, before] of steps) {
    const share = before.share * STEP;
    fitted.set(box, { ...before, share });
    box.style.fontSize = `${before.full * share}em`;
    if (box.matches(".clip")) box.style.maxHeight = `${(before.line * GROWTH) / share}em`;
    box.dataset.fitted = share < WHOLE_WORDS ? "letters" : "words";
  }
  if (steps.length) fit(boxes);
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
    const changes = new MutationObserver((records) =>
      refit(records.some(({ attributeName }) => attributeName === "data-count")),
    );
    changes.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["data-count", "class", "style"],
    });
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
