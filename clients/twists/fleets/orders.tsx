// What every kind of fleet order shares on a tablet: a draft that starts from the server's, and one button to send it.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { useLink, useSending } from "../../shared/connection/seat";
import { discard, draftName, useDraft } from "../../shared/prompts/draft";
import { Submit } from "../../shared/prompts/widget";
import type { Option, Prompt, Warship } from "../../shared/wire";
import { tr } from "../../shared/words";
import { ShipIcon } from "./ships";

export interface Orders<Value> {
  prompt: Prompt;
  picks: Record<string, Value>;
  change(picks: Record<string, Value>): void;
  /** The options of a form's field. */
  optionsOf(field: string | number): Option[];
}

export function useOrders<Value>(prompt: Prompt): Orders<Value> {
  const [drafted, setChanges] = useDraft<Record<string, Value>>(draftName(prompt), {});
  const fields = prompt.ask.kind === "form" ? prompt.ask.fields : [];
  const optionsOf = (name: string | number) => {
    const ask = fields.find((field) => field.name === String(name))?.ask;
    return ask?.kind === "choice" ? ask.options : [];
  };
  const isOffered = ([name, pick]: [string, Value]) =>
    prompt.ask.kind === "basket"
      ? prompt.ask.options.some(({ id, most = Infinity }) => id === name && Number(pick) <= most)
      : optionsOf(name).some(({ id }) => id === pick);
  const changes = Object.fromEntries(Object.entries(drafted).filter(isOffered));
  const picks = { ...(prompt.default as Record<string, Value>), ...changes };
  return { prompt, picks, optionsOf, change: (more) => setChanges({ ...changes, ...more }) };
}

interface SheetProps<Value> {
  orders: Orders<Value>;
  /** What is still to do before the orders can be sent. */
  unfinished?: string | false;
  children: ComponentChildren;
}

export function OrderSheet<Value>({ orders: { prompt, picks }, unfinished, children }: SheetProps<Value>) {
  const link = useLink();
  const sending = useSending(prompt);
  const standing = prompt.default as Record<string, Value>;
  const isSent = Object.entries(picks).every(([name, pick]) => pick === (standing[name] ?? 0));
  const send = async () => (await link.answer(prompt, picks)) && discard(link, draftName(prompt));
  return (
    <div class="prompt fleet-orders" data-prompt={prompt.key} data-round={prompt.round} aria-busy={sending}>
      <h2>{prompt.title}</h2>
      {prompt.text && <p class="muted">{prompt.text}</p>}
      {children}
      <div class="prompt-foot">
        <Submit sending={sending} disabled={!!unfinished} spent={isSent && prompt.given} onClick={send}>
          {unfinished || ("label" in prompt.ask && prompt.ask.label)}
        </Submit>
      </div>
    </div>
  );
}

interface AssignProps {
  orders: Orders<string>;
  title: string;
  /** Every ship that could take part, and those that do to begin with. */
  ships: Warship[];
  first: Warship[];
  nameOf(ship: Warship): string;
  /** `able` are the ships picked that can take this option. */
  draw(option: Option, able: Warship[], picked: Warship[]): ComponentChildren;
  onDone(): void;
}

/** Gives several ships one order: tap any ship to leave it out or bring it in, then tap where or whom. */
export function Assign({ orders, title, ships, first, nameOf, draw, onDone }: AssignProps) {
  const [ids, setIds] = useState(first.map(({ id }) => id));
  const picked = ships.filter(({ id }) => ids.includes(id));
  const options = new Map(picked.flatMap(({ id }) => orders.optionsOf(id)).map((option) => [option.id, option]));
  const toggle = (id: number) => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  return (
    <div class="prompt fleet-orders">
      <div class="row">
        <Button
          look="quiet"
          aria-label={tr("Back", { meaning: "to the page or step before" })}
          onClick={onDone}
          icon="back"
        />
        <h2 class="grow">{title}</h2>
      </div>
      {ships.length > 1 && (
        <div class="fleet-toggles">
          {ships.map((ship) => (
            <Button
              key={ship.id}
              aria-label={nameOf(ship)}
              aria-pressed={ids.includes(ship.id)}
              onClick={() => toggle(ship.id)}
            >
              <ShipIcon ship={ship} />
            </Button>
          ))}
        </div>
      )}
      {ships.length > 1 && <p class="muted">{tr("Tap a ship to leave it out or bring it in.")}</p>}
      {!picked.length && <p class="highlight">{tr("First tap a ship.")}</p>}
      {[...options.values()].map((option) => {
        const able = picked.filter(({ id }) => orders.optionsOf(id).some((other) => other.id === option.id));
        const give = () => {
          orders.change(Object.fromEntries(able.map(({ id }) => [id, option.id])));
          onDone();
        };
        return (
          <Button key={option.id} look="fleet-line" data-option={option.id} onClick={give}>
            {draw(option, able, picked)}
          </Button>
        );
      })}
      <div class="prompt-foot" />
    </div>
  );
}
