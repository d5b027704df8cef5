import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { Icon } from "../../shared/art/Icon";
import { TeamTag } from "../../shared/art/TeamTag";
import { usePrompt, useSection, useSetting, useTeams } from "../../shared/connection/seat";
import { OptionFace } from "../../shared/prompts/ChoiceWidget";
import type { NavyView, Option, Prompt, TeamInfo, Warship } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Round, ShotReport, Targets } from "../fleets/Gunnery";
import { Assign, OrderSheet, useOrders } from "../fleets/orders";
import { Catalogue, Figures, groupBy, KindIcon, KindIcons, useShipName } from "../fleets/ships";
import { Dispatches } from "./Dispatches";

interface Props {
  prompt: Prompt;
  navy: NavyView;
}

const kindsOf = (ships: readonly Warship[]) => ships.map(({ kind }) => kind);

function useBasket(prompt: Prompt) {
  const orders = useOrders<number>(prompt);
  const { options = [], budget = 0 } = prompt.ask.kind === "basket" ? prompt.ask : {};
  const left = options.reduce((points, { id, amount = 0 }) => points - amount * (orders.picks[id] ?? 0), budget);
  return { orders, options, left };
}

function Yards({ prompt }: Props) {
  const { orders, options, left } = useBasket(prompt);
  const cards = useSection("hand")?.cards ?? [];
  return (
    <OrderSheet
      orders={orders}
      unfinished={
        left !== 0 &&
        (left > 0
          ? tr("Pick {count} more", "Pick {count} more", { meaning: "planets", count: left })
          : tr("Take {count} off", "Take {count} off", { meaning: "planets", count: -left }))
      }
    >
      {options.map((option) => (
        <Button
          key={option.id}
          look="option"
          data-option={option.id}
          aria-pressed={!!orders.picks[option.id]}
          onClick={() => orders.change({ [option.id]: orders.picks[option.id] ? 0 : 1 })}
        >
          <OptionFace
            option={{
              ...option,
              amount: undefined,
              detail: cards.find((card) => card.planet === option.planet)?.position,
            }}
          />
          {!!orders.picks[option.id] && <b class="highlight">{tr("Shipyard")}</b>}
        </Button>
      ))}
    </OrderSheet>
  );
}

function Muster({ prompt, navy: { designs } }: Props) {
  const { orders, options, left } = useBasket(prompt);
  const { planets } = useSetting();
  const kindOf = ({ id }: Option) => id.slice(id.indexOf(":") + 1);
  const count = ({ id }: Option) => orders.picks[id] ?? 0;
  const canSpend = options.some(({ amount = 0 }) => amount <= left);
  return (
    <OrderSheet
      orders={orders}
      unfinished={canSpend && tr("Spend {count} more", "Spend {count} more", { meaning: "points", count: left })}
    >
      <div
        class="navy-muster"
        style={{ gridTemplateColumns: `minmax(0, 1fr) repeat(${Object.keys(designs).length + 1}, auto)` }}
      >
        <span class="muted">{tr("Cost", { meaning: "a price" })}</span>
        {Object.entries(designs).map(([kind, { cost }]) => (
          <b key={kind}>{cost}</b>
        ))}
        <span class="muted">{tr("Clear", { meaning: "to take every ship off" })}</span>
        {groupBy(options, ({ planet = 0 }) => planet).flatMap(([planet, here]) => [
          <bdi key={planet} class="clip">
            {planets[planet]?.name}
          </bdi>,
          ...here.map((option) => (
            <Button
              key={option.id}
              look={count(option) ? "selected" : ""}
              data-option={option.id}
              aria-label={tr("{ship}: {number}. Add one", { ship: option.label, number: count(option) })}
              disabled={!count(option) && (option.amount ?? 0) > left}
              onClick={() => (option.amount ?? 0) <= left && orders.change({ [option.id]: count(option) + 1 })}
            >
              <KindIcon kind={kindOf(option)} />
              {count(option) || "+"}
            </Button>
          )),
          <Button
            key={`clear ${planet}`}
            look="quiet"
            data-clear={planet}
            aria-label={tr("Clear {planet}", { meaning: "to take every ship off", planet: planets[planet]?.name })}
            disabled={!here.some(count)}
            onClick={() => orders.change(Object.fromEntries(here.map(({ id }) => [id, 0])))}
            icon="close"
          />,
        ])}
      </div>
      <Catalogue designs={designs} move="galaxy_move" />
    </OrderSheet>
  );
}

function Build({ prompt, navy: { yards } }: Props) {
  const orders = useOrders<string>(prompt);
  const batches = useSection("admiralty")?.batches ?? {};
  const { planets } = useSetting();
  return (
    <OrderSheet orders={orders}>
      {Object.keys(orders.picks).map((yard) => (
        <section key={yard} class="stack fleet-orders">
          <div class="row">
            <h3 class="grow clip">{planets[Number(yard)]?.name}</h3>
            <b class="highlight">
              {tr("{count} point to spend", "{count} points to spend", {
                count: yards.find(({ planet }) => planet === Number(yard))?.points ?? 0,
              })}
            </b>
          </div>
          <div class="navy-batches">
            {orders.optionsOf(yard).map(({ id, label }) => {
              const kinds = batches[yard]?.[Number(id)] ?? [];
              return (
                <Button
                  key={id}
                  data-option={id}
                  aria-pressed={orders.picks[yard] === id}
                  onClick={() => orders.change({ [yard]: id })}
                >
                  {kinds.length ? <KindIcons kinds={kinds} /> : <Icon name="coin" />}
                  <small>{label}</small>
                </Button>
              );
            })}
          </div>
        </section>
      ))}
    </OrderSheet>
  );
}

function Sail({ prompt, navy: { ships, designs } }: Props) {
  const orders = useOrders<string>(prompt);
  const { planets } = useSetting();
  const teamOf = useTeams();
  const nameOf = useShipName(designs);
  const owners = useSection("board")?.owners ?? [];
  const [open, setOpen] = useState<[Warship, ...Warship[]]>();
  const ours = ships.filter(({ id }) => id in orders.picks);
  const deed = ({ team, place }: Warship, to: number) =>
    to === place ? (
      <span class="muted">{tr("Stay", { meaning: "ships do not move" })}</span>
    ) : owners[to] === team ? (
      <bdi>{tr("Fly to {planet}", { planet: planets[to]?.name })}</bdi>
    ) : (
      <bdi class="highlight">{tr("Attack {planet}", { planet: planets[to]?.name })}</bdi>
    );
  if (open) {
    const [flagship] = open;
    const draw = ({ id }: Option, able: Warship[], picked: Warship[]) => {
      const to = Number(id);
      const guards = ships.filter(({ place, team }) => place === to && team !== flagship.team);
      return (
        <>
          <span class="option-words">
            {deed(flagship, to)}
            {able.length < picked.length && (
              <span class="option-detail">
                {tr("{count} of {ships} can get there", "{count} of {ships} can get there", {
                  count: able.length,
                  ships: picked.length,
                })}
              </span>
            )}
          </span>
          {owners[to] !== flagship.team && (
            <span class="navy-guards">
              <TeamTag team={teamOf(owners[to]) as TeamInfo} />
              <span class="option-detail">
                {guards.length ? tr("Ships there: {number}", { number: guards.length }) : tr("No ships there")}
              </span>
            </span>
          )}
        </>
      );
    };
    return (
      <Assign
        {...{ orders, nameOf, draw }}
        title={tr("From {planet}", { planet: planets[flagship.place]?.name })}
        ships={ours.filter(({ place }) => place === flagship.place)}
        first={open}
        onDone={() => setOpen(undefined)}
      />
    );
  }
  const fleets = groupBy(
    [...ours].sort((one, other) => one.place - other.place),
    ({ id, place }) => `${place} ${orders.picks[id]}`,
  );
  return (
    <OrderSheet orders={orders}>
      <p>{tr("Tap a fleet to send it somewhere.")}</p>
      {fleets.map(([key, fleet]) => (
        <Button key={key} look="fleet-line" data-ships onClick={() => setOpen(fleet)}>
          <span class="option-words">
            <bdi>{planets[fleet[0].place]?.name}</bdi>
            <KindIcons kinds={kindsOf(fleet)} />
          </span>
          {deed(fleet[0], Number(orders.picks[fleet[0].id]))}
          <Icon name="next" />
        </Button>
      ))}
    </OrderSheet>
  );
}

const SHEETS = { yards: Yards, muster: Muster, build: Build, sail: Sail };

export function Tablet() {
  const navy = useSection("navy");
  const melee = useSection("front")?.melee;
  const { planets } = useSetting();
  const step = useSection("scene")?.step ?? "";
  const prompt = usePrompt(`fleet-campaign.${step as keyof typeof SHEETS | "aim"}`);
  const team = useSection("me")?.team;
  if (!navy) return null;
  const { designs } = navy;
  if (melee) {
    const placeName = (id: number) => planets[id]?.name ?? "";
    return (
      <>
        <Round melee={melee} />
        {prompt ? (
          <Targets key={prompt.round} {...{ prompt, melee, designs, placeName }} />
        ) : (
          <ShotReport {...{ melee, designs }} />
        )}
      </>
    );
  }
  if (step === "sailed" || step === "outcome") return <Dispatches about={team} />;
  if (step === "battles") return <Catalogue designs={designs} move="galaxy_move" />;
  if (step === "mustered" || step === "peace") return <FleetTab />;
  const Sheet = SHEETS[step as keyof typeof SHEETS];
  return prompt && Sheet ? <Sheet key={prompt.round} {...{ prompt, navy }} /> : null;
}

export function FleetTab() {
  const { ships = [], yards = [], designs = {} } = useSection("navy") ?? {};
  const { planets } = useSetting();
  return (
    <>
      <h2 class="label">{tr("Your planets and ships")}</h2>
      {Object.entries(useSection("admiralty")?.planets ?? {}).map(([id, [attack, defence, hull]]) => (
        <section key={id} class="panel navy-planet">
          <div class="row">
            <h3 class="clip">{planets[Number(id)]?.name}</h3>
            {yards.map(
              ({ planet, points }) =>
                planet === Number(id) && (
                  <span key={planet} class="highlight">
                    {points
                      ? tr("Shipyard: {count} point to spend", "Shipyard: {count} points to spend", { count: points })
                      : tr("Shipyard")}
                  </span>
                ),
            )}
          </div>
          <Figures {...{ attack, defence, hull }} />
          <KindIcons kinds={kindsOf(ships.filter(({ place }) => place === Number(id)))} />
        </section>
      ))}
      <h2 class="label">{tr("Kinds of ship")}</h2>
      <Catalogue designs={designs} move="galaxy_move" />
    </>
  );
}
