import type { Mood } from "../../shared/art/acting";
import { Cadet, Engineer } from "../../shared/art/cast";
import { Light, Sprite } from "../../shared/battle/Vista";
import { usePlaying } from "../../shared/connection/seat";
import { RED } from "./Fortress";

export function Villain({ mood = "gloat" }: { mood?: Mood }) {
  return (
    <>
      <Light y={-330} r={300} colour={RED} />
      <g class="fidler-cape" stroke="#10142e" stroke-width="5" stroke-linejoin="round">
        <path
          d="M-60-300-124-440 0-340l124-100-64 140Q190-200 230-8L110-40 0-4-100-40-200-8Q-170-200-60-300Z"
          fill="#b3142f"
        />
        <path
          d="M60-300Q190-200 230-8L110-40ZM-60-300-100-40 0-4ZM124-440 60-300 0-340Z"
          fill="#4d0a20"
          stroke="none"
        />
      </g>
      <Engineer suit="#3a3247" wicked mood={mood} />
    </>
  );
}

interface CrowdProps {
  mood: Mood;
  from: number;
  to: number;
  least?: number;
  y?: number;
}

/** At least `least` children, from every team, between `from` and `to` along the foot of a `Vista`. */
export function Crowd({ mood, from, to, least = 1, y = 21 }: CrowdProps) {
  const teams = usePlaying();
  const crowd = Array.from({ length: Math.ceil(least / teams.length) }, () => teams).flat();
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
