import { Button } from "../../shared/art/Button";
import { Icon } from "../../shared/art/Icon";
import { useLink, usePrompt, useSection } from "../../shared/connection/seat";
import { tr } from "../../shared/words";
import { Composer } from "./Composer";
import { Lines, Treaties } from "./pieces";

export function DealsTab() {
  const { note, offers = [], treaties = [], recent } = useSection("deal_book") ?? {};
  const link = useLink();
  const ours = useSection("me")?.team;
  const [offer, withdraw] = [usePrompt("deals.offer"), usePrompt("deals.withdraw")];
  const sent = offers.find(({ deal }) => deal.team === ours);
  return (
    <div class="stack deal-tab">
      {note && (
        <p key={note} class="panel deal-note pop" role="status">
          {note}
        </p>
      )}
      {offer && (
        <section class="panel" aria-label={offer.title}>
          <Composer prompt={offer} />
        </section>
      )}
      {sent && withdraw && (
        <section class="panel stack deal-sent pop" aria-label={tr("Your offer")}>
          <h3>
            <Icon name="clock" /> {tr("Waiting for their answer")}
          </h3>
          <p>{sent.words}</p>
          <Button onClick={() => link.answer(withdraw, true)}>{tr("Take it back")}</Button>
        </section>
      )}
      {(treaties.length > 0 || recent) && (
        <section class="panel stack">
          {treaties.length > 0 && (
            <div>
              <h3 class="label">{tr("You are at peace with")}</h3>
              <Treaties treaties={treaties} />
            </div>
          )}
          <Lines heading={tr("Your latest deals")} lines={recent} />
        </section>
      )}
    </div>
  );
}
