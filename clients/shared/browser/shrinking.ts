// Words are longer in some languages than their place, so a `.clip` shrinks before it ends in an ellipsis.
const SHARES = [0.92, 0.84, 0.76, 0.68, 0.6];

const isCut = (box: Element) => box.scrollWidth > box.clientWidth;

export const emOf = (box: Element | null) => Number.parseFloat(getComputedStyle(box as Element).fontSize);

export function shrinkClips(root: HTMLElement): void {
  let due = false;
  const shrink = () => {
    due = false;
    // The projector has its own way, which never cuts a word.
    const boxes = [...root.querySelectorAll<HTMLElement>(".clip")].filter((box) => !box.closest(".projector"));
    for (const box of boxes) box.style.fontSize = "";
    let cut = boxes.filter(isCut).map((box) => [box, emOf(box) / emOf(box.parentElement)] as const);
    // A word's width is not in proportion to its size, so each is tried. All step together, for one layout a step.
    for (const share of SHARES) {
      for (const [box, full] of cut) box.style.fontSize = `${full * share}em`;
      cut = cut.filter(([box]) => isCut(box));
    }
  };
  const soon = () => {
    if (!due) requestAnimationFrame(shrink);
    due = true;
  };
  const changes = {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "open", "data-shape"],
  };
  new MutationObserver(soon).observe(root, changes);
  addEventListener("resize", soon);
  document.fonts.addEventListener("loadingdone", soon);
}
