// What a trip came to, over the scene where it ended.
import type { ComponentChildren } from "preact";
import { Confetti } from "../../shared/art/stagecraft";
import { useLink, usePrompt, useSection, useSetting } from "../../shared/seat";
import { NamedPiece } from "./parts";
import { Credit, Glyph } from "./sprites";
import { counted, type Trip } from "./types";

export const SPARKLES = ["#62e6f0", "#ffd866", "#c792ff", "#5fe39a"];

interface Props {
  trip: Trip;
  title: string;
  glad: boolean;
  children?: ComponentChildren;
}

export function Haul({ trip: { haul }, title, glad, children }: Props) {
  const link = useLink();
  const prompt = usePrompt("salvage.dock");
  const needed = useSection("salvage")?.needed ?? 1;
  const { solo } = useSetting();
  if (!haul || !prompt) return null;
  const progress = haul.completed
    ? `Sector ${haul.counted} is complete.`
    : `That counts as one of the ${needed} flights that sector ${haul.counted} needs.`;
  return (
    <section class="sv-haul panel stack rise">
      {!!haul.piece_names?.length && <Confetti colours={SPARKLES} />}
      <h2 class={glad ? "good" : "warn"}>{title}</h2>
      {children}
      {haul.credits > 0 && (
        <p class="sv-prize">
          <Glyph>
            <Credit />
          </Glyph>
          +{counted(haul.credits, "credit")}
        </p>
      )}
      {haul.piece_names?.map((name) => (
        <p key={name} class="sv-prize pop">
          <NamedPiece name={name} />
          {solo ? "You found" : "Your flight found"} the {name}!
        </p>
      ))}
      {haul.counted > 0 && <p class="muted">{progress}</p>}
      <button type="button" class="button now" onClick={() => link.answer(prompt, true)}>
        Carry on
      </button>
    </section>
  );
}
