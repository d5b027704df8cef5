import { useState } from "preact/hooks";
import { usePrompt, usePrompts, useSection } from "../../shared/connection/seat";
import { PromptView } from "../../shared/prompts/PromptView";
import { HoldButton } from "../../shared/staff/HoldButton";
import { Sheet, SheetButton, useOpen } from "../../shared/staff/Sheet";
import { Composer } from "./Composer";
import { Lines, Treaties } from "./pieces";

const useRelays = () => usePrompts("custom").filter(({ key }) => key.startsWith("deals.relay/"));

function Enter() {
  const [open, prompt] = [useOpen(), usePrompt("deals.enter")];
  return (
    <Sheet title="Enter a deal">
      <p class="muted">{prompt ? "Hear it from both teams first. It is sealed at once." : "Deals have closed."}</p>
      {prompt && <Composer prompt={prompt} onDone={() => open(null)} />}
    </Sheet>
  );
}

function Relay() {
  const [open, [prompt]] = [useOpen(), useRelays()];
  return (
    <Sheet title="An offer to pass on">
      {prompt ? <PromptView key={prompt.key} prompt={prompt} onDone={() => open(null)} /> : <p>The offer has gone.</p>}
    </Sheet>
  );
}

export function Desk() {
  const { offers = [], treaties = [], recent } = useSection("deal_book") ?? {};
  const relays = useRelays();
  const [held, setHeld] = useState(false);
  if (!usePrompt("deals.enter")) return null;
  return (
    <section class="panel peek stack" aria-label="Deals">
      <div class="row wrap">
        <h2 class="label grow">Deals</h2>
        <SheetButton icon="people" sheet={<Enter />}>
          Enter a deal
        </SheetButton>
        <HoldButton onHold={setHeld}>Hold to see</HoldButton>
      </div>
      {relays.length > 0 && (
        <SheetButton icon="speech" sheet={<Relay />}>
          Pass on an offer to a team with no tablet
        </SheetButton>
      )}
      {held && (
        <div class="peek-secret stack">
          {treaties.length > 0 ? <Treaties treaties={treaties} /> : <p>No treaty is in force.</p>}
          <Lines heading="Open offers" lines={offers.map(({ words }) => words)} />
          <Lines heading="Latest deals" lines={recent} />
        </div>
      )}
    </section>
  );
}
