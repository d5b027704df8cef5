// A pilot's whole screen, and the airlock through which a spare device becomes one.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goToNextGame } from "../../play/next";
import { Button } from "../../shared/art/Button";
import { Earth } from "../../shared/art/Earth";
import { enableSound, setMuted } from "../../shared/art/sound";
import { Confetti } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { tabStorage } from "../../shared/browser/storage";
import { useLink, usePrompt, useSection, useSetting, useTeams } from "../../shared/connection/seat";
import { tr } from "../../shared/words";
import { Base, Record } from "./Base";
import { Encounter, Monsters } from "./Detours";
import { Enlist } from "./Enlist";
import { Flying } from "./Flying";
import { SPARKLES } from "./Haul";
import { Face, PieceRow, RulesCard } from "./parts";
import { Glyph, Ship } from "./sprites";

const AIRLOCK = "salvage airlock";
let soundEnabled = false;

function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="stack sv-sheet sv-centred">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

function Homecoming() {
  const link = useLink();
  const pilot = useSection("salvage_pilot");
  const scene = useSection("scene");
  const explored = useSection("salvage")?.completed.length;
  const galaxy = useSection("salvage_galaxy");
  return (
    <Notice title={scene?.headline ?? ""}>
      <Confetti colours={SPARKLES} />
      <div class="sv-hero pop">
        <Glyph>
          <g transform="scale(.36)">
            <Earth />
          </g>
          <g transform="translate(-28 28) rotate(45) scale(.34)">
            <Ship />
          </g>
        </Glyph>
      </div>
      <PieceRow />
      <p>{scene?.caption}</p>
      <h2>{tr("{rank} {name}", { rank: pilot?.badge.rank, name: pilot?.badge.who.name })}</h2>
      {pilot && <Record pilot={pilot} />}
      <p class="muted">
        {tr("You explored {explored} of the {all} sectors of galaxy {number}.", {
          explored,
          all: galaxy?.sites.length,
          number: galaxy?.number,
        })}
      </p>
      <Button look="now" onClick={() => goToNextGame(link)} icon="rocket">
        {tr("Play again")}
      </Button>
    </Notice>
  );
}

function Grounded() {
  const pilot = useSection("salvage_pilot");
  const waiting = useSection("salvage")?.phase === "waiting";
  return (
    <Notice title={waiting ? tr("Stand by") : tr("The hunt is over")}>
      {pilot && (
        <div class="sv-hero">
          <Face who={pilot.badge.who} />
        </div>
      )}
      <PieceRow />
      {pilot && <Record pilot={pilot} />}
      <p>{tr("Go back to your team, and watch the big screen.")}</p>
    </Notice>
  );
}

function Welcome({ onDone, children }: { onDone?: (name: string) => void; children?: ComponentChildren }) {
  const prompt = usePrompt("salvage.enlist");
  const team = useTeams()(useSection("me")?.team);
  const caption = useSection("scene")?.caption;
  return (
    <div class="stack sv-sheet sv-scroll">
      <header class="row sv-gauges">
        <h1 class="grow">{tr("New pilot")}</h1>
        {team && <TeamTag team={team} solid />}
      </header>
      {!team && <p>{caption}</p>}
      {prompt ? (
        <Enlist prompt={prompt} onDone={onDone} />
      ) : (
        <p>{tr("Every ship is taken. Share one with a friend!")}</p>
      )}
      {children}
      <RulesCard />
    </div>
  );
}

function Airlock() {
  const link = useLink();
  const guests = useSection("guests") ?? [];
  const squadron = useSection("salvage_squadron")?.pilots ?? [];
  // In the order that they enlisted, which no win changes.
  const pilots = guests.flatMap(({ id }) => squadron.find(({ who }) => who.seat === id) ?? []);
  const [tapped, setTapped] = useState("");
  const claimed = pilots.find(({ who }) => who.name === tapped);
  const board = async (name: string) => {
    const seat = link.view.salvage_squadron?.pilots.find(({ who }) => who.name === name)?.who.seat ?? "";
    const { path } = await link.request("invite", { seat });
    tabStorage.set(AIRLOCK, location.href);
    location.assign(path);
  };
  const enter = (name: string) => board(name).catch(link.notify);
  if (claimed) {
    return (
      <Notice title={tr("Are you {name}?", { name: tapped })}>
        <div class="sv-hero">
          <Face who={claimed.who} />
        </div>
        <p>
          {!!claimed.site && tr("{name} is in the middle of a flight.", { name: tapped })}{" "}
          {tr("Take this ship only if it is your own.")}
        </p>
        <Button look="now" onClick={() => setTapped("")}>
          {tr("No, go back")}
        </Button>
        <Button onClick={() => enter(tapped)}>{tr("Yes, that is me")}</Button>
      </Notice>
    );
  }
  return (
    <Welcome onDone={enter}>
      {pilots.length > 0 && <h2 class="label">{tr("Flown before? Tap your name")}</h2>}
      <div class="sv-picks wrap">
        {pilots.map(({ who }) => (
          <Button key={who.seat} onClick={() => setTapped(who.name)}>
            <Face who={who} />
            <bdi>{who.name}</bdi>
          </Button>
        ))}
      </div>
    </Welcome>
  );
}

export function PilotScreen() {
  const pilot = useSection("salvage_pilot");
  const trip = useSection("salvage_trip");
  const open = useSection("salvage")?.phase === "open";
  const eyesUp = useSection("eyes_up");
  const seat = useSection("me")?.seat ?? "";
  const { solo } = useSetting();
  // Thirty devices would drown the overseer, so in a hall each starts silent.
  const [audible, setAudible] = useState(solo);
  useEffect(() => {
    if (audible && !soundEnabled) enableSound();
    soundEnabled ||= audible;
    setMuted(!audible);
  }, [audible]);
  const airlock = seat.startsWith("pilot") && !solo && tabStorage.get(AIRLOCK);

  if (!open) return solo ? <Homecoming /> : <Grounded />;
  if (eyesUp) return <Notice title={tr("Eyes up!")}>{tr("Your ship is safe. Look at the front.")}</Notice>;
  if (seat.startsWith("airlock")) return <Airlock />;
  if (!pilot) return <Welcome />;
  if (trip?.cockpit) return <Flying trip={trip} cockpit={trip.cockpit} />;
  if (trip?.swarm) return <Monsters trip={trip} swarm={trip.swarm} />;
  if (trip?.meeting) return <Encounter trip={trip} meeting={trip.meeting} />;
  return (
    <Base pilot={pilot}>
      {airlock && (
        <a class="button quiet" href={airlock}>
          {tr("Swap", { meaning: "to let another pilot have this device" })}
        </a>
      )}
      <Button
        look="quiet"
        aria-label={audible ? tr("Turn sound off") : tr("Turn sound on")}
        onClick={() => setAudible(!audible)}
        icon={audible ? "sound" : "mute"}
      />
    </Base>
  );
}

export const Page = () => (
  <main class="sv-page" data-move={useSection("salvage_trip")?.count}>
    <PilotScreen />
  </main>
);
