// The pictures that turn the Station's keeper into the enemy.
import { Cadet, Engineer, Inventor } from "../../shared/art/cast";
import { Earth } from "../../shared/art/Earth";
import { tune } from "../../shared/art/sound";
import { Put, Rays, Tableau } from "../../shared/art/stagecraft";
import { usePlaying, useSection } from "../../shared/connection/seat";
import { useSound } from "../../shared/theatre/timing";
import { Fortress, RED, Villain } from "./Fortress";
import { WarMachines } from "./WarMachines";

export const villainy = () => tune([-12, -9, -6, -18], 0.42, "sawtooth");

/** The evidence: the aliens' wreck or, in a game that had none, a radio signal. */
export const Discovery = () => (useSection("on_show")?.includes("alien-fleet") ? <Wreck /> : <Signal />);

function Signal() {
  return (
    <Tableau>
      <Put x={430} y={-40} scale={2.2} move="zoom-in">
        <Earth />
      </Put>
      {[340, 470, 600, 730].map((radius, at) => (
        <Put key={radius} x={430} y={-40} move="fade-in" delay={0.8 + at * 0.4}>
          <path
            d={`M${-radius * 0.95} ${-radius * 0.31}A${radius} ${radius} 0 0 0 ${-radius * 0.95} ${radius * 0.31}`}
            fill="none"
            stroke={RED}
            stroke-width="22"
            stroke-linecap="round"
          />
        </Put>
      ))}
      <Put x={-520} y={340} scale={1.2} move="pop">
        <Inventor alarmed />
      </Put>
    </Tableau>
  );
}

function Wreck() {
  return (
    <Tableau>
      <Put x={200} turn={-6} move="zoom-in">
        <g stroke="#0a0618" stroke-width="8" stroke-linejoin="round">
          <path
            d="m-440-200 150-90 120 50 160-70 190 60 130-30 130 130-50 120 70 130-120 150-170-30-150 70-160-60-190 30-110-130 50-130Z"
            fill="#5d43a3"
          />
          <path d="M-330-180H330V190H-330Z" fill="#dfe3f5" />
          <path d="M-300-150h.1M300-150h.1M-300 160h.1M300 160h.1" stroke-width="20" stroke-linecap="round" />
        </g>
        <Put y={-45} scale={1.05}>
          <Earth />
        </Put>
        <text class="title fidler-plate" y="140" font-size="58">
          MADE ON EARTH
        </text>
        <Put move="fidler-peel">
          <path d="M-340-190H340V200H-340Z" fill="#7a5cc9" stroke="#0a0618" stroke-width="8" />
          <path d="M-260-60H260M-260 70H260" stroke="#2a2440" stroke-width="22" stroke-dasharray="50 30" />
        </Put>
      </Put>
      <Put x={-520} y={340} scale={1.2} move="pop">
        <Inventor alarmed />
      </Put>
    </Tableau>
  );
}

export function Betrayal() {
  useSound(true, villainy, 1.2);
  return (
    <Tableau>
      <Put move="fade-in" delay={1.2}>
        <Rays colour={RED} />
        <circle r="370" fill={RED} opacity="0.22" />
      </Put>
      <Put y={385} scale={1.5} move="vanish" delay={1.2}>
        <Engineer />
      </Put>
      <Put y={385} scale={1.5} move="fade-in" delay={1.1}>
        <Villain />
      </Put>
      <Put x={-580} y={370} scale={0.8} turn={-10} move="pop" delay={1.8}>
        <Inventor alarmed />
      </Put>
    </Tableau>
  );
}

export function Arming() {
  return (
    <>
      <Tableau>
        <Rays colour={RED} />
        <Put scale={1.9}>
          <Fortress arming />
        </Put>
      </Tableau>
      <WarMachines most={10} delay={3} />
    </>
  );
}

export function Plea() {
  const teams = usePlaying();
  return (
    <Tableau>
      <Put x={-560} y={-190} scale={1.6} move="pop">
        <Earth />
      </Put>
      <Put x={560} y={-170} scale={1.1} move="float">
        <Fortress />
      </Put>
      <Put y={385} scale={1.3}>
        <Inventor />
      </Put>
      {teams.map((team, at) => (
        <Put
          key={team.id}
          x={(at % 2 ? 1 : -1) * (260 + Math.floor(at / 2) * 150)}
          y={385}
          scale={1.25}
          move="pop"
          delay={0.4 + at * 0.2}
        >
          <Cadet team={team} who={team.leader} />
        </Put>
      ))}
    </Tableau>
  );
}
