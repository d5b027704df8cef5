import { Put } from "../../shared/art/stagecraft";
import { Flyer } from "../../shared/battle/Vista";
import { useSetting } from "../../shared/connection/seat";

const MOST_SHIPS = 15;
const STICKERS_A_SHIP = 2;

/** The counter-force in a wedge pointing right. Every team's colour flies, since who gave what is secret. */
export function Squadron({ total }: { total: number }) {
  const { teams } = useSetting();
  return (
    <>
      {Array.from({ length: Math.min(MOST_SHIPS, 1 + Math.floor(total / STICKERS_A_SHIP)) }, (_, ship) => {
        const rank = Math.floor((Math.sqrt(8 * ship + 1) - 1) / 2);
        const file = ship - (rank * (rank + 1)) / 2 - rank / 2;
        return (
          <Put key={ship} x={70 - rank * 50} y={file * 42} scale={0.52 + file * 0.05}>
            <Flyer colour={teams[ship % teams.length]?.colour ?? "#ffffff"} strength={0} />
          </Put>
        );
      })}
    </>
  );
}
