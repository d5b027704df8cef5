import { useEmpires, useSection } from "../connection/seat";
import type { TeamInfo } from "../wire";
import { tr } from "../words";

const STATUS = {
  planning: tr("Choosing a target"),
  ready: tr("Order ready", { meaning: "a team has chosen its attack" }),
  called: tr("Called to the map"),
  done: tr("Had its go"),
};

export interface Standing {
  team: TeamInfo;
  planets: number;
  /** What it is doing, or "". */
  doing: string;
  /** The game is waiting for it. */
  awaited: boolean;
}

/** Every team, in the order of play while there is one. All of it is public. */
export function useStandings(): Standing[] {
  const teams = useEmpires();
  const [order, fight, waiting] = [useSection("order_of_play"), useSection("fight"), useSection("waiting")];
  const owners = useSection("board")?.owners ?? [];
  const placeOf = ({ id }: TeamInfo) => order?.findIndex(({ team }) => team === id) ?? 0;
  return [...teams]
    .sort((a, b) => Number(!!a.resting) - Number(!!b.resting) || placeOf(a) - placeOf(b))
    .map((team) => {
      const status = order?.[placeOf(team)]?.status;
      const awaited = !!waiting?.includes(team.id);
      let doing = status ? STATUS[status] : awaited ? tr("Still deciding") : "";
      if (fight && !fight.result && fight.attacker.team === team.id)
        doing = tr("Invading {planet}", { planet: fight.defender.name });
      if (fight && !fight.result && fight.defender.team === team.id)
        doing = tr("Defending {planet}", { planet: fight.defender.name });
      if (team.resting) doing = tr("Sitting out", { meaning: "a team is taking a break" });
      return { team, planets: owners.filter((owner) => owner === team.id).length, doing, awaited };
    });
}
