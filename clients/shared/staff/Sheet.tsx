// A window over a staff screen. One is open at a time.

import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../art/Button";
import type { IconName } from "../art/Icon";
import { useListener } from "../browser/hooks";
import { isSecondTap } from "../browser/taps";
import { tr } from "../words";

const Opener = createContext<(sheet: VNode | null) => void>(() => {});

/** Opens a component that draws a `Sheet`, in place of any other; null closes it. */
export const useOpen = () => useContext(Opener);

const SHEET_ENTRY = "sheet";

/** The browser's Back closes a sheet. The entry of one that was closed in another way is passed over. */
function useBack(isOpen: boolean, close: () => void): void {
  useLayoutEffect(() => {
    const here = location.href;
    const onBack = () => {
      if (history.state === SHEET_ENTRY || location.href !== here) return;
      if (isOpen) close();
      else history.back();
    };
    if (isOpen && history.state !== SHEET_ENTRY) history.pushState(SHEET_ENTRY, "");
    addEventListener("popstate", onBack);
    return () => removeEventListener("popstate", onBack);
  }, [isOpen]);
}

export function Sheets({ children }: { children: ComponentChildren }) {
  const [sheet, open] = useState<VNode | null>(null);
  useBack(!!sheet, () => open(null));
  return (
    <Opener.Provider value={open}>
      {children}
      {sheet}
    </Opener.Provider>
  );
}

const FOCUSABLE = "button:enabled, input, textarea, select, a[href], summary";

function keepFocusInside(event: KeyboardEvent, sheet: HTMLElement): void {
  const stops = [...sheet.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((stop) => stop.offsetParent);
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const at = document.activeElement;
  if (at === sheet || !sheet.contains(at) || at === (event.shiftKey ? first : last)) {
    event.preventDefault();
    (event.shiftKey ? last : first)?.focus();
  }
}

interface Props {
  title: string;
  /** "wide" suits cards side by side; "full" gives its child the whole window, without padding. */
  size?: "wide" | "full";
  /** Beside the title. */
  head?: ComponentChildren;
  children: ComponentChildren;
}

export function Sheet({ title, size, head, children }: Props) {
  const open = useOpen();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    frame.current?.focus();
    return () => before?.focus({ preventScroll: true });
  }, []);
  useListener("keydown", (event) => {
    if (event.key === "Escape") open(null);
    if (event.key === "Tab") keepFocusInside(event, frame.current as HTMLElement);
  });
  return (
    <div
      class="sheet-shade"
      onPointerDown={(event) => event.target === event.currentTarget && !isSecondTap(event) && open(null)}
    >
      <div class={`sheet ${size ?? ""}`} role="dialog" aria-modal="true" aria-label={title} tabIndex={-1} ref={frame}>
        <div class="row sheet-head">
          <h2 class="grow">{title}</h2>
          {head}
          <Button onClick={() => open(null)} icon="close">
            {tr("Close", { meaning: "a button that closes a window" })}
          </Button>
        </div>
        <div class="sheet-body">{size === "full" ? children : <div class="stack">{children}</div>}</div>
      </div>
    </div>
  );
}

export function SheetButton({ icon, sheet, children }: { icon?: IconName; sheet: VNode; children: ComponentChildren }) {
  const open = useOpen();
  return (
    <Button onClick={() => open(sheet)} icon={icon}>
      {children}
    </Button>
  );
}
