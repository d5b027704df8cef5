import type { Mood } from "../art/acting";
import { Cadet } from "../art/cast";
import type { TeamInfo } from "../wire";
import { Sprite } from "./Vista";

interface Props {
  teams: readonly TeamInfo[];
  mood: Mood;
  from: number;
  to: number;
  least?: number;
  y?: number;
}

/** At least `least` children, from all these teams, between `from` and `to` along the foot of a `Vista`. */
export function Crowd({ teams, mood, from, to, least = 1, y = 21 }: Props) {
  const crowd = Array.from({ length: Math.ceil(least / (teams.length || 1)) }, () => teams).flat();
  // Every other one stands behind, and is drawn first.
  const rank = (near: number) =>
    crowd.map(
      (team, at) =>
        at % 2 === near && (
          <Sprite
            key={at}
            x={from + ((to - from) * (at + 0.5)) / crowd.length}
            y={y + near * 1.5}
            size={6.6 + near * 0.5}
            move="rises"
            delay={0.3 + at * 0.06}
          >
            <Cadet team={team} who={`${team.id} ${at}`} mood={mood} />
          </Sprite>
        ),
    );
  return <>{[0, 1].map(rank)}</>;
}
