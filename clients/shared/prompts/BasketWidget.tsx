import type { Basket } from "../wire";
import { tr } from "../words";
import { OptionFace } from "./ChoiceWidget";
import { useDraft } from "./draft";
import { Stepper, Submit, type WidgetProps } from "./widget";

type Taken = Record<string, number>;

export function BasketWidget({ ask, draft, label, sending, submit }: WidgetProps<Basket, Taken>) {
  const [wanted, setWanted] = useDraft<Taken>(draft, {});
  const lines = ask.options.map((option) => {
    const most = option.most ?? ask.budget;
    return { option, most, price: option.amount ?? 0, count: Math.min(most, wanted[option.id] ?? 0) };
  });
  const left = lines.reduce((budget, { price, count }) => budget - price * count, ask.budget);
  const carriers = lines.filter(({ option }) => option.carries !== undefined);
  const room = carriers.length
    ? lines.reduce((places, { option, count }) => places + (option.carries ?? -1) * count, 0)
    : Infinity;
  const isEmpty = carriers.length > 0 && carriers.every(({ count }) => !count);
  const unfinished = isEmpty
    ? tr("Pick something first")
    : room < 0 && tr("No room for {number} of those", { number: -room });
  const taken = Object.fromEntries(lines.map(({ option, count }) => [option.id, count]));
  return (
    <>
      <ul class="rows">
        {lines.map(({ option, most, price, count }) => (
          <li key={option.id} class="basket-line" data-item={option.id}>
            <span class="option grow">
              <OptionFace option={option} />
            </span>
            <Stepper
              name={option.label}
              canLower={count > 0}
              canRaise={count < most && price <= left && (option.carries !== undefined || room > 0)}
              onStep={(by) => setWanted({ ...taken, [option.id]: count + by })}
            >
              <b class="title">{count}</b>
            </Stepper>
          </li>
        ))}
      </ul>
      <div class="prompt-foot">
        <p class="spread-progress title highlight" role="status">
          {left < 0
            ? tr("{count} too many", "{count} too many", { meaning: "stickers spent", count: -left })
            : tr("{count} left to spend", "{count} left to spend", { count: left })}
        </p>
        <Submit sending={sending} disabled={left < 0 || !!unfinished} onClick={() => submit(taken)}>
          {unfinished || (label ?? ask.label)}
        </Submit>
      </div>
    </>
  );
}
