import { Button } from "../../shared/art/Button";
import { teamStyle } from "../../shared/art/colour";
import { Emblem } from "../../shared/art/Emblem";
import { Put } from "../../shared/art/stagecraft";
import { useLink, usePrompt, useSection, useSending, useTeams } from "../../shared/connection/seat";
import { useScene } from "../../shared/theatre/timing";
import { Vignette } from "../../shared/theatre/Vignette";
import type { Prompt, Warship, WreckView } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Round, ShotReport, Targets } from "../fleets/Gunnery";
import { OrderSheet, useOrders } from "../fleets/orders";
import { Catalogue, groupBy, hullOf, KindIcons, ShipIcon } from "../fleets/ships";
import { Wreck } from "./Wreck";

function PickFleet({ prompt, view }: { prompt: Prompt; view: WreckView }) {
  const link = useLink();
  const sending = useSending(prompt);
  const options = prompt.ask.kind === "choice" ? prompt.ask.options : [];
  return (
    <div class="prompt fleet-orders" data-prompt={prompt.key} data-round={prompt.round} aria-busy={sending}>
      <h2>{prompt.title}</h2>
      <div class="wreck-fleets">
        {options.map(({ id, label }) => (
          <Button
            key={id}
            data-option={id}
            data-instant="true"
            aria-pressed={id === prompt.chosen}
            disabled={sending}
            onClick={() => link.answer(prompt, id)}
          >
            <KindIcons kinds={view.fleets[Number(id)] ?? []} />
            <small>{label}</small>
          </Button>
        ))}
      </div>
      <Catalogue designs={view.designs} move="battle_move" />
      <div class="prompt-foot" />
    </div>
  );
}

/** Each team's hull in one zone. */
function Strengths({ ships }: { ships: Warship[] }) {
  const teamOf = useTeams();
  return (
    <span class="wreck-strengths">
      {groupBy(ships, ({ team }) => team).map(([id, own]) => {
        const team = teamOf(id);
        return (
          <span key={id} class="team-tag" style={teamStyle(team)}>
            <Emblem emblem={team.emblem} />
            <span class="unseen">{team.name}</span>
            {hullOf(own)}
          </span>
        );
      })}
    </span>
  );
}

function Moves({ prompt, view: { zones, melee, designs } }: { prompt: Prompt; view: WreckView }) {
  const orders = useOrders<string>(prompt);
  const ours = melee.ships.filter(({ id }) => id in orders.picks);
  const canGo = (ship: Warship, zone: number) => orders.optionsOf(ship.id).some(({ id }) => id === String(zone));
  const send = (ships: Warship[], zone: number) =>
    orders.change(Object.fromEntries(ships.filter((ship) => canGo(ship, zone)).map(({ id }) => [id, String(zone)])));
  return (
    <OrderSheet orders={orders}>
      <div class="wreck-moves" style={{ gridTemplateColumns: `repeat(${zones.length}, minmax(0, 1fr))` }}>
        {zones.map((name, zone) => (
          <Button key={name} look="quiet" data-zone={zone} onClick={() => send(ours, zone)}>
            {name}
            <Strengths ships={melee.ships.filter(({ place }) => place === zone)} />
            <small class="muted">{tr("Send all", { meaning: "ships" })}</small>
          </Button>
        ))}
        {ours.flatMap((ship) =>
          zones.map((name, zone) => {
            const isPicked = orders.picks[ship.id] === String(zone);
            return (
              <Button
                key={`${ship.id} ${zone}`}
                aria-pressed={isPicked}
                disabled={!canGo(ship, zone)}
                onClick={() => send([ship], zone)}
              >
                <span class="unseen">{`${designs[ship.kind]?.name}, ${name}`}</span>
                {isPicked ? (
                  <ShipIcon ship={ship} />
                ) : (
                  <small>{canGo(ship, zone) ? tr("Move here") : tr("Too far")}</small>
                )}
              </Button>
            );
          }),
        )}
      </div>
    </OrderSheet>
  );
}

/** The wreck, and who has what in each zone of it. */
function Survey({ view: { zones, melee } }: { view: WreckView }) {
  const isAiming = useScene().step === "aim";
  return (
    <>
      {isAiming && <p>{tr("Your ships have nobody to fire at this round.")}</p>}
      <Vignette>
        <Put y={12} scale={0.26}>
          <Wreck />
        </Put>
      </Vignette>
      <div class="wreck-survey">
        {zones.map((name, zone) => (
          <div key={name}>
            <b>{name}</b>
            <Strengths ships={melee.ships.filter(({ place }) => place === zone)} />
          </div>
        ))}
      </div>
    </>
  );
}

function Battle({ view }: { view: WreckView }) {
  const team = useSection("me")?.team;
  const [fleet, move, aim] = (["fleet", "move", "aim"] as const).map((key) => usePrompt(`fleet-battle.${key}`));
  const { melee, designs, zones } = view;
  if (fleet) return <PickFleet prompt={fleet} view={view} />;
  if (move) return <Moves prompt={move} view={view} />;
  if (aim)
    return <Targets key={aim.round} prompt={aim} {...{ melee, designs }} placeName={(zone) => zones[zone] ?? ""} />;
  const share = view.spoils.find((other) => other.team === team);
  if (!share) return melee.shots.length ? <ShotReport {...{ melee, designs }} /> : <Survey view={view} />;
  return (
    <p class="wreck-share pop">
      <b class="title highlight" dir="ltr">
        +{share.for_zones + share.for_kills}
      </b>
      {tr("Stickers: {for_zones} for zones and {for_kills} for kills", {
        for_zones: share.for_zones,
        for_kills: share.for_kills,
      })}
    </p>
  );
}

export function Tablet() {
  const view = useSection("fleet_battle");
  if (!view) return null;
  return (
    <>
      {view.melee.round > 0 && !view.counted.length && <Round melee={view.melee} />}
      <Battle view={view} />
    </>
  );
}
