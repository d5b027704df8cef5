import { Button } from "../art/Button";
import { Icon } from "../art/Icon";
import type { Spread } from "../wire";
import { tr } from "../words";
import { OwnCard } from "./OwnCard";
import { type Cells, useSpread } from "./spread";
import { Submit, type WidgetProps } from "./widget";

const MOST_ON_A_SHEET = 40;

export function SpreadCards({ ask, draft }: { ask: Spread; draft: string }) {
  const spread = useSpread(draft, ask);
  return (
    <>
      {ask.slots.map(({ id, rows }) => (
        <OwnCard
          key={id}
          planet={id}
          card={rows}
          pending={rows.map((_, row) => spread.change(id, row))}
          canTap={(row) => spread.canTap([id, row])}
          onTap={(row) => spread.tap([id, row])}
        />
      ))}
    </>
  );
}

/** The stickers in hand: those still to be stuck on, or those peeled off so far. */
function Sheet({ ask: { taking, low, high }, count }: { ask: Spread; count: number }) {
  const spaces = Math.min(MOST_ON_A_SHEET, taking ? Math.max(low, count) : high);
  const held = taking ? count : high - count;
  return (
    <div class={spaces > 12 ? "spread-sheet many" : "spread-sheet"} aria-hidden="true">
      {Array.from({ length: spaces }, (_, at) => (
        <i key={at} class={at < held ? "held pop" : undefined}>
          {at < held && <Icon name="coin" />}
        </i>
      ))}
    </div>
  );
}

function progress({ low, high, taking }: Spread, count: number): string {
  if (count < low && taking)
    return tr("Tap {count} more", "Tap {count} more", { meaning: "stickers", count: low - count });
  if (taking && low < high) return tr("{count} picked", "{count} picked", { meaning: "stickers", count });
  return count < high
    ? tr("{count} left to place", "{count} left to place", { meaning: "stickers", count: high - count })
    : tr("Ready!");
}

/** The number is left out until there are enough. */
function buttonWords({ verb = "place", low }: Spread, count: number): string {
  const [tooFew, none, some] = {
    place: [tr("Place", { meaning: "to stick stickers on" }), tr("Place none"), tr("Place {count}", { count })],
    pay: [tr("Pay", { meaning: "to pay stickers" }), tr("Pay none"), tr("Pay {count}", { count })],
    give: [tr("Give", { meaning: "to give stickers" }), tr("Give none"), tr("Give {count}", { count })],
    bid: [tr("Bid", { meaning: "to bid stickers" }), tr("Bid none"), tr("Bid {count}", { count })],
  }[verb] as [string, string, string];
  return count < low ? tooFew : count ? some : none;
}

export function SpreadWidget(props: WidgetProps<Spread, Cells> & { cardsElsewhere?: boolean }) {
  const { ask, draft, given, label, sending, submit } = props;
  const { count, isStanding, takeBack, fill, cells } = useSpread(draft, ask);
  return (
    <>
      {props.cardsElsewhere ? (
        <Sheet ask={ask} count={count} />
      ) : (
        <div class="card-grid">
          <SpreadCards ask={ask} draft={draft} />
        </div>
      )}
      <div class="prompt-foot spread-foot">
        <p class="spread-progress title highlight" role="status">
          {progress(ask, count)}
        </p>
        <Button disabled={!count || sending} onClick={takeBack} icon="undo">
          {tr("Take back", { meaning: "removes the last sticker tapped" })}
        </Button>
        {!!ask.suggested?.length && (
          <Button data-fill disabled={count >= ask.high || sending} onClick={fill}>
            {ask.taking && ask.low < ask.high ? tr("Choose one for us") : tr("Choose for us")}
          </Button>
        )}
        <Submit
          sending={sending}
          disabled={count < ask.low}
          spent={isStanding && given}
          quiet={!count && !ask.low}
          onClick={() => submit(cells())}
        >
          {label ?? buttonWords(ask, count)}
        </Submit>
      </div>
    </>
  );
}
