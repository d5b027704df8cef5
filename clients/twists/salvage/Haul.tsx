// What a trip came to, over the scene where it ended.

import type { ComponentChildren } from "preact";
import { Button } from "../../shared/art/Button";
import { after, Confetti } from "../../shared/art/stagecraft";
import { useLink, usePrompt, useSection, useSetting } from "../../shared/connection/seat";
import { tr } from "../../shared/words";
import { boostWords, NamedPiece } from "./parts";
import { Credit, Glyph, Star } from "./sprites";
import type { Trip } from "./types";

export const SPARKLES = ["#62e6f0", "#ffd866", "#c792ff", "#5fe39a"];

const STARS = [
  ["mission", tr("Mission won")],
  ["unharmed", tr("No shield lost")],
  ["credit", tr("Credit picked up")],
] as const;

function Stars({ earned }: { earned: readonly string[] }) {
  return (
    <div
      class="sv-stars"
      role="img"
      aria-label={tr("{earned} of {all} stars", { earned: earned.length, all: STARS.length })}
    >
      {STARS.map(([star, words], at) => {
        const won = earned.includes(star);
        return (
          <p key={star} class={won ? "pop" : "muted"} style={after(0.2 + at * 0.3)}>
            <Glyph faded={!won}>
              <Star />
            </Glyph>
            {words}
          </p>
        );
      })}
    </div>
  );
}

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
    ? tr("Sector {number} is complete.", { number: haul.counted })
    : tr("That counts as one of the {needed} flights that sector {number} needs.", { needed, number: haul.counted });
  return (
    <section class="sv-haul panel stack rise">
      {!!haul.piece_names?.length && <Confetti colours={SPARKLES} />}
      <h2 class={glad ? "good" : "warn"}>{title}</h2>
      {!!haul.stars?.length && <Stars earned={haul.stars} />}
      {children}
      {haul.credits > 0 && (
        <p class="row sv-prize">
          <Glyph>
            <Credit />
          </Glyph>
          {boostWords(haul)}
        </p>
      )}
      {haul.piece_names?.map((name) => (
        <p key={name} class="row sv-prize pop">
          <NamedPiece name={name} />
          {solo ? tr("You found the {piece}!", { piece: name }) : tr("Your flight found the {piece}!", { piece: name })}
        </p>
      ))}
      {haul.counted > 0 && <p class="muted">{progress}</p>}
      <Button look="now" onClick={() => link.answer(prompt, true)}>
        {tr("Carry on")}
      </Button>
    </section>
  );
}
