// One team at the counter when the cards are on paper. No money passes through the device: it only takes photos.

import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { useLink, useSending } from "../shared/connection/seat";
import { TextEntry } from "../shared/prompts/TextWidget";
import { Submit } from "../shared/prompts/widget";
import type { Prompt, Text } from "../shared/wire";
import { tr } from "../shared/words";

export function Snapshot({ note, onDone }: { note: Prompt; onDone(sale?: number): void }) {
  const [link, sending] = [useLink(), useSending(note)];
  const [what, setWhat] = useState("");
  const send = async () => {
    const sale = await link.answer(note, what);
    if (sale) onDone(sale);
  };
  return (
    <div class="prompt" aria-busy={sending}>
      <h2 class="label">{tr("{question} (optional)", { question: note.title })}</h2>
      <TextEntry ask={note.ask as Text} title={note.title} text={what} onChange={setWhat} />
      <div class="prompt-foot keeper-foot">
        <Button disabled={sending} onClick={() => onDone()} icon="back">
          {tr("Back", { meaning: "to the page or step before" })}
        </Button>
        <Submit sending={sending} onClick={send}>
          {tr("On to the photo")}
        </Submit>
      </div>
    </div>
  );
}
