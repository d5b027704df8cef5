// A team's part in a round of battle: picking targets, and seeing how its shots fell.

import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { FlatDie } from "../../shared/art/FlatDie";
import { Icon } from "../../shared/art/Icon";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useTeams } from "../../shared/connection/seat";
import type { MeleeView, Prompt, Shot, TeamInfo, Warship } from "../../shared/wire";
import { listed, tr } from "../../shared/words";
import { Assign, OrderSheet, useOrders } from "./orders";
import { type Designs, groupBy, ShipIcon, useShipName } from "./ships";

const several = (name: string, alike: Warship[]) => (alike.length > 1 ? `${name} × ${alike.length}` : name);

function Face({ value }: { value: number }) {
  return (
    <svg class="fleet-face" viewBox="-20 -20 40 40" role="img" aria-label={tr("A roll of {number}", { number: value })}>
      <FlatDie value={value} />
    </svg>
  );
}

/** The damage that each face of the die would do. */
function Odds({ melee, ship, target }: { melee: MeleeView; ship: Warship; target: Warship }) {
  return (
    <span class="fleet-odds">
      <ShipIcon ship={ship} />
      {melee.faces[`${ship.attack}/${target.defence}`]?.map((damage, face) => (
        <span key={face} class={damage ? "good" : "muted"}>
          <Face value={face + 1} />
          {damage ? `−${damage}` : tr("miss", { meaning: "a shot that does no damage" })}
        </span>
      ))}
    </span>
  );
}

function Target({ melee, target, name }: { melee: MeleeView; target: Warship; name: string }) {
  const team = useTeams()(target.team);
  const alike = melee.ships.filter((s) => s.team === target.team && s.kind === target.kind && s.place === target.place);
  return (
    <span class="row fleet-target">
      <ShipIcon ship={target} />
      <TeamTag team={team} />
      <bdi class="clip">{several(name, alike)}</bdi>
    </span>
  );
}

export const whichRound = ({ round, rounds }: MeleeView) => tr("Round {round} of {rounds}", { round, rounds });

export const Round = ({ melee }: { melee: MeleeView }) => <p class="label highlight">{whichRound(melee)}</p>;

interface Props {
  melee: MeleeView;
  designs: Designs;
  placeName(place: number): string;
}

export function Targets({ prompt, melee, designs, placeName }: Props & { prompt: Prompt }) {
  const orders = useOrders<string>(prompt);
  const nameOf = useShipName(designs);
  const [open, setOpen] = useState<[Warship, ...Warship[]]>();
  const armed = melee.ships.filter(({ id }) => id in orders.picks);
  const shipOf = (id: string | undefined) => melee.ships.find((ship) => String(ship.id) === id) as Warship;
  const aimed = (target: Warship, ships: Warship[]) => (
    <span class="grow fleet-aim">
      <Target melee={melee} target={target} name={nameOf(target)} />
      {groupBy(ships, ({ kind }) => kind).map(([kind, [ship]]) => (
        <Odds key={kind} {...{ melee, ship, target }} />
      ))}
    </span>
  );
  if (open) {
    return (
      <Assign
        {...{ orders, nameOf }}
        title={tr("Fire at…")}
        ships={armed.filter(({ place }) => place === open[0].place)}
        first={open}
        draw={(option, able) => aimed(shipOf(option.id), able)}
        onDone={() => setOpen(undefined)}
      />
    );
  }
  return (
    <OrderSheet orders={orders}>
      {groupBy(armed, ({ place }) => place).map(([place, here]) => {
        const exit = `retreat-${place}`;
        const leaving = orders.picks[exit] === "1";
        const firing = here.filter(({ kind }) => !leaving || kind === "planet");
        return (
          <section key={place} class="stack fleet-orders">
            <div class="row">
              <h3 class="grow clip">{placeName(place)}</h3>
              {exit in orders.picks && (
                <Button
                  data-retreat={place}
                  aria-pressed={leaving}
                  onClick={() => orders.change({ [exit]: leaving ? "0" : "1" })}
                  icon={leaving ? "tick" : "undo"}
                >
                  {leaving
                    ? tr("Retreating", { meaning: "our ships will flee" })
                    : tr("Retreat", { meaning: "to flee" })}
                </Button>
              )}
            </div>
            {groupBy(firing, ({ id, kind }) => `${kind} ${orders.picks[id]}`).map(([key, ships]) => (
              <Button key={key} look="fleet-line" data-ships onClick={() => setOpen(ships)}>
                <span class="grow fleet-aim">
                  <span class="fleet-shooters">
                    {tr("{ships} will fire at", "{ships} will fire at", {
                      meaning: "the target is shown below",
                      ships: several(nameOf(ships[0]), ships),
                      count: ships.length,
                    })}
                    <u>{tr("Change", { meaning: "to pick another" })}</u>
                  </span>
                  {aimed(shipOf(orders.picks[ships[0].id]), ships)}
                </span>
              </Button>
            ))}
          </section>
        );
      })}
    </OrderSheet>
  );
}

export function ShotReport({ melee, designs }: Omit<Props, "placeName">) {
  const team = useSection("me")?.team;
  const teamOf = useTeams();
  const nameOf = useShipName(designs);
  const shipOf = (id: number) => melee.ships.find((ship) => ship.id === id) as Warship;
  const ours = melee.shots.filter(({ ship }) => shipOf(ship).team === team);
  const lost = melee.ships.filter((ship) => ship.team === team && !ship.hull);
  const effect = (shot: Shot) => {
    const { hull, kind } = shipOf(shot.target);
    const isLastHit = ours.filter(({ target, damage }) => target === shot.target && damage).pop() === shot;
    if (!hull && isLastHit)
      return kind === "planet" ? tr("Knocked out!", { meaning: "a planet" }) : tr("Destroyed!", { meaning: "a ship" });
    return shot.damage
      ? tr("Hit {damage}", { meaning: "a shot struck", damage: `−${shot.damage}` })
      : tr("Miss", { meaning: "a shot that does no damage" });
  };
  if (!ours.length) return null;
  return (
    <ul class="fleet-report">
      {ours.map((shot) => (
        <li key={shot.ship} class="row rise">
          <ShipIcon ship={shipOf(shot.ship)} />
          <Face value={shot.face} />
          <Icon name="next" />
          <span class="row fleet-target grow">
            <ShipIcon ship={shipOf(shot.target)} />
            <TeamTag team={teamOf(shipOf(shot.target).team) as TeamInfo} />
          </span>
          <b class={shot.damage ? "good" : "muted"}>{effect(shot)}</b>
        </li>
      ))}
      <li class={lost.length ? "row danger" : "row good"}>
        {lost.length
          ? tr("We lost: {ships}", {
              ships: listed(groupBy(lost, nameOf).map(([name, alike]) => several(name, alike))),
            })
          : tr("We lost nothing.")}
      </li>
    </ul>
  );
}
