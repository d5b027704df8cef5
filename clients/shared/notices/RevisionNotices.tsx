// Tells a seat which of its moves the overseer took back or put back. Each device dismisses it for itself.
import "./revision-notices.css";
import { useState } from "preact/hooks";
import { Button } from "../art/Button";
import { tabStorage } from "../browser/storage";
import { useLink, useSection } from "../connection/seat";
import { Bullets } from "../pieces/Bullets";
import type { RevisionNotice } from "../wire";
import { tr } from "../words";

function Lines({ title, notices }: { title: string; notices: RevisionNotice[] }) {
  if (!notices.length) return null;
  return (
    <>
      <h2 class="label">{title}</h2>
      <Bullets lines={notices.map(({ words }) => words)} />
    </>
  );
}

/** Going back to a backup uses the numbers again, so a notice is known by its words too. */
const nameOf = ({ seq, words }: RevisionNotice): string => JSON.stringify([seq, words]);

export function RevisionNotices() {
  const key = `dismissed ${useLink().token}`;
  const [dismissed, setDismissed] = useState(() => tabStorage.get(key));
  const all = useSection("revision_notices") ?? [];
  const notices = all.filter((notice) => !dismissed?.includes(nameOf(notice)));
  if (!notices.length) return null;
  const dismiss = () => {
    const seen = all.map(nameOf).join("");
    tabStorage.set(key, seen);
    setDismissed(seen);
  };
  return (
    <section class="panel revision-notices" role="alert" aria-label={tr("From the overseer")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls */}
      <div tabIndex={0}>
        <Lines title={tr("The overseer took back")} notices={notices.filter(({ stands }) => !stands)} />
        <Lines title={tr("This now stands")} notices={notices.filter(({ stands }) => stands)} />
      </div>
      <Button onClick={dismiss}>{tr("Got it")}</Button>
    </section>
  );
}
