// The cockpit: the mission, the board, the flight computer, and what to do next.
import { useEffect, useState } from "preact/hooks";
import { Die } from "../../shared/art/Die";
import { Icon } from "../../shared/art/Icon";
import { useLink, usePrompt, useSection, useTeams } from "../../shared/seat";
import type { Option } from "../../shared/wire";
import { at, Board, HEX, Landing, Sights, trail } from "./Board";
import { Haul } from "./Haul";
import { Credits, Tap } from "./parts";
import { narrate, usePlayback } from "./playback";
import { Enemy, Glyph, Item, Missile, Shield } from "./sprites";
import { type Cockpit, optionsOf, type Trip } from "./types";

const ENDINGS = { won: "Mission complete!", destroyed: "Ship lost!", stranded: "Stranded!" };

function Gauges({ picture: { quota, blasted, shields, missiles, credits } }: { picture: Cockpit }) {
  return (
    <header class="sv-gauges">
      <h1 class="sv-count grow">
        <Glyph>{quota ? <Enemy /> : <Item />}</Glyph>
        {!quota ? "Grab it" : blasted < quota ? `Blast ${quota - blasted}` : "Clear!"}
      </h1>
      <span class={shields ? "sv-count" : "sv-count danger"} role="img" aria-label={`Shields: ${shields}`}>
        <Glyph faded={!shields}>
          <Shield />
        </Glyph>
        <b key={shields} class="pop">
          {shields}
        </b>
      </span>
      <span class={missiles ? "sv-count" : "sv-count danger"} role="img" aria-label={`Missiles: ${missiles}`}>
        <Glyph faded={!missiles}>
          <Missile />
        </Glyph>
        <b key={missiles} class="pop">
          {missiles}
        </b>
      </span>
      <Credits count={credits} />
    </header>
  );
}

function Computer({ picture: { computer, spent, rolled } }: { picture: Cockpit }) {
  return (
    <div class="sv-computer">
      <ol aria-label="Flight computer">
        {computer.slice(spent).map((value, ahead) => (
          <li key={spent + ahead}>{(ahead ? value : rolled || value) || "?"}</li>
        ))}
      </ol>
      <span class={computer.length - spent > 4 ? "muted" : "danger"}>{computer.length - spent} left</span>
    </div>
  );
}

/** Urging a shot that needs more than this would empty a beginner's missile rack. */
const FAIR_ROLL = 4;

function advice(cockpit: Cockpit, offered: (id: string) => unknown): string {
  const { paths, aims, board, computer, spent, rolled, missiles, quota } = cockpit;
  const deadly = aims.filter(({ kills }) => kills);
  const fair = deadly.find(({ needed }) => needed <= FAIR_ROLL || offered("give-up"));
  if (fair) return board[fair.target] === "E" ? "Enemy in line! Tap it to fire." : "Shoot the mine beside the enemy!";
  if (offered("give-up")) return "This mission cannot be won now.";
  if (offered("roll")) return "Roll to see how far you must fly.";
  if (!paths.length) return "No room for that move. Skip it.";
  if (quota && !missiles) return "No missiles! Fly over a green one.";
  if (quota && deadly.length) return "A long shot. Risk it, or fly closer.";
  const distance = rolled || computer[spent];
  return distance ? `Tap a yellow hex to fly ${distance}.` : "Nav-Control: tap any yellow hex.";
}

export function Flying({ trip, cockpit }: { trip: Trip; cockpit: Cockpit }) {
  const link = useLink();
  const prompt = usePrompt("salvage.fly");
  const team = useTeams()(useSection("me")?.team);
  const { picture, shown, playing } = usePlayback(cockpit, trip.count);
  const [choices, setChoices] = useState<Option[]>([]);
  const [hinting, setHinting] = useState(false);
  useEffect(() => {
    setChoices([]);
    setHinting(false);
  }, [trip.count]);

  const offered = (id: string) => (playing ? undefined : optionsOf(prompt).find((option) => option.id === id));
  const send = (id: string) => prompt && link.answer(prompt, id);
  const hinted = hinting ? prompt?.default : undefined;
  const paths = cockpit.paths.filter(({ id }) => offered(id));
  const aims = cockpit.aims.filter(({ id }) => offered(id));
  const end = (route: number[]) => route[route.length - 1] ?? 0;
  const places = new Set([...paths.map(({ route }) => end(route)), ...aims.map(({ target }) => target)]);
  const orders = ["roll", "skip", "give-up"].flatMap((id) => offered(id) ?? []);
  const news = shown.map(narrate).filter(Boolean).slice(-2).join(" ");
  const die = shown.filter(({ dice }) => dice?.length).pop()?.dice;

  const target = (place: number) => {
    const routes = paths.filter(({ route }) => end(route) === place);
    const aim = aims.find(({ target }) => target === place);
    const safest = [...routes].sort((one, other) => one.danger - other.danger)[0];
    const ids = [...routes, ...(aim ? [aim] : [])].map(({ id }) => id);
    const options = ids.flatMap((id) => offered(id) ?? []);
    return (
      <Tap
        key={place}
        transform={at(place)}
        label={options.map(({ label }) => label).join(", or ")}
        onTap={() => (ids.length === 1 ? send(ids[0] as string) : setChoices(options))}
      >
        {safest && <Landing danger={safest.danger} />}
        {ids.includes(hinted as string) && <path class="sv-hint" d={HEX} />}
        {aim && <Sights needed={aim.needed} enemy={aim.kills > 0} />}
      </Tap>
    );
  };

  return (
    <div class="sv-cockpit">
      <Gauges picture={picture} />
      <div class="sv-canvas">
        <Board picture={picture} beats={playing ? shown : []} colour={team?.colour}>
          <path
            class="sv-routes"
            d={paths.map(({ route }) => trail(cockpit.board, [cockpit.ship, ...route])).join("")}
          />
          {[...places].map(target)}
        </Board>
      </div>
      <footer class="sv-controls">
        <Computer picture={picture} />
        <div class="sv-words" role="status">
          {die && <Die key={trip.count} value={Math.max(...die)} still={shown[0]?.kind !== "rolled" || !playing} />}
          <p>
            <span class="muted">{news} </span>
            {prompt && !playing && <b>{advice(cockpit, offered)}</b>}
          </p>
        </div>
        <div class="sv-actions">
          {(choices.length ? choices : orders).map(({ id, label }) => (
            <button
              key={id}
              type="button"
              class={id === "roll" || (id === "skip" && !paths.length) ? "button now" : "button"}
              data-hinted={id === hinted || undefined}
              onClick={() => send(id)}
            >
              {id === "roll" && <Icon name="die" />}
              {label}
            </button>
          ))}
          {prompt && !playing && (
            <button
              type="button"
              class="button quiet"
              onClick={() => (choices.length ? setChoices([]) : setHinting(true))}
            >
              {choices.length ? "Back" : "Hint"}
            </button>
          )}
        </div>
      </footer>
      {cockpit.ending && !playing && (
        <Haul trip={trip} title={ENDINGS[cockpit.ending]} glad={cockpit.ending === "won"}>
          {cockpit.ending !== "won" && <p>You are safe. A new ship is waiting, with all your upgrades.</p>}
        </Haul>
      )}
    </div>
  );
}
