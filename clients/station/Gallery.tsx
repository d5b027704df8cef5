import "./gallery.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { TeamTag } from "../shared/art/TeamTag";
import { useLink, useSection, useTeams } from "../shared/connection/seat";
import { Photo } from "../shared/pieces/Photo";
import type { PhotographedBuild } from "../shared/wire";
import { tr } from "../shared/words";

export function Gallery({ under }: { under?: (exhibit: PhotographedBuild) => ComponentChildren }) {
  const flagships = useSection("flagships")?.flatMap(({ team, photo }) =>
    photo ? { id: photo, team, what: tr("Flagship") } : [],
  );
  const exhibits = [...(useSection("gallery") ?? []), ...(flagships ?? [])];
  const teamOf = useTeams();
  if (!exhibits.length)
    return <p class="muted">{tr("No photos yet. The keeper can take one of each build that is bought.")}</p>;
  return (
    <ul class="gallery">
      {[...exhibits].reverse().map((exhibit) => {
        const team = teamOf(exhibit.team);
        return (
          <li key={exhibit.id} class="stack">
            <Photo id={exhibit.id} alt={tr("{team}’s {build}", { team: team?.name, build: exhibit.what })} />
            <bdi class="clip">{exhibit.what}</bdi>
            {team && <TeamTag team={team} />}
            {under?.(exhibit)}
          </li>
        );
      })}
    </ul>
  );
}

/** The gallery for the overseer, who can remove any photo with two taps. */
export function PhotoDesk() {
  const link = useLink();
  const [doomed, setDoomed] = useState("");
  const buttons = ({ id }: PhotographedBuild) => (
    <>
      <Button look="quiet" onClick={() => setDoomed(id === doomed ? "" : id)}>
        {id === doomed ? tr("Keep it", { meaning: "do not remove it" }) : tr("Remove")}
      </Button>
      {id === doomed && (
        <Button look="danger" onClick={() => link.request("remove_photo", { id }).catch(link.notify)}>
          {tr("Remove for good")}
        </Button>
      )}
    </>
  );
  return <Gallery under={buttons} />;
}
