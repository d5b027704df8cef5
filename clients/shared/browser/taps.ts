// A control that has just taken another's place is not ready: a tap on it was meant for the one that was there.
// It is dimmed and ignores taps for a moment. A change that this screen caused guards only the spot that was tapped,
// so that quick play elsewhere goes on.

const CONTROLS = "button, [role=button], a[href], summary";
const UNREADY = "aria-disabled";
const WAIT_MS = 1000;
/** For a control marked `data-brisk`, which is made to be pressed again and again, or sends nothing. */
const BRISK_WAIT_MS = 400;
/** For an answer that lands under a `data-repeated` control, which a tired hand presses again without looking. */
const ANSWER_WAIT_MS = 2000;
/** How far a second tap strays from the first, in pixels. */
const FINGER = 24;
/** Controls that share less of their width or height than this are only neighbours. */
const OVERLAP = 0.25;

type Box = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

/** A control as it has stood since some time. */
interface Spot {
  control: HTMLElement;
  meaning: string;
  box: Box;
  since: number;
}

/** Where a control stood until some time. */
interface Trace extends Spot {
  until: number;
  tapped?: boolean;
  /** What the same finger or key would press now. */
  heir?: Element;
}

let spots = new Map<Element | null | undefined, Spot>();
let traces: Trace[] = [];
/** The latest tap, and what is under that finger now. */
let finger: { pressed: Spot; find(): Element | null | undefined; under?: Spot } | undefined;
let ownChange: number | undefined;
let recheck: number | undefined;

const controlAt = (x: number, y: number) => document.elementFromPoint(x, y)?.closest(CONTROLS);

/** Its `data-` attributes say what it does, or failing those its words. Figures count up and down, so are left out. */
function meaningOf(control: HTMLElement): string {
  const { prompt, round } = control.closest<HTMLElement>("[data-prompt]")?.dataset ?? {};
  const named = Object.values(control.dataset).filter((value) => value && value !== "true");
  const words = (control.getAttribute("aria-label") ?? control.textContent ?? "").replace(/\P{L}/gu, "");
  return `${prompt} ${round} ${named.join() || words}`;
}

const isSame = (one?: Spot, other?: Spot) => one?.control === other?.control && one?.meaning === other?.meaning;

const shared = (one: Box, other: Box): Box => ({
  left: Math.max(one.left, other.left),
  top: Math.max(one.top, other.top),
  right: Math.min(one.right, other.right),
  bottom: Math.min(one.bottom, other.bottom),
});

function covers({ control, box }: Spot, place: Box): boolean {
  const { left, top, right, bottom } = shared(box, place);
  return (
    right - left > OVERLAP * Math.min(box.right - box.left, place.right - place.left) &&
    bottom - top > OVERLAP * Math.min(box.bottom - box.top, place.bottom - place.top) &&
    controlAt((left + right) / 2, (top + bottom) / 2) === control
  );
}

const longestWait = ({ tapped, control }: Trace) =>
  tapped && "repeated" in control.dataset ? ANSWER_WAIT_MS : WAIT_MS;

function waitFor({ dataset }: HTMLElement, tap: Trace): number {
  if ("brisk" in dataset) return BRISK_WAIT_MS;
  return "option" in dataset ? longestWait(tap) : WAIT_MS;
}

function displaced(spot: Spot, trace: Trace): boolean {
  if (isSame(spot, trace)) return false;
  // A key presses a control wherever it has gone, so one whose meaning has changed waits too.
  const stayed = spot.control === trace.control;
  if (!trace.tapped) return spot.since >= trace.until && (stayed || covers(spot, trace.box));
  const waited = Date.now() - trace.until >= waitFor(spot.control, trace);
  return !waited && (spot.control === trace.heir || covers(spot, trace.box));
}

function mark(): void {
  traces = traces.filter((trace) => Math.abs(Date.now() - trace.until) < longestWait(trace));
  for (const spot of spots.values()) {
    if (traces.some((trace) => displaced(spot, trace))) spot.control.setAttribute(UNREADY, "true");
    else spot.control.removeAttribute(UNREADY);
  }
  clearTimeout(recheck);
  if (traces.length) recheck = setTimeout(mark, 100);
}

function survey(cause: "this screen" | "elsewhere" | "scrolling"): void {
  const [before, now] = [spots, Date.now()];
  spots = new Map();
  for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) {
    const spot = { control, meaning: meaningOf(control), box: control.getBoundingClientRect(), since: now };
    const was = before.get(control);
    const still = was && isSame(was, spot) && was.box.left === spot.box.left && was.box.top === spot.box.top;
    spots.set(control, still ? Object.assign(was, { box: spot.box }) : spot);
  }
  if (cause === "elsewhere") {
    for (const was of before.values()) if (spots.get(was.control) !== was) traces.push({ ...was, until: now });
  }
  if (finger) {
    const under = spots.get(finger.find());
    if (cause === "this screen" && !isSame(under, finger.under)) {
      traces.push({ ...finger.pressed, until: now, tapped: true, heir: under?.control });
    }
    finger.under = under;
  }
  mark();
}

/** Says whether what is redrawn next follows from something done on this screen. Unless told, it does not. */
export function expectChange(own: boolean): void {
  clearTimeout(ownChange);
  ownChange = own ? setTimeout(expectChange, 100, false) : undefined;
}

/** Call its result once the tap being handled has done its work. A double tap then does not do it again. */
export function spendTap(): () => void {
  const pressed = finger?.pressed;
  return () => {
    if (pressed) traces.push({ ...pressed, meaning: "", until: Date.now(), tapped: true });
    mark();
  };
}

/** For what is not a control: this lands where another tap has only just changed the page. */
export function isSecondTap({ clientX: x, clientY: y }: MouseEvent): boolean {
  mark();
  return traces.some(({ tapped, box }) => tapped && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
}

function onClick(event: MouseEvent): void {
  const { target, detail, clientX: x, clientY: y } = event;
  const spot = spots.get((target as Element).closest(CONTROLS));
  mark();
  if (spot?.control.hasAttribute(UNREADY)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  expectChange(true);
  const tip = { left: x - FINGER, top: y - FINGER, right: x + FINGER, bottom: y + FINGER };
  finger = spot && {
    pressed: { ...spot, box: detail ? shared(spot.box, tip) : spot.box },
    // A key's click has no detail, and no point.
    find: () => (detail ? controlAt(x, y) : spot.control),
    under: spot,
  };
}

function onInput(): void {
  finger = undefined;
  expectChange(true);
}

export function guardTaps(): void {
  new MutationObserver(() => survey(ownChange ? "this screen" : "elsewhere")).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "hidden", "open", "aria-label", "data-round", "data-means"],
  });
  for (const kind of ["scroll", "resize", "animationend"]) addEventListener(kind, () => survey("scrolling"), true);
  for (const kind of ["pointerdown", "pointerup", "keydown"]) addEventListener(kind, () => expectChange(true), true);
  addEventListener("click", onClick, true);
  addEventListener("input", onInput, true);
}
