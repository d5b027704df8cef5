import { Button } from "../shared/art/Button";
import { TeamTag } from "../shared/art/TeamTag";
import { useEmpires } from "../shared/connection/seat";
import { tr } from "../shared/words";

export type Crews = Record<string, string[]>;
export type Picked = { team: string; place: number };

interface Props {
  crews: Crews;
  /** Whoever is listed beyond these is marked as new. */
  before?: Crews;
  picked?: Picked;
  onPick?(picked: Picked): void;
}

export function CrewLists({ crews, before, picked, onPick }: Props) {
  return (
    <div class="crews">
      {useEmpires().map((team) => (
        <section key={team.id} aria-label={tr("{team}’s children", { team: team.name })}>
          <TeamTag team={team}>{String(crews[team.id]?.length ?? 0)}</TeamTag>
          <ul>
            {crews[team.id]?.map((name, place) => (
              <li key={place}>
                {onPick ? (
                  <Button
                    look="quiet"
                    aria-pressed={picked?.team === team.id && picked.place === place}
                    onClick={() => onPick({ team: team.id, place })}
                  >
                    <bdi>{name}</bdi>
                  </Button>
                ) : (
                  <bdi>{name}</bdi>
                )}
                {before && !before[team.id]?.[place] && (
                  <b class="good"> {tr("new", { meaning: "a child just added to the list" })}</b>
                )}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
