import { useState } from "preact/hooks";
import { Planet } from "../shared/art/Planet";
import { download } from "../shared/browser/download";
import { useLink } from "../shared/connection/seat";
import { Qr } from "../shared/pieces/Qr";
import type { Invitation, SavedGame, SavedGames, Unreadable } from "../shared/wire";
import { language, tr } from "../shared/words";
import { Action, Delete, OpenFile } from "./controls";
import { isLocale, nameOf } from "./Languages";
import { SpoilerSwitch, useSpoilers } from "./Spoilers";

interface Props {
  saved: SavedGames;
  onChange(): Promise<unknown>;
}

const OCCASIONS = { hall: "", rehearsal: tr("Rehearsal"), solo: tr("Solo") };

const LOCALE = language !== "en" && isLocale(language) ? language : "en-GB";
const when = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });

export const isOver = ({ career, summary }: SavedGame): boolean => (career ? !!career.over : summary.finished);

export function HandOver({ invitation }: { invitation: Invitation }) {
  return (
    <div class="row wrap hand-over">
      <Qr code={invitation.qr} label={tr("The code for this game")} />
      <p class="grow">
        {tr(
          "Scan this with the player's phone or tablet, on the same Wi-Fi. The game is saved on this laptop, so leave Space Quest running.",
        )}{" "}
        <a dir="ltr" href={invitation.path}>
          {invitation.link}
        </a>
      </p>
    </div>
  );
}

export function GameRow({ game, onChange, brief }: { game: SavedGame; brief?: boolean } & Pick<Props, "onChange">) {
  const link = useLink();
  const [invitation, setInvitation] = useState<Invitation>();
  const { id, mode, turn, played_at, began_at, teams = [], copy, language: spoken = "en" } = game.summary;
  const { career } = game;
  const finished = isOver(game);
  const title = !useSpoilers() && game.spoiler ? tr("A secret adventure") : game.summary.title;
  const progress =
    career?.progress ?? (finished ? tr("Finished") : turn ? tr("Turn {turn}", { turn }) : tr("Before turn 1"));
  const name = career?.player ? tr("{player}: {game}", { player: career.player, game: title }) : title;
  const screens = game.screens
    ? tr("{count} connected", "{count} connected", { meaning: "screens", count: game.screens })
    : "";
  const times = began_at ? [tr("begun {date}", { date: when(began_at) })] : [];
  if (!began_at || when(played_at) !== when(began_at)) times.push(tr("saved {date}", { date: when(played_at) }));
  const loss = career
    ? tr("All of this player’s games and progress go for good.")
    : tr("The game, its photos and its backup go for good.");
  const open = () => link.request("resume_game", { id }).finally(onChange);
  const day = new Date(played_at * 1000).toLocaleDateString("sv");
  return (
    <section class={brief ? "panel row wrap saved-game now" : "panel row wrap saved-game"} aria-label={name}>
      <Planet name={id} colour={finished ? "#b0bbee" : "#3fa7ff"} />
      <div class="grow">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p>
          {[copy && tr("A copy"), !career && OCCASIONS[mode], progress, screens].filter(Boolean).join(" · ")}
          {spoken !== language && (
            <>
              {" · "}
              <bdi lang={spoken}>{nameOf(spoken)}</bdi>
            </>
          )}
        </p>
        {game.lacks_language && (
          <p class="warn">{tr("This laptop lacks its language. Open the .po file first, under Add a language.")}</p>
        )}
        <p class="muted">
          {mode !== "solo" &&
            teams.map((name, at) => (
              <span key={name}>
                <bdi>{name}</bdi>
                {at < teams.length - 1 ? ", " : " · "}
              </span>
            ))}
          {times.join(" · ")}
        </p>
      </div>
      <Action icon="play" run={async () => location.assign((await open()).path)}>
        {finished ? tr("Look back") : tr("Resume")}
      </Action>
      {mode === "solo" && <Action run={() => open().then(setInvitation)}>{tr("Hand over")}</Action>}
      {!brief && (
        <>
          <Action
            look="quiet"
            run={async () => download(await (await link.fetch(`/games/${id}`)).blob(), `${title} ${day}.spacequest`)}
          >
            {tr("Download")}
          </Action>
          <Delete
            warning={screens ? `${loss} ${tr("Its screens are sent away.")}` : loss}
            run={() => link.request("delete_game", { id }).then(onChange)}
          />
        </>
      )}
      {invitation && <HandOver invitation={invitation} />}
    </section>
  );
}

function BrokenRow({ game, onChange }: { game: Unreadable } & Pick<Props, "onChange">) {
  const link = useLink();
  const { id, backup_turn: turn } = game;
  return (
    <section class="panel row wrap saved-game broken" aria-label={tr("A game that will not open")}>
      <div class="grow">
        <h2 class="danger">{tr("The game of {date} will not open", { date: when(game.changed_at) })}</h2>
        <p>
          {game.reason} {tr("It has been left as it is.")}{" "}
          {turn === undefined && game.damaged && tr("It has no backup.")}
        </p>
      </div>
      {turn !== undefined && (
        <Action icon="undo" run={() => link.request("restore_game", { id }).then(onChange)}>
          {tr("Go back to the backup from turn {turn}", { turn })}
        </Action>
      )}
      {game.damaged || game.too_new ? (
        <Delete
          warning={tr("The file and its backup go for good.")}
          run={() => link.request("delete_game", { id }).then(onChange)}
        />
      ) : (
        <Action run={onChange}>{tr("Try again")}</Action>
      )}
    </section>
  );
}

/** What a host who has just restarted the laptop is looking for. */
export function Unfinished({ saved, onChange }: Props) {
  const latest = saved.games.find(({ summary }) => summary.mode === "hall");
  return (
    <>
      {saved.unreadable
        .filter((game) => game.latest)
        .map((game) => (
          <BrokenRow key={game.id} game={game} onChange={onChange} />
        ))}
      {latest && !latest.summary.finished && <GameRow game={latest} onChange={onChange} brief />}
    </>
  );
}

export function Saved({ saved, onChange }: Props) {
  return (
    <>
      <div class="row wrap">
        <p class="grow muted saved-note">
          {saved.games.length ? tr("Every move is saved as it is made.") : tr("No games yet.")}{" "}
          {tr("A download is one file, with the photos but without links or children's names.")}
        </p>
        {saved.games.some(({ spoiler }) => spoiler) && <SpoilerSwitch />}
        <OpenFile path="/games" label={tr("Open a saved game")} onOpened={onChange} />
      </div>
      {saved.unreadable.map((game) => (
        <BrokenRow key={game.id} game={game} onChange={onChange} />
      ))}
      {saved.games.map((game) => (
        <GameRow key={game.summary.id} game={game} onChange={onChange} />
      ))}
    </>
  );
}
