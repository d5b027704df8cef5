import { useSection, useSetting } from "../shared/connection/seat";
import { draftName } from "../shared/prompts/draft";
import { OwnCard } from "../shared/prompts/OwnCard";
import { SpreadCards } from "../shared/prompts/SpreadWidget";
import type { Prompt } from "../shared/wire";
import { rich, tr } from "../shared/words";
import { News } from "./News";
import { useSharedPick } from "./pick";

/** With the yellow panel's `prompt` beside them, the cards take its taps and show its choice. */
export function PlanetsTab({ prompt }: { prompt?: Prompt }) {
  const hand = useSection("hand");
  const { money } = useSetting();
  const { picked } = useSharedPick(prompt);
  const spread = prompt?.ask.kind === "spread" ? prompt.ask : undefined;
  const untouchable = hand?.cards.filter(({ planet }) => !spread?.slots.some(({ id }) => id === planet));
  return (
    <>
      <div class="team-purse">
        <h2 class="label">{tr("Your planets")}</h2>
        <b class="highlight">{rich("{amount} {money}", { amount: hand?.total, money })}</b>
      </div>
      <div class="card-grid">
        {prompt && spread && <SpreadCards ask={spread} draft={draftName(prompt)} />}
        {untouchable?.map(({ planet, strengths }) => (
          <OwnCard
            key={planet}
            planet={planet}
            card={strengths}
            selected={planet === (picked?.origin ?? picked?.planet)}
          />
        ))}
        <News look={`panel after-${(hand?.cards.length ?? 0) % 3}`} />
      </div>
    </>
  );
}
