import { StarMap, type StarMapProps } from "../art/StarMap";
import { useSection, useSetting } from "../connection/seat";
import { useTwists } from "../connection/twists";

/** The map of this seat's game as it stands, with every twist's layer. Any prop given replaces the game's own. */
export function GameMap({ children, ...chosen }: Partial<StarMapProps>) {
  const { teams, planets } = useSetting();
  const board = useSection("board");
  const stationOpen = useSection("station-open");
  const fight = useSection("fight");
  const twists = Object.entries(useTwists());
  const [source, target] = [fight?.attacker.planet, fight?.defender.planet];
  return (
    <StarMap
      teams={teams}
      planets={planets}
      owners={board?.owners ?? []}
      accelerator={board?.accelerator}
      stationOpen={stationOpen}
      route={source === undefined || target === undefined || fight?.result ? null : { source, target }}
      {...chosen}
    >
      {twists.map(([name, { MapLayer }]) => MapLayer && <MapLayer key={name} />)}
      {children}
    </StarMap>
  );
}
