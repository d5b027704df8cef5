// The frame round every screen: it connects, waits for the first view, and says when something is wrong.
import "./connected.css";
import { type ComponentChildren, type ComponentType, render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { stayAwake } from "../browser/awake";
import { shrinkClips } from "../browser/shrinking";
import { guardTaps } from "../browser/taps";
import { Flash } from "../notices/Flash";
import { RevisionNotices } from "../notices/RevisionNotices";
import { showIn, tr } from "../words";
import { Link } from "./link";
import { Staged } from "./media";
import { LinkContext, useLink, useSection, useWatch } from "./seat";

const NOTICE_MS = 6000;
/** The pages of the seats that a device may ask for. */
const JOINABLE = /^\/(team|station|coordinator|map)$/;
const BLOCKED = tr(
  "This browser reaches the laptop but cannot stay connected. Try another browser, or turn off iCloud Private Relay.",
);
const UNREACHABLE = tr(
  "Cannot reach the laptop. Check the Wi-Fi. If the laptop has changed Wi-Fi, scan its code again.",
);

function Notice() {
  const link = useLink();
  const notice = useWatch(() => link.notice);
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => link.notify(""), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="alert">
      {notice && (
        <button type="button" class="link-notice" onClick={() => link.notify("")}>
          {notice}
        </button>
      )}
    </div>
  );
}

/** The host may have renamed the game. */
export function useTabTitle(title?: string): void {
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}

function Gate({ children }: { children: ComponentChildren }) {
  const [status, seated, dismissal] = useWatch((link) => [link.status, link.epoch > 0, link.dismissal] as const);
  const retrying = useWatch((link) => link.retrying);
  const blocked = useWatch((link) => link.isBlocked) && BLOCKED;
  useTabTitle(useSection("setting")?.title);
  const language = useSection("language");
  useEffect(() => showIn(language), [language]);
  if (status === "dismissed" || !seated) {
    return (
      <main class="link-waiting">
        <p>{dismissal || blocked || (status === "offline" ? UNREACHABLE : tr("Connecting…"))}</p>
        {dismissal && !retrying && JOINABLE.test(location.pathname) && (
          <a class="button" href="/join">
            {tr("Ask to join")}
          </a>
        )}
      </main>
    );
  }
  return (
    <>
      <Staged>{children}</Staged>
      <div role="status">
        {status === "offline" && <p class="link-offline">{blocked || tr("No connection. Trying again…")}</p>}
      </div>
      <Notice />
    </>
  );
}

/** With the overseer's token and another `seat`, its children see and answer as that seat. */
export function Connected({ token, seat, children }: { token: string; seat?: string; children: ComponentChildren }) {
  const link = useMemo(() => new Link(token, seat), [token, seat]);
  const outer = useLink();
  useEffect(() => () => link.close(outer), [link]);
  return (
    <LinkContext.Provider value={link}>
      <Gate key={`${token} ${seat}`}>
        {children}
        {!seat && <RevisionNotices />}
        {!seat && <Flash />}
      </Gate>
    </LinkContext.Provider>
  );
}

export function show(page: ComponentChildren): void {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  guardTaps();
  shrinkClips(root);
  render(page, root);
}

/** Start a screen as the seat in the page's address. */
export function mount(Screen: ComponentType): void {
  addEventListener("hashchange", () => location.reload());
  stayAwake();
  show(
    <Connected token={location.hash.slice(1)}>
      <Screen />
    </Connected>,
  );
}
