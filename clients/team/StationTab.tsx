import { Icon } from "../shared/art/Icon";
import { usePrompt, useSection } from "../shared/connection/seat";
import { PromptView } from "../shared/prompts/PromptView";
import type { View } from "../shared/wire";
import { rich, tr } from "../shared/words";

export const ORDER = "station.order";

const NO_ORDERS: Record<NonNullable<View["doors"]>, string> = {
  "not-yet": tr("The Station opens at the first bell."),
  open: tr("There is nothing you can order just now."),
  "last-orders": tr("There is nothing you can order just now."),
  closing: tr("The Station is taking no more orders."),
  shut: tr("The Station is shut."),
};

function Books({ buying }: { buying: boolean }) {
  const trades = useSection("account")?.recent ?? [];
  const soldOut = useSection("prices")?.filter(({ sold_out }) => sold_out) ?? [];
  return (
    <div class="stack">
      {soldOut.length > 0 && (
        <p class="warn">{tr("Sold out: {things}", { things: soldOut.map(({ name }) => name).join(", ") })}</p>
      )}
      {buying && <p class="muted">{tr("Built something? Carry it to the Station to sell it.")}</p>}
      {trades.length > 0 && <h2 class="label">{tr("Your trades")}</h2>}
      <ul class="team-list">
        {trades.map(({ kind, what, amount }, at) => (
          <li key={at}>
            <span class="grow">
              {kind === "build"
                ? rich("Sold your {build}", { build: what })
                : rich("Bought {things}", { things: what })}
            </span>
            <b dir="ltr" class={kind === "build" ? "title good" : "title"}>
              {kind === "build" ? `+${amount}` : `−${amount}`}
            </b>
          </li>
        ))}
      </ul>
    </div>
  );
}

function PriceList() {
  return (
    <ul class="team-list" aria-label={tr("Prices")}>
      {useSection("prices")?.map(({ name, price, sold_out }) => (
        <li key={name}>
          <bdi class="grow">{name}</bdi>
          {sold_out ? <span class="warn">{tr("Sold out")}</span> : <b class="title">{price}</b>}
        </li>
      ))}
    </ul>
  );
}

export function StationTab() {
  const order = usePrompt(ORDER);
  const doors = useSection("doors") ?? "not-yet";
  const waiting = useSection("account")?.to_collect ?? [];
  return (
    <>
      {waiting.length > 0 && (
        <p class="prompt-given" role="status">
          <Icon name="station" />
          <b class="grow">{tr("Send someone to the Station to collect: {things}", { things: waiting.join(", ") })}</b>
        </p>
      )}
      {order ? <PromptView prompt={order} /> : <h2>{NO_ORDERS[doors]}</h2>}
      {!order && doors !== "shut" && <PriceList />}
      <Books buying={!!useSection("station-open")} />
    </>
  );
}
