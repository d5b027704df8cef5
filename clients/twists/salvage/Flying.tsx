// The cockpit: the mission, the board, the flight computer, and what to do next.

import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { Die } from "../../shared/art/Die";
import { Icon } from "../../shared/art/Icon";
import { useLink, usePrompt, useSection, useTeams } from "../../shared/connection/seat";
import type { Option } from "../../shared/wire";
import { tr } from "../../shared/words";
import { at, Board, HEX, Landing, Sights, trail } from "./Board";
import { Haul } from "./Haul";
import { EMPTY, Legend, lessonsFor, MEANINGS, Meaning, MOVES, SHIP } from "./meanings";
import { Count, Credits, Tap } from "./parts";
import { narrate, usePlayback } from "./playback";
import { Enemy, Glyph, Item, Missile, Shield } from "./sprites";
import { type FlightView, optionsOf, type Trip } from "./types";

const FEW_MOVES = 4;

const movesLeft = ({ computer, spent }: FlightView) => computer.length - spent;

function Gauges({
  picture: { quota, blasted, shields, missiles, credits },
  trip,
}: {
  picture: FlightView;
  trip: Trip;
}) {
  return (
    <header class="row sv-gauges">
      <h1 class="sv-count grow">
        <Glyph>{quota ? <Enemy /> : <Item />}</Glyph>
        {!quota
          ? tr("Grab it", { meaning: "the cargo" })
          : blasted < quota
            ? tr("Blast {enemies}", { meaning: "the mission: to destroy this many", enemies: quota - blasted })
            : tr("Clear!", { meaning: "no enemy is left" })}
      </h1>
      <Count of={<Shield />} name={tr("Shields")} count={shields} vital />
      <Count of={<Missile />} name={tr("Missiles")} count={missiles} vital />
      <Credits count={trip.credits + credits} />
    </header>
  );
}

function Computer({ picture, ringed }: { picture: FlightView; ringed: boolean }) {
  const { computer, spent, rolled } = picture;
  const left = movesLeft(picture);
  return (
    <div class="row sv-computer" data-hinted={ringed || undefined}>
      <ol class="row wrap" aria-label={tr("Flight computer")}>
        {computer.slice(spent).map((value, ahead) => (
          <li key={spent + ahead}>{(ahead ? value : rolled || value) || "?"}</li>
        ))}
      </ol>
      <span class={left > FEW_MOVES ? "muted" : "danger"}>
        {tr("{count} move left", "{count} moves left", { count: left })}
      </span>
    </div>
  );
}

/** Urging a shot that needs more than this would empty a beginner's missile rack. */
const FAIR_ROLL = 4;

function advice(cockpit: FlightView, offered: (id: string) => unknown): string {
  const { paths, aims, board, computer, spent, rolled, missiles, quota } = cockpit;
  const deadly = aims.filter(({ kills }) => kills);
  const fair = deadly.find(({ needed }) => needed <= FAIR_ROLL || offered("give-up"));
  if (fair)
    return board[fair.target] === "E"
      ? tr("Enemy in line! Tap it to fire.")
      : tr("Tap the mine beside the enemy, and fire!");
  if (offered("give-up")) return tr("This mission cannot be won now.");
  if (movesLeft(cockpit) <= FEW_MOVES) return tr("Hurry! Run out of moves and you lose the ship.");
  if (offered("roll")) return tr("Roll to see how far you must fly.");
  if (!paths.length) return tr("No room for that move. Skip it.");
  if (quota && !missiles) return tr("No missiles! Fly over a green one.");
  if (quota && deadly.length && spent) return tr("A long shot. Risk it, or fly closer.");
  const distance = rolled || computer[spent];
  return distance ? tr("Tap a yellow hex to fly {distance}.", { distance }) : tr("Nav-Control: tap any yellow hex.");
}

function Ending({ trip, cockpit }: { trip: Trip; cockpit: FlightView }) {
  if (cockpit.ending === "won") return <Haul trip={trip} title={tr("Mission complete!")} glad />;
  const why =
    cockpit.ending === "destroyed"
      ? tr("It was hit with no shield left.", { meaning: "the ship" })
      : movesLeft(cockpit)
        ? tr("It had no missiles left.", { meaning: "the ship" })
        : tr("It ran out of moves.", { meaning: "the ship" });
  return (
    <Haul trip={trip} title={tr("Ship lost!")} glad={false}>
      <p>
        {why} {tr("You are safe. A new ship is waiting, with all your upgrades.")}
      </p>
    </Haul>
  );
}

function Key({ onClose }: { onClose: () => void }) {
  return (
    <div class="stack sv-sheet">
      <h1>{tr("Key", { meaning: "what the symbols mean" })}</h1>
      <div class="sv-scroll" tabindex={0}>
        <Legend />
      </div>
      <Button look="now" onClick={onClose}>
        {tr("Back to the flight")}
      </Button>
    </div>
  );
}

export function Flying({ trip, cockpit }: { trip: Trip; cockpit: FlightView }) {
  const link = useLink();
  const prompt = usePrompt("salvage.fly");
  const team = useTeams()(useSection("me")?.team);
  const { picture, shown, playing } = usePlayback(cockpit, trip.count);
  const [taught, setTaught] = useState(0);
  // A tap belongs to the move during which it was made.
  const [tapped, setTapped] = useState({ count: -1, place: 0 });
  const [hintedAt, setHintedAt] = useState(-1);
  const [keyOpen, setKeyOpen] = useState(false);
  if (keyOpen) return <Key onClose={() => setKeyOpen(false)} />;

  const { board, ship } = cockpit;
  const lessons = lessonsFor(cockpit.unmet);
  const lesson = lessons[taught];
  const ready = !!prompt && !playing && !lesson;
  const offered = (id: string) => (ready ? optionsOf(prompt).find((option) => option.id === id) : undefined);
  const send = (id: string) => prompt && link.answer(prompt, id);
  const hinted = hintedAt === trip.count ? prompt?.default : undefined;
  const paths = cockpit.paths.filter(({ id }) => offered(id));
  const aims = cockpit.aims.filter(({ id }) => offered(id));
  const news = shown.map(narrate).filter(Boolean).slice(-2).join(" ");
  const die = shown.filter(({ dice }) => dice?.length).pop()?.dice;

  const contents = (place: number) => {
    const routes = paths.filter(({ route }) => route[route.length - 1] === place);
    const aim = aims.find(({ target }) => target === place);
    const thing = board[place] !== EMPTY ? board[place] : place === ship && !routes.length ? SHIP : undefined;
    const options = [...routes, ...(aim ? [aim] : [])].flatMap(({ id }) => offered(id) ?? []);
    return { routes, aim, thing, options };
  };
  const asked = ready && tapped.count === trip.count ? contents(tapped.place) : undefined;
  const explained = lesson ?? asked?.thing;

  const hex = (place: number) => {
    const { routes, aim, thing, options } = contents(place);
    if (!thing && !options.length) return null;
    // Only an empty hex or an enemy acts at once. Anything else says what it is first.
    const instant = options.length === 1 && (!thing || thing === "E") ? options[0] : undefined;
    const ringed = asked ? place === tapped.place : !!lesson && thing === lesson;
    const onTap = () => (instant ? send(instant.id) : setTapped({ count: trip.count, place }));
    return (
      <Tap
        key={place}
        transform={at(place)}
        label={
          options.length
            ? options.map(({ label }) => label).reduce((one, other) => tr("{one}, or {other}", { one, other }))
            : tr("{thing}: what is it?", { thing: MEANINGS[thing ?? ""]?.[1] })
        }
        onTap={ready ? onTap : undefined}
      >
        <path d={HEX} fill="transparent" />
        {routes.length > 0 && <Landing danger={Math.min(...routes.map(({ danger }) => danger))} />}
        {(ringed || options.some(({ id }) => id === hinted)) && <path class="sv-hint" d={HEX} />}
        {aim && <Sights needed={aim.needed} enemy={aim.kills > 0} />}
      </Tap>
    );
  };

  const order = ({ id, label }: Option) => (
    <Button
      key={id}
      look={id === "roll" || (id === "skip" && !paths.length) || asked?.options.length === 1 ? "now" : ""}
      data-hinted={id === hinted || undefined}
      onClick={() => send(id)}
    >
      {id === "roll" && <Icon name="die" />}
      {label}
    </Button>
  );

  return (
    <div class="stack sv-cockpit">
      <Gauges picture={picture} trip={trip} />
      <div class="sv-canvas">
        <Board picture={picture} beats={playing ? shown : []} colour={team?.colour}>
          <path class="sv-routes" d={paths.map(({ route }) => trail(board, [ship, ...route])).join("")} />
          {[...board].map((_, place) => hex(place))}
        </Board>
      </div>
      <footer class="stack sv-controls">
        <Computer picture={picture} ringed={lesson === MOVES} />
        <div class="row sv-words" role="status">
          {explained ? (
            <Meaning of={explained} />
          ) : (
            <>
              {die && <Die key={trip.count} value={Math.max(...die)} still={shown[0]?.kind !== "rolled" || !playing} />}
              <p>
                <span class="muted">{news} </span>
                {ready && <b>{asked ? tr("Which way?") : advice(cockpit, offered)}</b>}
              </p>
            </>
          )}
        </div>
        {lesson ? (
          <div key="lesson" class="sv-actions">
            <Button look="now" onClick={() => setTaught(taught + 1)}>
              {lessons.length > 1
                ? tr("Got it ({number} of {all})", { number: taught + 1, all: lessons.length })
                : tr("Got it")}
            </Button>
            <Button look="quiet" onClick={() => setTaught(lessons.length)}>
              {tr("I know all this")}
            </Button>
          </div>
        ) : asked ? (
          <div key="asked" class="sv-actions">
            {asked.options.map(order)}
            <Button look="quiet" onClick={() => setTapped({ ...tapped, count: -1 })}>
              {tr("Back", { meaning: "to the page or step before" })}
            </Button>
          </div>
        ) : (
          <div key="orders" class="sv-actions">
            {["roll", "skip", "give-up"].flatMap((id) => offered(id) ?? []).map(order)}
            <Button look="quiet" onClick={() => setHintedAt(trip.count)}>
              {tr("Hint")}
            </Button>
            <Button look="quiet" onClick={() => setKeyOpen(true)}>
              {tr("Key", { meaning: "what the symbols mean" })}
            </Button>
          </div>
        )}
      </footer>
      {cockpit.ending && !playing && <Ending trip={trip} cockpit={cockpit} />}
    </div>
  );
}
