// The pictures of the opening story.
import { Cadet, Engineer, Inventor } from "../../shared/art/cast";
import { Earth } from "../../shared/art/Earth";
import { Station } from "../../shared/art/Station";
import { after, Blast, Globe, Put, Tableau, Volley } from "../../shared/art/stagecraft";
import type { TeamInfo } from "../../shared/wire";
import "./story.css";

export interface Cast {
  teams: readonly TeamInfo[];
}

/** The middle of the `at`th of `count` columns across a tableau. */
export const column = (at: number, count: number) => ((at + 0.5) / count - 0.5) * 1540;

function Deck({ y = 330 }: { y?: number }) {
  return (
    <>
      <ellipse cy={y + 14} rx="790" ry="58" class="story-deck" />
      <ellipse cy={y} rx="790" ry="58" class="story-deck" />
    </>
  );
}

function Vortex({ rings }: { rings: number }) {
  return (
    <g fill="none" stroke-linecap="round">
      {Array.from({ length: rings }, (_, ring) => (
        <circle
          key={ring}
          class="whirl"
          r={36 * 1.42 ** ring}
          pathLength="30"
          stroke={["#5ff2f0", "#8f7bff", "#ff7be0"][ring % 3]}
          stroke-width={8 + ring * 3}
          stroke-dasharray="6 4"
          stroke-dashoffset={ring * 3}
          opacity={1 - ring * 0.1}
          style={{ animationDuration: `${2.5 + ring * 1.3}s` }}
        />
      ))}
    </g>
  );
}

export function Laboratory() {
  return (
    <Tableau>
      <Put x={-600} y={-220} scale={1.2} move="fade-in">
        <Earth />
      </Put>
      <Deck />
      <Put x={260} y={10} move="pop" delay={0.3}>
        <path d="M-190 320-130 190h260l60 130Z" fill="#4a5280" />
        <path d="M230 120q130 20 150 110" fill="none" stroke="#e2503f" stroke-width="14" />
        <circle r="240" fill="#130b3a" stroke="#8d96c4" stroke-width="46" />
        <circle
          class="throb"
          r="240"
          fill="none"
          stroke="#ffd866"
          stroke-width="18"
          stroke-dasharray="0 1"
          stroke-linecap="round"
          pathLength="16"
        />
        <Put move="zoom-in" delay={1}>
          <Vortex rings={6} />
        </Put>
        <path
          class="throb"
          d="m-250-220-40-60 50 10-30-80M250-220l50-50-50-6 50-70"
          fill="none"
          stroke="var(--beam)"
          stroke-width="9"
          stroke-linejoin="round"
        />
        <path d="M320 320V190l130-30v160Z" fill="#4a5280" />
        <g transform="translate(385 180)">
          <path class="story-lever" d="M0 0V-80" stroke="#c9d0f2" stroke-width="14" stroke-linecap="round" />
          <circle r="20" fill="#e2503f" />
        </g>
      </Put>
      <Put x={-290} y={345} scale={1.15} move="story-enter">
        <Inventor />
      </Put>
    </Tableau>
  );
}

export function Wormhole() {
  return (
    <Tableau>
      <Put move="zoom-in">
        <Vortex rings={10} />
      </Put>
      <Put x={-560} y={200} scale={1.3} move="story-recede">
        <Earth />
      </Put>
      <Put move="story-tumble">
        <Put y={250}>
          <Inventor alarmed />
        </Put>
      </Put>
    </Tableau>
  );
}

export function Derelict() {
  return (
    <Tableau>
      <Put x={560} y={-230} move="fade-in">
        <Globe name="Far future" colour="#c2603a" r={150} />
      </Put>
      <Put y={-110} scale={2.5} turn={-14} move="zoom-in">
        <g class="float">
          <Station open={false} />
          <path
            d="m40-52 14 16-12 8 18 14M104-34l12 14-8 6 14 10M-120 4l10 14-8 16"
            fill="none"
            stroke="var(--space)"
            stroke-width="7"
          />
          <path class="throb" d="m60-44 14-16 2 12 16-10" fill="none" stroke="#ffd866" stroke-width="3" />
        </g>
      </Put>
      <Deck />
      <Put x={-480} y={345} move="pop" delay={1}>
        <Inventor alarmed />
      </Put>
      <Put x={480} y={345} scale={1.1} move="fade-in" delay={2}>
        <Engineer />
      </Put>
    </Tableau>
  );
}

function Scars() {
  const d = "M-112 20-60 8-44 40 0 14 22 50 64 30 104 48M0 14 8-30 44-44 60-96M-44 40-52 100";
  return (
    <g fill="none" stroke-linejoin="round">
      <path d={d} stroke="#120a1c" stroke-width="14" />
      <path class="throb" d={d} stroke="#ff7a2e" stroke-width="5" />
    </g>
  );
}

export function Clusters({ teams }: Cast) {
  const size = Math.min(1, 5 / teams.length);
  const homes = teams.map((team, at) => ({ team, x: column(at, teams.length), y: at % 2 ? 190 : 70 }));
  return (
    <Tableau>
      {homes.map(({ team, x, y }, at) => (
        <Put key={team.id} x={x} y={y} scale={size} move="pop" delay={at * 0.45}>
          {[-150, -112, -68, -30].map((degrees) => (
            <Put
              key={degrees}
              x={Math.cos(degrees / 57.3) * 135}
              y={Math.sin(degrees / 57.3) * 130 - 270}
              move="float"
              delay={degrees / 40}
            >
              <Globe name={`${team.id}${degrees}`} colour={team.colour} r={28} />
            </Put>
          ))}
          <Globe name={team.id} colour={team.colour} r={115} />
          <Put turn={at * 75}>
            <Scars />
          </Put>
          <Put y={-104}>
            <Cadet team={team} who={team.leader} />
          </Put>
          <text y="172" font-size={Math.min(48, 480 / (team.leader || team.name).length)}>
            {team.leader || team.name}
          </text>
        </Put>
      ))}
      {homes.map((home, at) => {
        const enemy = homes[(at + 2) % homes.length] ?? home;
        return (
          <g key={home.team.id}>
            <Volley from={home} to={enemy} colour={home.team.colour} delay={3 + at * 0.8} />
            <Put x={enemy.x} y={enemy.y} scale={0.8}>
              <Blast delay={3.4 + at * 0.8} />
            </Put>
          </g>
        );
      })}
    </Tableau>
  );
}

export function Arrival({ teams }: Cast) {
  return (
    <Tableau>
      <Put y={-220} scale={1.7} move="float">
        <Station />
      </Put>
      <Put x={-520} y={40} scale={0.75} move="fade-in">
        <Inventor />
      </Put>
      <Put x={520} y={40} scale={0.8} move="fade-in">
        <Engineer />
      </Put>
      <Deck y={320} />
      {teams.map((team, at) => (
        <Put key={team.id} x={column(at, teams.length) * 0.95} y={335} scale={Math.min(1.1, 5.2 / teams.length)}>
          <path class="story-beam" d="M-130 0-60-1200H60L130 0Z" fill={team.colour} style={after(0.4 + at * 0.5)} />
          {[-80, 80, 0].map((x) => (
            <Put key={x} x={x} y={x ? -22 : 10} scale={x ? 0.85 : 1} move="pop" delay={0.8 + at * 0.5}>
              <Cadet team={team} who={`${team.id}${x}`} />
            </Put>
          ))}
        </Put>
      ))}
    </Tableau>
  );
}

export function Huddles({ teams }: Cast) {
  return (
    <Tableau>
      {teams.map((team, at) => (
        <Put
          key={team.id}
          x={column(at, teams.length)}
          y={at % 2 ? 300 : 20}
          scale={Math.min(1.15, 6.4 / teams.length)}
          move="pop"
          delay={at * 0.15}
        >
          <ellipse rx="160" ry="34" fill={team.colour} opacity="0.25" />
          <Put y={-14} scale={1.25}>
            <Cadet team={team} who={team.leader} />
          </Put>
          {[-1, 1].map((side) => (
            <Put key={side} x={side * 100} y={14} turn={side * -12} scale={0.85}>
              <Cadet team={team} who={`${team.id}${side * 80}`} />
            </Put>
          ))}
          <Put x={85} y={-290} move="float" delay={-at}>
            <path
              d="M-30-30H60q14 0 14 14v34q0 14-14 14H0l-34 24 8-24q-18 0-18-14v-34q0-14 14-14Z"
              class="story-deck"
            />
            <text x="15" y="13" font-size="34">
              psst
            </text>
          </Put>
        </Put>
      ))}
    </Tableau>
  );
}
