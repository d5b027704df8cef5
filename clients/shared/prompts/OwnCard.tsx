import "./own-card.css";
import type { ComponentProps } from "preact";
import { PlanetCard } from "../art/PlanetCard";
import { useSection, useSetting, useTeams } from "../connection/seat";
import { tr } from "../words";

type Props = { planet: number } & Omit<ComponentProps<typeof PlanetCard>, "name" | "colour" | "strengths">;

/** A planet's card in its present owner's frame. */
export function OwnCard({ planet, ...rest }: Props) {
  const { planets, strengths } = useSetting();
  const teamOf = useTeams();
  const owner = teamOf(useSection("board")?.owners[planet]);
  const held = useSection("hand")?.cards.find((card) => card.planet === planet);
  const { name = "", home } = planets[planet] ?? {};
  return (
    <div class="own-card" data-card={planet}>
      <PlanetCard
        name={name}
        colour={teamOf(home)?.colour ?? "#888888"}
        strengths={strengths}
        owner={owner}
        note={held?.locked ? <b class="warn">{tr("In a fight")}</b> : held?.position}
        {...rest}
      />
    </div>
  );
}
