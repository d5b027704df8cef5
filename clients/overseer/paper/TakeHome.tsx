import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { useLink, useSection, useTeams } from "../../shared/connection/seat";
import { Photo } from "../../shared/pieces/Photo";
import { print, save } from "./files";

export function TakeHome() {
  const link = useLink();
  const teamOf = useTeams();
  const flagships = (useSection("flagships") ?? []).map(({ photo = "", team }) => ({
    id: photo,
    team,
    what: "flagship",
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
      <h3 class="label">To take home</h3>
      <div class="row wrap">
        <Button icon="book" onClick={photos.length ? () => setChoosing(!choosing) : savePage}>
          A page for parents
        </Button>
        <Button icon="print" onClick={() => print(link, "/take-home/certificates").catch(link.notify)}>
          Certificates
        </Button>
        {photos.length > 0 && (
          <Button icon="camera" onClick={() => save(link, "/take-home/photos", "photos.zip").catch(link.notify)}>
            Save all the photos
          </Button>
        )}
        <Button icon="print" look="quiet" onClick={() => print(link, "/take-home/timings").catch(link.notify)}>
          Planned and actual times
        </Button>
      </div>
      {choosing && (
        <div class="panel stack">
          <p>Tick the photos that may go home.</p>
          <div class="take-home-photos">
            {photos.map(({ id, team, what }) => (
              <label key={id}>
                <Photo id={id} alt={`The ${what} by ${teamOf(team)?.name}`} />
                <input type="checkbox" checked={ticked.includes(id)} onChange={() => toggle(id)} />
              </label>
            ))}
          </div>
          <Button onClick={savePage}>Save the page</Button>
        </div>
      )}
    </section>
  );
}
