// What the keeper looks up between customers.
import { Button } from "../shared/art/Button";
import { TeamTag } from "../shared/art/TeamTag";
import { useLink, usePrompt, useSection, useSending, useTeams } from "../shared/connection/seat";
import type { Choice, MaterialOrder, Prompt } from "../shared/wire";
import { tr } from "../shared/words";
import { CameraButton } from "./CameraButton";

const handKey = ({ team, material }: MaterialOrder): Prompt["key"] => `station.hand/${team}/${material}`;

function Entry({ team: id, what }: { team: string; what: string }) {
  const team = useTeams()(id);
  return (
    <span class="option-words">
      {team && <TeamTag team={team} />}
      <bdi>{what}</bdi>
    </span>
  );
}

function HandOver({ prompt }: { prompt: Prompt }) {
  const link = useLink();
  const sending = useSending(prompt);
  return (
    <Button look="selected" disabled={sending} onClick={() => link.answer(prompt, true)}>
      {sending ? tr("Sending…") : tr("Handed over")}
    </Button>
  );
}

function Waiting({ order }: { order: MaterialOrder }) {
  const prompt = usePrompt(handKey(order));
  if (!prompt) return null;
  return (
    <li data-order={prompt.key}>
      <Entry team={order.team} what={prompt.title} />
      <HandOver prompt={prompt} />
    </li>
  );
}

export function Orders() {
  const queue = useSection("queue") ?? [];
  return (
    <div>
      <h2 class="label">{tr("Paid for on a tablet")}</h2>
      {!queue.length && <p class="muted">{tr("Nothing is waiting to be collected.")}</p>}
      <ul class="rows keeper-rows">
        {queue.map((order, at) => (
          <Waiting key={at} order={order} />
        ))}
      </ul>
    </div>
  );
}

export function RecentPrices() {
  const purchases = useSection("purchases") ?? [];
  return (
    <div>
      <h2 class="label">{tr("Recent prices")}</h2>
      {!purchases.length && <p class="muted">{tr("No builds have been bought yet.")}</p>}
      <ul class="rows keeper-rows">
        {purchases.map((purchase) => (
          <li key={purchase.sale}>
            <b class="option-amount title">{purchase.pay}</b>
            <Entry team={purchase.team} what={purchase.what} />
            <CameraButton purchase={purchase} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function CounterSales() {
  const sales = useSection("counter_sales") ?? [];
  return (
    <section aria-label={tr("Sold at the counter")}>
      <h2 class="label">{tr("Sold at the counter")}</h2>
      {!sales.length && <p class="muted">{tr("No materials have been sold here yet.")}</p>}
      <ul class="rows keeper-rows">
        {sales.map(({ sale, team, what, price }) => (
          <li key={sale}>
            <b class="option-amount title">{price}</b>
            <Entry team={team} what={what} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Stock() {
  const link = useLink();
  const marking = usePrompt("station.stock");
  const shelves = (marking?.ask as Choice | undefined)?.options;
  return (
    <div>
      <h2 class="label">{tr("Stock", { meaning: "the Station's materials" })}</h2>
      <ul class="rows keeper-rows">
        {useSection("prices")?.map(({ name, price, sold_out }, at) => {
          const shelf = shelves?.[at];
          return (
            <li key={at}>
              <b class="option-amount title">{price}</b>
              <span class="option-words">
                <bdi>{name}</bdi>
                {sold_out && <span class="warn">{tr("Sold out")}</span>}
              </span>
              {marking && shelf && (shelf.detail || !sold_out) && (
                <Button onClick={() => link.answer(marking, shelf.id)}>
                  {sold_out ? tr("Back in stock") : tr("Run out", { meaning: "a button: this material has run out" })}
                  <span class="unseen">: {name}</span>
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
