import type { VNode } from "preact";
import { Icon } from "../../shared/art/Icon";
import { after } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useSetting, useTeams } from "../../shared/connection/seat";
import { useScene } from "../../shared/theatre/timing";
import { rich } from "../../shared/words";

const VERDICTS = {
  taken: (planet: VNode, team: VNode) => rich("{planet} falls to {team}", { planet, team }),
  held: (planet: VNode, team: VNode) => rich("{planet} is held by {team}", { planet, team }),
  spared: (planet: VNode, team: VNode) => rich("{planet} stays with {team}", { planet, team }),
};
/** A longer list is set smaller, to fit beside the map. */
const ROOM_FOR = 8;

/** Who is attacking where, and then how each battle ended. With `about`, only those that concern that team. */
export function Dispatches({ about }: { about?: string }) {
  const { planets } = useSetting();
  const teamOf = useTeams();
  const front = useSection("front");
  const ships = useSection("navy")?.ships ?? [];
  const owners = useSection("board")?.owners ?? [];
  // A team is sent the list only once the fleets have arrived.
  const { suspense = 0 } = useScene();
  const arrival = about ? 0 : suspense;
  const isWanted = ({ defender, attackers }: { defender?: string; attackers: string[] }) =>
    !about || about === defender || attackers.includes(about);
  const attacks = (front?.planets ?? [])
    .map((planet) => {
      const raiders = ships.filter(({ place, team }) => place === planet && team !== owners[planet]);
      return { planet, defender: owners[planet], attackers: [...new Set(raiders.map(({ team }) => team))] };
    })
    .filter(isWanted);
  const sieges = (front?.sieges ?? []).filter(isWanted);
  const size = Math.min(1, ROOM_FOR / (attacks.length + sieges.length)) ** 0.8;
  return (
    <ul class="navy-dispatches" style={{ fontSize: `${size}em` }}>
      {attacks.map(({ planet, attackers }, at) => (
        <li key={planet} class="panel row wrap rise" style={after(arrival + at * 0.25)}>
          {attackers.map((team) => (
            <TeamTag key={team} team={teamOf(team)} />
          ))}
          <Icon name="next" />
          <bdi class="clip">{planets[planet]?.name}</bdi>
        </li>
      ))}
      {sieges.map(({ planet, verdict, winner }, at) => (
        <li key={planet} class={`panel row wrap rise ${verdict === "taken" ? "selected" : ""}`} style={after(at * 0.5)}>
          {VERDICTS[verdict](<bdi class="clip">{planets[planet]?.name}</bdi>, <TeamTag team={teamOf(winner)} />)}
        </li>
      ))}
    </ul>
  );
}
