// The page behind the one QR code. It has no token, so it asks over plain HTTP until it is given one.
import "../shared/art/theme.css";
import "./join.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { teamStyle } from "../shared/art/colour";
import { Emblem } from "../shared/art/Emblem";
import { Icon } from "../shared/art/Icon";
import { browserStorage } from "../shared/browser/storage";
import { show, useTabTitle } from "../shared/connection/Connected";
import { randomId } from "../shared/connection/link";
import { seatIcon } from "../shared/pieces/seatIcon";
import type { Seat, TeamInfo } from "../shared/wire";
import { showIn, tr } from "../shared/words";

interface Lobby {
  game: string;
  seats: Seat[];
  teams: TeamInfo[];
  online: string[];
  banned: string[];
  title: string;
  language: string;
}

interface DoorAnswer {
  verdict: "waiting" | "admitted" | "declined";
  code: number;
  path?: string;
}

/** One for the page, so that picking another seat replaces its request. */
const TICKET = randomId();
const LOBBY_MS = 2000;
const KNOCK_MS = 600;
const PATIENCE_MS = 5000;
const UNREACHABLE = tr("Cannot reach the laptop. Check the Wi-Fi, and turn mobile data off.");

/** Asks again and again while the component is on show. `reason` says why there is no answer. */
function useAsking<T>(path: string, every: number, body?: string): { answer?: T; reason?: string } {
  const [reply, setReply] = useState({});
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    async function ask() {
      const patience = new AbortController();
      setTimeout(() => patience.abort(), PATIENCE_MS);
      const heard = await fetch(path, { method: body ? "POST" : "GET", body, signal: patience.signal })
        .then(async (response) => (response.ok ? response.json() : { reason: await response.text() }))
        .catch(() => ({ reason: UNREACHABLE }));
      if (!wanted) return;
      setReply(heard.reason ? heard : { answer: heard });
      timer = setTimeout(ask, every);
    }
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, body]);
  return reply;
}

function Badge({ seat, team }: { seat: Seat; team?: TeamInfo }) {
  return (
    <>
      {team ? <Emblem emblem={team.emblem} /> : <Icon name={seatIcon(seat.id)} />}
      <bdi>{seat.name}</bdi>
    </>
  );
}

interface KnockingProps {
  lobby: Lobby;
  seat: Seat;
  attempt: number;
  onAgain(): void;
  onBack(): void;
}

function Knocking({ lobby, seat, attempt, onAgain, onBack }: KnockingProps) {
  const team = lobby.teams.find(({ id }) => id === seat.team);
  const knock = JSON.stringify({ seat: seat.id, ticket: TICKET, attempt });
  const { answer, reason } = useAsking<DoorAnswer>(`/join/knock?game=${lobby.game}`, KNOCK_MS, knock);
  useEffect(() => {
    if (!answer?.path) return;
    browserStorage.set("joined", JSON.stringify({ game: lobby.game, seat: seat.id, path: answer.path }));
    location.replace(answer.path);
  }, [answer?.path]);
  const declined = answer?.verdict === "declined";
  return (
    <div class="stack knocking" style={team && teamStyle(team)}>
      <h2 class="row">
        <Badge seat={seat} team={team} />
      </h2>
      {answer && !declined && <p class="join-code title pop">{answer.code}</p>}
      <p role="status" class={reason || declined ? "warn" : ""}>
        {reason ??
          (declined ? tr("The overseer said no. Is this the right seat?") : tr("Show this number to the overseer."))}
      </p>
      <Button onClick={onBack} icon="back">
        {tr("Pick another seat")}
      </Button>
      {declined && (
        <Button onClick={onAgain} icon="undo">
          {tr("Ask again")}
        </Button>
      )}
    </div>
  );
}

function Seats({ lobby, onPick }: { lobby: Lobby; onPick(seat: Seat): void }) {
  const joined = JSON.parse(browserStorage.get("joined") ?? "{}");
  const before = lobby.seats.find(
    ({ id }) => joined.game === lobby.game && joined.seat === id && !lobby.banned.includes(id),
  );
  const tile = (seat: Seat) => {
    const team = lobby.teams.find(({ id }) => id === seat.team);
    return (
      <button
        type="button"
        key={seat.id}
        class="stack seat-tile"
        style={team && teamStyle(team)}
        onClick={() => onPick(seat)}
      >
        <Badge seat={seat} team={team} />
        {lobby.online.includes(seat.id) && <small>{tr("has a device", { meaning: "under a seat's name" })}</small>}
      </button>
    );
  };
  return (
    <>
      {before && (
        <a class="button now" href={joined.path}>
          {tr("Go back to {seat}", { seat: before.name })}
        </a>
      )}
      <h2>{tr("Which team are you?")}</h2>
      <div class="seat-tiles teams">{lobby.seats.filter(({ team }) => team).map(tile)}</div>
      <h2 class="label">{tr("For the grown-ups")}</h2>
      <div class="seat-tiles">{lobby.seats.filter(({ team }) => !team).map(tile)}</div>
    </>
  );
}

function Picking({ onPick }: { onPick(choice: { lobby: Lobby; seat: Seat }): void }) {
  const game = location.hash.slice(1);
  const { answer, reason } = useAsking<Lobby>(`/join/seats${game && `?game=${encodeURIComponent(game)}`}`, LOBBY_MS);
  if (!answer) return <p role="status">{reason ?? tr("Looking for the game…")}</p>;
  return (
    <>
      <Title lobby={answer} />
      <Seats lobby={answer} onPick={(seat) => onPick({ lobby: answer, seat })} />
    </>
  );
}

function Title({ lobby: { title, language } }: { lobby: Lobby }) {
  useEffect(() => showIn(language), [language]);
  useTabTitle(title);
  return <h1 dir="auto">{title}</h1>;
}

function Join() {
  const [choice, setChoice] = useState<{ lobby: Lobby; seat: Seat }>();
  const [attempt, setAttempt] = useState(0);
  const again = () => setAttempt(attempt + 1);
  const back = () => {
    again();
    setChoice(undefined);
  };
  return (
    <main class="join stack">
      {choice && <Title lobby={choice.lobby} />}
      {choice ? (
        <Knocking key={attempt} {...choice} attempt={attempt} onAgain={again} onBack={back} />
      ) : (
        <Picking onPick={setChoice} />
      )}
    </main>
  );
}

addEventListener("hashchange", () => location.reload());
show(<Join />);
