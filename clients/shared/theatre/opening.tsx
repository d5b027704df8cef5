// The pictures of the opening story, each in layers from far to near.
import type { ComponentChildren, ComponentType } from "preact";
import { useId } from "preact/hooks";
import { Cadet, Engineer, Inventor } from "../art/cast";
import { Earth } from "../art/Earth";
import { TURN } from "../art/geometry";
import { Station } from "../art/Station";
import { Blast, Deck, Globe, Glow, Put, Tableau, Volley } from "../art/stagecraft";
import { seeded } from "../art/texture";
import type { TeamInfo } from "../wire";
import { tr } from "../words";
import "./opening.css";
import { useLive, useMarks } from "./timing";

export interface Cast {
  teams: readonly TeamInfo[];
}

/** The middle of the `at`th of `count` columns across a tableau. */
const column = (at: number, count: number) => ((at + 0.5) / count - 0.5) * 1540;

/** How many of a scene's beats, in seconds, have passed. */
const useBeats = (...seconds: number[]) => useMarks("beats", seconds, useLive());

function spiral(arms: number): string {
  const edge = (start: number) =>
    Array.from({ length: 31 }, (_, step) => {
      const [out, angle] = [200 * (step / 30) ** 1.7, start - step * 0.16];
      return `${(Math.cos(angle) * out).toFixed(1)} ${(Math.sin(angle) * out).toFixed(1)}`;
    });
  return Array.from({ length: arms }, (_, arm) => {
    const start = (arm * TURN) / arms;
    return `M${[...edge(start), ...edge(start + 2.4 / arms).reverse()].join("L")}Z`;
  }).join("");
}

/** 400 across. */
function Vortex() {
  const id = useId();
  return (
    <>
      <radialGradient id={id} gradientUnits="userSpaceOnUse" cx="0" cy="0" r="200">
        <stop stop-color="#fff" />
        <stop offset="0.2" stop-color="#5ff2f0" stop-opacity="0.8" />
        <stop offset="0.55" stop-color="#8f5bff" stop-opacity="0.55" />
        <stop offset="1" stop-color="#ff5bd0" stop-opacity="0" />
      </radialGradient>
      <g class="whirl" fill={`url(#${id})`}>
        <Glow colour="#7a4bff" r={200} />
        <path d={spiral(4)} opacity="0.7" />
        <path d={spiral(11)} opacity="0.45" />
        <Glow colour="#fff" r={60} />
      </g>
    </>
  );
}

/** Broken rock, scattered over a band of the picture. */
function Rubble({ count, size, top, bottom }: { count: number; size: number; top: number; bottom: number }) {
  const random = seeded(`rubble ${size}`);
  return (
    <>
      {Array.from({ length: count }, (_, rock) => (
        <Put
          key={rock}
          x={column(rock + random() - 0.5, count) * 1.3}
          y={top + random() * (bottom - top)}
          scale={size * (0.4 + random())}
          turn={random() * 70 - 35}
        >
          <path d="m-40-8 16-26 34-6 30 24-4 34-30 20-34-10Z" fill="#241f3a" />
          <path d="m-40-8 16-26 34-6L2-8-18 6Z" fill="#a08c94" />
          <path d="m10-40 30 24L14 8 2-8ZM-40-8l22 14 4 18-14 4Z" fill="#564a68" />
        </Put>
      ))}
    </>
  );
}

/** Light from above, which falls on (0, 0). */
export function Beam({ colour }: { colour: string }) {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stop-color={colour} stop-opacity="0" />
        <stop offset="1" stop-color={colour} stop-opacity="0.45" />
      </linearGradient>
      <path d="M-150 0-70-620H70L150 0a150 28 0 0 1-300 0Z" fill={`url(#${id})`} />
      <ellipse rx="150" ry="28" fill={colour} fill-opacity="0.3" stroke={colour} stroke-width="4" />
    </>
  );
}

/** The far layer of every picture that is set at the Station. */
export function RustyWorld({ children }: { children?: ComponentChildren }) {
  return (
    <Tableau depth={0}>
      <Put x={690} y={20}>
        <Globe name="Far future" colour="#c2603a" r={500} />
      </Put>
      {children}
    </Tableau>
  );
}

function Teleporter() {
  const ring = { r: 240, fill: "none" };
  return (
    <>
      <Glow colour="#5ff2f0" r={620} />
      <path d="M-200 300-130 180h260l70 120Z" fill="#39406c" />
      <path d="M-200 300-130 180h60l-30 120Z" fill="#6a74a8" />
      <path d="M230 120q130 20 150 110" fill="none" stroke="#e2503f" stroke-width="14" />
      <circle r="240" fill="#130b3a" stroke="#232a55" stroke-width="62" />
      <Put scale={1.3} move="zoom-in" delay={1}>
        <Vortex />
      </Put>
      <circle {...ring} stroke="#69739f" stroke-width="50" pathLength="12" stroke-dasharray="0.94 0.06" />
      <path d="M-256 22A257 257 0 0 1 22-256" fill="none" stroke="#eef1ff" stroke-width="12" opacity="0.8" />
      <path d="M238-30A240 240 0 0 1-30 238" fill="none" stroke="#140c3c" stroke-width="52" opacity="0.4" />
      <circle {...ring} r="213" stroke="#5ff2f0" stroke-width="7" />
      <g class="throb" fill="none" stroke-linecap="round" stroke-linejoin="round">
        <circle
          {...ring}
          stroke="#ffd866"
          stroke-width="18"
          pathLength="12"
          stroke-dasharray="0 1"
          stroke-dashoffset="0.53"
        />
        <path d="m-200-190-50-40 44-6-50-64M200-190l56-36-44-12 60-58" stroke="var(--beam)" stroke-width="7" />
      </g>
      <path d="M320 310V190l130-30v150Z" fill="#4a5280" />
      <path d="M345 240h.1m35 0h.1m35 0h.1" stroke="#7ff5f0" stroke-width="16" stroke-linecap="round" />
      <g transform="translate(385 180)">
        <path class="story-lever" d="M0 0V-80" stroke="#c9d0f2" stroke-width="14" stroke-linecap="round" />
        <circle r="20" fill="#e2503f" />
      </g>
    </>
  );
}

function Laboratory() {
  const beat = useBeats(1.2, 4);
  return (
    <>
      <Tableau depth={0}>
        <Put x={-560} y={130} scale={4.3}>
          <Earth />
        </Put>
      </Tableau>
      <Tableau depth={1.5}>
        <Deck />
        <Put x={330} y={-10} scale={1.15}>
          <Teleporter />
        </Put>
      </Tableau>
      <Tableau depth={3}>
        <Put x={-250} y={395} scale={1.3} move="story-enter">
          <Inventor mood={beat === 1 ? "cheer" : "calm"} talking />
        </Put>
      </Tableau>
    </>
  );
}

function Wormhole() {
  return (
    <>
      <Tableau depth={0}>
        <Put x={120} scale={4.4} move="zoom-in">
          <Vortex />
        </Put>
        <Put x={-600} y={200} scale={3} move="story-recede">
          <Earth />
        </Put>
      </Tableau>
      <Tableau depth={3}>
        {Array.from({ length: 16 }, (_, streak) => (
          <Put key={streak} x={120} turn={streak * 137.5} move="story-streak" delay={streak * -0.09}>
            <path d="M200 0 420-4v8Z" fill="var(--beam)" />
          </Put>
        ))}
        <Put x={60} scale={1.3} move="story-tumble">
          <Put y={250} move="float">
            <Inventor mood="fright" talking />
          </Put>
        </Put>
      </Tableau>
    </>
  );
}

function Derelict() {
  const met = useBeats(3.5) > 0;
  return (
    <>
      <RustyWorld>
        <Rubble count={22} size={0.25} top={-330} bottom={220} />
      </RustyWorld>
      <Tableau depth={1.2}>
        <Put x={-20} y={-70} scale={3.1} turn={-8} move="zoom-in">
          <Station open={false} />
          <Put x={62} y={4} move="throb">
            <Glow colour="#ff7a2e" r={50} />
            <path d="m0 0 12-16 2 12 16-10M0 0l-8-14M0 0l16 10" fill="none" stroke="#ffd866" stroke-width="2" />
          </Put>
        </Put>
        <Rubble count={7} size={0.7} top={-280} bottom={200} />
      </Tableau>
      <Tableau depth={3}>
        <Deck colour="#ff7a2e" />
        <Put x={-540} y={385} scale={1.15} move="pop" delay={1}>
          <Inventor mood={met ? "despair" : "fright"} />
        </Put>
        <Put x={540} y={385} scale={1.25} move="fade-in" delay={2}>
          <Engineer talking />
        </Put>
      </Tableau>
    </>
  );
}

/** Cracks in a planet about 230 across, with fire in them. */
function Scars() {
  const d = "M-104 20-60 8-44 40 0 14 22 50 64 30 96 48M0 14 8-30 44-44 56-88M-44 40-50 92";
  return (
    <g fill="none" stroke-linejoin="round" stroke-linecap="round">
      <path d={d} stroke="#120a1c" stroke-width="11" opacity="0.7" />
      <path d={d} stroke="#ff7a2e" stroke-width="5" />
      <path d={d} stroke="#fff2b0" stroke-width="1.5" />
      <Glow colour="#ff7a2e" r={110} fade={{ 0: 0.7, 100: 0 }} />
    </g>
  );
}

function Clusters({ teams }: Cast) {
  const size = Math.min(1.15, 5.6 / teams.length);
  const homes = teams.map((team, at) => ({ team, x: column(at, teams.length), y: at % 2 ? 175 : 20 }));
  const shot = useBeats(...teams.map((_, at) => 3 + at * 0.8), 3.8 + teams.length * 0.8) - 1;
  const moodOf = (at: number) =>
    shot < 0 || shot === teams.length ? "despair" : at === shot ? "gloat" : ("fright" as const);
  return (
    <>
      <Tableau depth={0}>
        <Put x={200} y={1130}>
          <Globe name="Far future" colour="#701c14" r={900} />
        </Put>
        <Rubble count={30} size={0.25} top={-340} bottom={260} />
        {homes.flatMap(({ team, x, y }) =>
          [-170, -130, -50, -10].map((degrees) => (
            <Put
              key={`${team.id}${degrees}`}
              x={x + Math.cos(degrees / 57.3) * 125 * size}
              y={y + (Math.sin(degrees / 57.3) * 150 - 200) * size}
            >
              <Globe name={`${team.id}${degrees}`} colour={team.colour} r={(degrees % 50 ? 26 : 16) * size} />
            </Put>
          )),
        )}
      </Tableau>
      <Tableau depth={1.5}>
        {homes.map(({ team, x, y }, at) => (
          <Put key={team.id} x={x} y={y} scale={size} move="pop" delay={at * 0.45}>
            <Globe name={team.id} colour={team.colour} r={115} />
            <Put turn={at * 75}>
              <Scars />
            </Put>
            <Put y={-104}>
              <Cadet team={team} who={team.leader} mood={moodOf(at)} />
            </Put>
            <text class="story-name" y="168" font-size={Math.min(48, 430 / (team.leader || team.name).length)}>
              {team.leader || team.name}
            </text>
          </Put>
        ))}
        {homes.map((home, at) => {
          const enemy = homes[(at + 2) % homes.length] ?? home;
          return (
            <g key={home.team.id}>
              <Volley from={home} to={enemy} colour={home.team.colour} delay={3 + at * 0.8} />
              <Put x={enemy.x} y={enemy.y}>
                <Blast delay={3.4 + at * 0.8} />
              </Put>
            </g>
          );
        })}
      </Tableau>
      <Tableau depth={3}>
        <Rubble count={4} size={2} top={470} bottom={540} />
      </Tableau>
    </>
  );
}

function Arrival({ teams }: Cast) {
  const landed = useBeats(...teams.map((_, at) => 1.6 + at * 0.5));
  const scale = Math.min(1.15, 5 / teams.length);
  const places = teams.map((team, at) => ({ team, x: column(at, teams.length), y: 365, scale }));
  return (
    <>
      <RustyWorld>
        <Put x={-60} y={-140} scale={2.4}>
          <Station />
        </Put>
      </RustyWorld>
      <Tableau depth={3}>
        <Deck y={190} />
        {places.map(({ team, ...place }, at) => (
          <Put key={team.id} {...place} move="fade-in" delay={0.2 + at * 0.5}>
            <Beam colour={team.colour} />
          </Put>
        ))}
        <Put x={-480} y={175} scale={0.8} move="fade-in">
          <Inventor mood={landed === teams.length ? "cheer" : "calm"} talking />
        </Put>
        <Put x={480} y={175} scale={0.85} move="fade-in">
          <Engineer />
        </Put>
        {places.map(({ team, ...place }, at) => (
          <Put key={team.id} {...place}>
            {[0, -85, 85].map((x) => (
              <Put key={x} x={x} y={x ? 12 : -8} scale={x ? 0.78 : 1.1} move="pop" delay={0.8 + at * 0.5}>
                <Cadet team={team} who={`${team.id}${x}`} mood={at >= landed ? "fright" : x ? "calm" : "cheer"} />
              </Put>
            ))}
          </Put>
        ))}
      </Tableau>
    </>
  );
}

function Huddles({ teams }: Cast) {
  const row = (near: number) =>
    teams.map(
      (team, at) =>
        at % 2 === near && (
          <Put
            key={team.id}
            x={column(at, teams.length) * 0.95}
            y={near ? 350 : 90}
            scale={Math.min(1.2, 7 / teams.length) * (near ? 1 : 0.82)}
            move="pop"
            delay={at * 0.15}
          >
            <Beam colour={team.colour} />
            <Put y={-8} scale={1.25}>
              <Cadet team={team} who={team.leader} talking />
            </Put>
            {[-1, 1].map((side) => (
              <Put key={side} x={side * 112} y={14} turn={side * -8} scale={0.85}>
                <Cadet team={team} who={`${team.id}${side * 85}`} mood={side < 0 ? "gloat" : "calm"} />
              </Put>
            ))}
            <Put x={115} y={-275}>
              <path
                d="M-48-30H48q14 0 14 14v34q0 14-14 14h-66l-34 24 8-24q-18 0-18-14v-34q0-14 14-14Z"
                class="story-bubble"
              />
              <text y="12" font-size="34">
                {tr("psst", { meaning: "a whisper, in five letters at most" })}
              </text>
            </Put>
          </Put>
        ),
    );
  return (
    <>
      <RustyWorld />
      <Tableau depth={1.5}>
        <Deck y={70} />
        {row(0)}
      </Tableau>
      <Tableau depth={3}>{row(1)}</Tableau>
    </>
  );
}

/** By step. */
export const OPENING_PICTURES: Record<string, ComponentType<Cast>> = {
  teleporter: Laboratory,
  accident: Wormhole,
  station: Derelict,
  ruins: Clusters,
  summons: Arrival,
  briefing: Huddles,
};
