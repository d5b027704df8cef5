import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { useLink, useSection, useTeams } from "../../shared/connection/seat";
import { Photo } from "../../shared/pieces/Photo";
import { tr } from "../../shared/words";
import { print, save } from "./files";

/** On a phone the photos open beneath the other buttons, off the screen. */
const bringIntoSight = (panel: HTMLElement | null) => panel?.scrollIntoView({ block: "nearest" });

export function TakeHome() {
  const link = useLink();
  const teamOf = useTeams();
  const flagships = (useSection("flagships") ?? []).map(({ photo = "", team }) => ({
    id: photo,
    team,
    what: tr("flagship", { meaning: "as in: The flagship by Blue" }),
  }));
  const photos = [...(useSection("gallery") ?? []), ...flagships].filter(({ id }) => id);
  // A photo may show a child, so none goes to parents unless it is ticked.
  const [ticked, setTicked] = useState<string[]>([]);
  const [choosing, setChoosing] = useState(false);
  const toggle = (id: string) => setTicked(ticked.includes(id) ? ticked.filter((one) => one !== id) : [...ticked, id]);
  const page = `/take-home/keepsake?${new URLSearchParams(ticked.map((id) => ["photo", id]))}`;
  const savePage = () => save(link, page, "for-parents.html").catch(link.notify);
  return (
    <section class="stack">
      <h3 class="label">{tr("To take home")}</h3>
      <div class="row wrap">
        <Button icon="book" onClick={photos.length ? () => setChoosing(!choosing) : savePage}>
          {tr("A page for parents")}
        </Button>
        <Button icon="print" onClick={() => print(link, "/take-home/certificates").catch(link.notify)}>
          {tr("Certificates")}
        </Button>
        {photos.length > 0 && (
          <Button icon="camera" onClick={() => save(link, "/take-home/photos", "photos.zip").catch(link.notify)}>
            {tr("Save all the photos")}
          </Button>
        )}
        <Button icon="print" look="quiet" onClick={() => print(link, "/take-home/timings").catch(link.notify)}>
          {tr("Planned and actual times")}
        </Button>
      </div>
      {choosing && photos.length > 0 && (
        <div class="panel stack" ref={bringIntoSight}>
          <p>{tr("Tick the photos that may go home.")}</p>
          <div class="take-home-photos">
            {photos.map(({ id, team, what }) => (
              <label key={id}>
                <Photo id={id} alt={tr("The {build} by {team}", { build: what, team: teamOf(team)?.name })} />
                <input type="checkbox" checked={ticked.includes(id)} onChange={() => toggle(id)} />
              </label>
            ))}
          </div>
          <Button onClick={savePage}>{tr("Save the page")}</Button>
        </div>
      )}
    </section>
  );
}
