import type { ComponentChildren } from "preact";
import { Inventor } from "../../shared/art/cast";
import { Earth } from "../../shared/art/Earth";
import { fanfare } from "../../shared/art/sound";
import { Confetti, Rays } from "../../shared/art/stagecraft";
import { Crowd } from "../../shared/battle/Crowd";
import { Light, Sprite, Streaks, Vista } from "../../shared/battle/Vista";
import { usePlaying, useSection } from "../../shared/connection/seat";
import { useSound } from "../../shared/theatre/timing";
import { Flagship } from "./Flagship";
import { Fortress, RED } from "./Fortress";
import { villainy } from "./unmasking";
import { Villain } from "./Villain";

export function Victory() {
  const teams = usePlaying();
  useSound(true, fanfare);
  return (
    <>
      <Vista>
        <Sprite x={24} y={-10} size={1.1} move="fidler-banished tumbles">
          <g transform="translate(0 250)">
            <Villain mood="fright" />
          </g>
        </Sprite>
        <Sprite x={7} y={11} size={4}>
          <Rays />
        </Sprite>
        <Sprite x={7} y={11} size={22} move="fidler-dawn">
          <Earth />
        </Sprite>
        {teams.map((team, at) => {
          const lag = at / teams.length;
          return (
            <Sprite
              key={team.id}
              x={-5 - lag * 23}
              y={at % 2 ? -9 : -5 + lag * 2}
              size={2.2 - lag}
              turn={-10}
              move="swoops float"
              delay={0.4 + lag}
            >
              <Flagship team={team} />
            </Sprite>
          );
        })}
        <Crowd teams={teams} mood="cheer" from={-16} to={31} least={7} y={20} />
        <Sprite x={-21} y={24} size={4.8} move="rises">
          <Inventor mood="cheer" />
        </Sprite>
      </Vista>
      <Confetti colours={teams.map(({ colour }) => colour)} />
    </>
  );
}

/** Earth, and what becomes of it, behind the gloating villain. */
function Gloating({ children }: { children: ComponentChildren }) {
  return (
    <Vista>
      <Sprite x={-17} y={11} size={18}>
        <Earth />
      </Sprite>
      {children}
      <Sprite x={18} y={30} size={7.6} move="rises" delay={0.8}>
        <Villain />
      </Sprite>
    </Vista>
  );
}

function Escape() {
  return (
    <Gloating>
      <Streaks colour={RED} turn={-22} />
      <Sprite x={7} y={-9} size={1.8} turn={-22} move="fidler-flees">
        <Light x={-200} r={260} ry={70} colour="#ff7a2e" hot />
        <Fortress />
      </Sprite>
    </Gloating>
  );
}

function Conquest() {
  return (
    <Gloating>
      <Sprite x={-17} y={11} size={18} turn={-20} move="fidler-caged" delay={2}>
        <g fill="none" stroke={RED} stroke-width="1.2">
          <circle r="106" fill="#7a0618" fill-opacity="0.3" />
          {[22, 62, 92].map((r) => (
            <path
              key={r}
              d={`M0-106a${r} 106 0 0 0 0 212 ${r} 106 0 0 0 0-212M-106 0a106 ${r} 0 0 0 212 0 106 ${r} 0 0 0-212 0`}
            />
          ))}
        </g>
      </Sprite>
      <Sprite x={4} y={-3} size={6.4} move="fidler-advance">
        <Fortress />
      </Sprite>
      <Sprite x={3.6} y={-3.4} size={10} turn={148} move="fidler-beam" delay={1.9}>
        <path d="M0-2 185-14V14L0 2Z" fill={RED} opacity="0.6" />
        <path d="M0-1 185-5V5L0 1Z" fill="#fff" />
        <Light x={185} r={80} colour={RED} hot />
      </Sprite>
    </Gloating>
  );
}

export function Defeat() {
  const escapes = useSection("fidler")?.escapes;
  useSound(true, villainy);
  return escapes ? <Escape /> : <Conquest />;
}
