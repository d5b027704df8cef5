import type { Basket } from "../wire";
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
              canRaise={count < most && price <= left}
              onStep={(by) => setWanted({ ...taken, [option.id]: count + by })}
            >
              <b class="title">{count}</b>
            </Stepper>
          </li>
        ))}
      </ul>
      <div class="prompt-foot">
        <p class="spread-progress title highlight" role="status">
          {left < 0 ? `${-left} too many` : `${left} left to spend`}
        </p>
        <Submit sending={sending} disabled={left < 0} onClick={() => submit(taken)}>
          {label ?? ask.label}
        </Submit>
      </div>
    </>
  );
}
