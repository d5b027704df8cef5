import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Planet } from "../shared/art/Planet";
import { download } from "../shared/browser/download";
import { useLink } from "../shared/connection/seat";
import { Qr } from "../shared/pieces/Qr";
import type { Invitation, SavedGame, SavedGames, Unreadable } from "../shared/wire";
import { Action, Delete, OpenFile } from "./controls";
import { SpoilerSwitch, useSpoilers } from "./Spoilers";

interface Props {
  saved: SavedGames;
  onChange(): Promise<unknown>;
}

const OCCASIONS = { hall: "", rehearsal: "Rehearsal", solo: "Solo" };

const when = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const isOver = ({ career, summary }: SavedGame): boolean => (career ? !!career.over : summary.finished);

export function HandOver({ invitation }: { invitation: Invitation }) {
  return (
    <div class="row wrap hand-over">
      <Qr code={invitation.qr} label="The code for this game" />
      <p class="grow">
        Scan this with the player's phone or tablet, on the same Wi-Fi. The game is saved on this laptop, so leave Space
        Quest running. <a href={invitation.path}>{invitation.link}</a>
      </p>
    </div>
  );
}

export function GameRow({ game, onChange, brief }: { game: SavedGame; brief?: boolean } & Pick<Props, "onChange">) {
  const link = useLink();
  const [invitation, setInvitation] = useState<Invitation>();
  const { id, mode, turn, played_at, began_at, teams, copy } = game.summary;
  const { career } = game;
  const finished = isOver(game);
  const title = !useSpoilers() && game.spoiler ? "A secret adventure" : game.summary.title;
  const progress = career?.progress ?? (finished ? "Finished" : turn ? `Turn ${turn}` : "Before turn 1");
  const name = career?.player ? `${career.player}: ${title}` : title;
  const screens = game.screens ? `${game.screens} connected` : "";
  const times = began_at ? [`begun ${when(began_at)}`] : [];
  if (!began_at || when(played_at) !== when(began_at)) times.push(`saved ${when(played_at)}`);
  const open = () => link.request("resume_game", { id }).finally(onChange);
  const day = new Date(played_at * 1000).toLocaleDateString("sv");
  return (
    <section class={brief ? "panel row wrap saved-game now" : "panel row wrap saved-game"} aria-label={name}>
      <Planet name={id} colour={finished ? "#b0bbee" : "#3fa7ff"} />
      <div class="grow">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p>{[copy && "A copy", !career && OCCASIONS[mode], progress, screens].filter(Boolean).join(" · ")}</p>
        <p class="muted">
          {mode !== "solo" &&
            teams?.map((name, at) => (
              <Fragment key={name}>
                <bdi>{name}</bdi>
                {at < teams.length - 1 ? ", " : " · "}
              </Fragment>
            ))}
          {times.join(" · ")}
        </p>
      </div>
      <Action icon="play" run={async () => location.assign((await open()).path)}>
        {finished ? "Look back" : "Resume"}
      </Action>
      {mode === "solo" && <Action run={() => open().then(setInvitation)}>Hand over</Action>}
      {!brief && (
        <>
          <Action
            look="quiet"
            run={async () => download(await (await link.fetch(`/games/${id}`)).blob(), `${title} ${day}.spacequest`)}
          >
            Download
          </Action>
          <Delete
            warning={`${career ? "All of this player’s games and progress go" : "The game, its photos and its backup go"} for good.${screens && " Its screens are sent away."}`}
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
    <section class="panel row wrap saved-game broken" aria-label="A game that will not open">
      <div class="grow">
        <h2 class="danger">The game of {when(game.changed_at)} will not open</h2>
        <p>
          {game.reason} It has been left as it is.{turn === undefined && game.damaged && " It has no backup."}
        </p>
      </div>
      {turn !== undefined && (
        <Action icon="undo" run={() => link.request("restore_game", { id }).then(onChange)}>
          Go back to the backup from turn {turn}
        </Action>
      )}
      {game.damaged || game.too_new ? (
        <Delete
          warning="The file and its backup go for good."
          run={() => link.request("delete_game", { id }).then(onChange)}
        />
      ) : (
        <Action run={onChange}>Try again</Action>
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
          {saved.games.length ? "Every move is saved as it is made." : "No games yet."} A download is one file, with the
          photos but without links or children's names.
        </p>
        {saved.games.some(({ spoiler }) => spoiler) && <SpoilerSwitch />}
        <OpenFile path="/games" label="Open a saved game" onOpened={onChange} />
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
