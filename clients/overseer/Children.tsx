// The children's names: pasting them, moving them between teams, and erasing them with the photos.

import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { TeamTag } from "../shared/art/TeamTag";
import { useEmpires, useLink, useSection } from "../shared/connection/seat";
import { Sheet } from "../shared/staff/Sheet";
import { rich, tr } from "../shared/words";
import { PhotoDesk } from "../station/Gallery";
import { ClassList } from "./ClassList";
import { CrewLists, type Crews, type Picked } from "./CrewLists";

/** Bytes. The socket would drop a larger message. */
const LARGEST_PASTE = 60_000;
const TYPING_MS = 250;

function KeptCrews({ crews }: { crews: Crews }) {
  const link = useLink();
  const teams = useEmpires();
  const [picked, pick] = useState<Picked>();
  const name = picked && crews[picked.team]?.[picked.place];
  const moveTo = (taker: string) => {
    const moved = teams.map(({ id }) => {
      const staying = (crews[id] ?? []).filter((_, place) => id !== picked?.team || place !== picked.place);
      return [id, id === taker ? [...staying, name] : staying];
    });
    pick(undefined);
    link.request("keep_names", { crews: Object.fromEntries(moved) }).catch(link.notify);
  };
  return (
    <>
      <CrewLists crews={crews} picked={picked} onPick={pick} />
      {name ? (
        <div class="row wrap crew-move">
          <b>{rich("Move {child} to", { meaning: "before a button for each team", child: name })}</b>
          {teams.map(
            (team) =>
              team.id !== picked.team && (
                <Button key={team.id} onClick={() => moveTo(team.id)}>
                  <TeamTag team={team} />
                </Button>
              ),
          )}
          <Button look="danger" onClick={() => moveTo("")}>
            {tr("Take off the list")}
          </Button>
        </div>
      ) : (
        <p class="muted">{tr("Tap a name to move it or take it off.")}</p>
      )}
    </>
  );
}

/** One tap once the game is over. Before then the finale may still want the photos, so it asks first. */
export function Erase() {
  const link = useLink();
  const finished = useSection("result")?.finished;
  const [state, setState] = useState<"ready" | "asking" | "erased">("ready");
  const erased = !useSection("crews") && state === "erased";
  const erase = () => link.request("erase_children", {}).then(() => setState("erased"), link.notify);
  return (
    <div class="row wrap">
      <Button look="danger" onClick={finished ? erase : () => setState("asking")}>
        {tr("Erase names and photos")}
      </Button>
      {state === "asking" && (
        <Button look="danger" onClick={erase}>
          {tr("The game is not over. Erase them anyway")}
        </Button>
      )}
      <span class={erased ? "good" : "muted"} role="status">
        {erased ? tr("Erased from this game and its backups.") : tr("For good, from this game and its backups.")}
      </span>
    </div>
  );
}

export function Children() {
  const crews = useSection("crews");
  const [typed, setTyped] = useState("");
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const pasted = typed.trim() && settled.trim();
  return (
    <Sheet title={tr("Children")} size="wide">
      <label class="field">
        <span>
          {crews
            ? tr("Add latecomers, or paste the whole list again: only new children are added.")
            : tr("Paste the children’s names to deal them into teams and share the jobs round.")}{" "}
          <span class="muted">{tr("Names never reach the projector or an export.")}</span>
        </span>
        <textarea dir="auto" rows={3} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      {!pasted ? (
        crews && <KeptCrews crews={crews} />
      ) : new Blob([settled]).size > LARGEST_PASTE ? (
        <p class="danger">{tr("That is too much text. Copy only the names: a game takes at most 300 children.")}</p>
      ) : (
        <ClassList key={settled} text={settled} onKept={() => setTyped("")} />
      )}
      <Erase />
    </Sheet>
  );
}

export const Photos = () => (
  <Sheet title={tr("Photos")} size="wide">
    <PhotoDesk />
    <Erase />
  </Sheet>
);
