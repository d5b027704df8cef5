import { useState } from "preact/hooks";
import { usePrompt, usePrompts, useSection } from "../../shared/connection/seat";
import { PromptView } from "../../shared/prompts/PromptView";
import { HoldButton } from "../../shared/staff/HoldButton";
import { Sheet, SheetButton, useOpen } from "../../shared/staff/Sheet";
import { tr } from "../../shared/words";
import { Composer } from "./Composer";
import { Lines, Treaties } from "./pieces";

const useRelays = () => usePrompts("custom").filter(({ key }) => key.startsWith("deals.relay/"));

function Enter() {
  const [open, prompt] = [useOpen(), usePrompt("deals.enter")];
  return (
    <Sheet title={tr("Enter a deal")}>
      <p class="muted">
        {prompt ? tr("Hear it from both teams first. It is sealed at once.") : tr("Deals have closed.")}
      </p>
      {prompt && <Composer prompt={prompt} onDone={() => open(null)} />}
    </Sheet>
  );
}

function Relay() {
  const [open, [prompt]] = [useOpen(), useRelays()];
  return (
    <Sheet title={tr("An offer to pass on")}>
      {prompt ? (
        <PromptView key={prompt.key} prompt={prompt} onDone={() => open(null)} />
      ) : (
        <p>{tr("The offer has gone.")}</p>
      )}
    </Sheet>
  );
}

export function Desk() {
  const { offers = [], treaties = [], recent } = useSection("deal_book") ?? {};
  const relays = useRelays();
  const [held, setHeld] = useState(false);
  if (!usePrompt("deals.enter")) return null;
  return (
    <section class="panel peek stack" aria-label={tr("Deals")}>
      <div class="row wrap">
        <h2 class="label grow">{tr("Deals")}</h2>
        <SheetButton icon="people" sheet={<Enter />}>
          {tr("Enter a deal")}
        </SheetButton>
        <HoldButton onHold={setHeld}>{tr("Hold to see")}</HoldButton>
      </div>
      {relays.length > 0 && (
        <SheetButton icon="speech" sheet={<Relay />}>
          {tr("Pass on an offer to a team with no tablet")}
        </SheetButton>
      )}
      {held && (
        <div class="peek-secret stack">
          {treaties.length > 0 ? <Treaties treaties={treaties} /> : <p>{tr("No treaty is in force.")}</p>}
          <Lines heading={tr("Open offers")} lines={offers.map(({ words }) => words)} />
          <Lines heading={tr("Latest deals")} lines={recent} />
        </div>
      )}
    </section>
  );
}
