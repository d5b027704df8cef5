// What any screen may wear: a rehearsal's ribbon, and its seat's name when the overseer flashes it.
import "./flash.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLink, useSection, useWatch } from "../connection/seat";
import { rich, tr } from "../words";

const SHOWN_MS = 6000;

export function Flash() {
  const link = useLink();
  const me = useSection("me");
  const flash = useSection("flash");
  const epoch = useWatch(() => link.epoch);
  const seenEpoch = useRef(0);
  const [shown, setShown] = useState(false);

  useEffect(() => {
    const oldNews = seenEpoch.current !== epoch;
    seenEpoch.current = epoch;
    if (oldNews || !flash || (flash.device && flash.device !== link.device)) return;
    setShown(true);
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      setShown(false);
    };
  }, [flash, epoch]);

  return (
    <>
      {me?.mode === "rehearsal" && (
        <p class="rehearsal-ribbon" data-words={tr("Rehearsal")}>
          {tr("Rehearsal")}
        </p>
      )}
      {shown && (
        <button type="button" class="flash" onClick={() => setShown(false)}>
          {rich("This screen is {seat}", { seat: <bdi class="title">{me?.name}</bdi> })}
        </button>
      )}
    </>
  );
}
