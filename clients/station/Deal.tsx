// One team at the counter: pick materials to sell or a price to pay, then one button.

import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { useLink, useSection, useSending, useWatch } from "../shared/connection/seat";
import { TextEntry } from "../shared/prompts/TextWidget";
import { Stepper, Submit } from "../shared/prompts/widget";
import type { Choice, Form, Number as NumberAsk, Option, Prompt, TeamInfo, Text } from "../shared/wire";
import { tr } from "../shared/words";

interface Props {
  team: TeamInfo;
  buy: Prompt;
  /** Missing when everything has sold out. */
  sell?: Prompt;
  /** With the sale's place in the log, if one was made. */
  onDone(sale?: number): void;
}

function PriceButton({ option, picked, onPick }: { option: Option; picked: boolean; onPick(): void }) {
  return (
    <Button data-option={option.id} data-brisk aria-pressed={picked} onClick={onPick}>
      <bdi>{option.label}</bdi>
      {option.amount !== undefined && <b class="option-amount title">{option.amount}</b>}
    </Button>
  );
}

export function Deal({ team, buy, sell, onDone }: Props) {
  const link = useLink();
  const [pick, setPick] = useState<{ material?: string; pay?: number }>({});
  const [what, setWhat] = useState("");
  const [placer, setPlacer] = useState<string>();
  const hasScreen = useSection("online")?.includes(`team:${team.id}`);
  const selling = useWatch(() => !!sell && link.isSending(sell.key));
  const sending = useSending(buy) || selling;

  const { fields } = buy.ask as Form;
  const [judging, naming, placing] = fields.map(({ ask }) => ask) as [NumberAsk, Text, Choice];
  const [, whatTitle = "", placerTitle] = fields.map(({ title }) => title);
  const menu = (sell?.ask as Choice | undefined)?.options ?? [];
  const material = menu.find(({ id }) => id === pick.material);
  const { pay } = pick;
  const placed_by = placer ?? (hasScreen ? "team" : "station");

  const close = async () => {
    const sale = await (sell && material ? link.answer(sell, material.id) : link.answer(buy, { pay, what, placed_by }));
    if (sale) onDone(sale);
  };

  return (
    <div class="prompt" aria-busy={sending}>
      <h2 class="label">{tr("Buy their build")}</h2>
      <div class="keeper-prices grades">
        {judging.presets?.map((grade) => (
          <PriceButton
            key={grade.id}
            option={grade}
            picked={grade.amount === pay}
            onPick={() => setPick({ pay: grade.amount })}
          />
        ))}
        {!judging.presets?.length && (
          <Button onClick={() => setPick({ pay: judging.low })}>{tr("Name a price")}</Button>
        )}
      </div>
      {pay === undefined && (
        <>
          <h2 class="label">{tr("Sell them materials")}</h2>
          <div class="keeper-prices">
            {menu.map((option) => (
              <PriceButton
                key={option.id}
                option={option}
                picked={option === material}
                onPick={() => setPick({ material: option.id })}
              />
            ))}
            {!menu.length && <p class="warn">{tr("Everything is sold out.")}</p>}
          </div>
        </>
      )}
      {pay !== undefined && (
        <>
          <Stepper
            name={tr("pay", { meaning: "the price paid for a build" })}
            canLower={pay > judging.low}
            canRaise={pay < judging.high}
            onStep={(by) => setPick({ pay: pay + by })}
          >
            <b class="title highlight">{pay}</b>
          </Stepper>
          <h2 class="label">{tr("{question} (optional)", { question: whatTitle })}</h2>
          <TextEntry ask={naming} title={whatTitle} text={what} onChange={setWhat} />
          <h2 class="label">{placerTitle}</h2>
          <div class="keeper-prices">
            {placing.options.map((option) => (
              <PriceButton
                key={option.id}
                option={option}
                picked={option.id === placed_by}
                onPick={() => setPlacer(option.id)}
              />
            ))}
          </div>
        </>
      )}
      <div class="prompt-foot keeper-foot">
        <Button disabled={sending} onClick={() => (pay === undefined ? onDone() : setPick({}))} icon="back">
          {tr("Back", { meaning: "to the page or step before" })}
        </Button>
        <Submit sending={sending} disabled={!material && pay === undefined} onClick={close}>
          {material
            ? tr("Sell {material} for {price}", { material: material.label, price: material.amount })
            : pay === undefined
              ? tr("Pick one")
              : tr("Buy it for {price}", { price: pay })}
        </Submit>
      </div>
    </div>
  );
}
