// Both endings open with the same strike, so the room cannot tell which it is until the Strength is shown.
import type { ComponentChildren } from "preact";
import { Cadet, Inventor } from "../../shared/art/cast";
import { Earth } from "../../shared/art/Earth";
import { battle, explosion, fanfare, launch } from "../../shared/art/sound";
import { Blast, Confetti, Globe, Put, Rays, Tableau, Volley } from "../../shared/art/stagecraft";
import { usePlaying, useSection, useSetting, useTeams } from "../../shared/connection/seat";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useLive, useMarks, useScene, useSound } from "../../shared/theatre/timing";
import type { FidlerView } from "../../shared/wire";
import { Flagship } from "./Flagship";
import { Fortress, RED, Villain } from "./Fortress";
import { villainy } from "./unmasking";

/** How far into the suspense the Strength is shown. The ending follows when it is over. */
const STRENGTH_SHOWN = 0.55;
const TARGET = { x: 430, y: 0 };

function Strike({ shown, falls }: { shown: boolean; falls: boolean }) {
  const { pledges, total, strength } = useSection("fidler") as FidlerView;
  const { planets } = useSetting();
  const [teamOf, flagships] = [useTeams(), useSection("flagships")];
  return (
    <Tableau>
      <Put {...TARGET} scale={1.7} move={shown && falls ? "vanish" : "float"} delay={shown ? 1 : 0}>
        <Fortress />
      </Put>
      {pledges.map(({ team, planet }, at) => {
        const share = (at + 0.5) / pledges.length - 0.5;
        const from = { x: -680 + share * share * 700, y: share * 740 };
        // In two ranks, so that each can be larger than its share of the height.
        const van = { x: at % 2 ? -290 : -550, y: share * 680 };
        const leader = flagships && teamOf(team);
        const { name = "", home } = planets[planet] ?? {};
        return (
          <g key={team}>
            <Volley
              from={leader ? van : from}
              to={TARGET}
              colour={teamOf(team)?.colour ?? RED}
              delay={0.9 + at * 0.2}
            />
            <Put {...from} {...(leader && { x: -750 })} move="pop" delay={at * 0.1}>
              <Globe
                name={name}
                colour={teamOf(home)?.colour ?? RED}
                r={Math.min(leader ? 44 : 64, 340 / pledges.length)}
              />
            </Put>
            {leader && (
              <Put {...van} scale={0.8} move="flagship-charge" delay={at * 0.12}>
                <Flagship team={leader} />
              </Put>
            )}
            <Put x={TARGET.x - (shown && falls ? 0 : 200)} y={share * 380} scale={shown && falls ? 3 : 1}>
              <Blast key={shown && falls} delay={(shown ? 0.5 : 1.3) + at * 0.2} />
            </Put>
          </g>
        );
      })}
      <Put x={flagships ? -20 : -210} scale={flagships ? 0.7 : 1}>
        <text class="title" y="-90" font-size="170">
          {total}
        </text>
        <text class="title" y="0" font-size="54">
          against
        </text>
        <Put key={shown} y={120} move="stamp">
          <text class="title fidler-strength" y="60" font-size="170">
            {shown ? strength : "?"}
          </text>
        </Put>
      </Put>
    </Tableau>
  );
}

function Ending({ falls, children }: { falls: boolean; children: ComponentChildren }) {
  const { suspense = 0 } = useScene();
  const marks = useMarks("strike", [suspense * STRENGTH_SHOWN, suspense], useLive());
  useSound(marks === 0, () => [...launch(), ...battle().map((note) => ({ ...note, at: (note.at ?? 0) + 1 }))]);
  useSound(marks === 1, () => (falls ? [0.5, 0.9, 1.3] : [0]).flatMap(explosion));
  useSound(marks === 2, falls ? fanfare : villainy);
  return (
    <StageFrame teaser="Fire everything!">
      {marks < 2 ? <Strike shown={marks === 1} falls={falls} /> : children}
    </StageFrame>
  );
}

export function Victory() {
  const teams = usePlaying();
  return (
    <Ending falls>
      <Tableau>
        <Rays />
        <Put y={-70} scale={2.9} move="zoom-in">
          <Earth />
        </Put>
        <Put x={600} y={-220} scale={0.3} turn={50} move="fidler-banished">
          <Villain />
        </Put>
        <Put x={-600} y={130} scale={0.85} move="float">
          <Inventor />
        </Put>
        {teams.flatMap((team, at) =>
          [0, 1].map((friend) => (
            <Put
              key={`${team.id}${friend}`}
              x={((at * 2 + friend + 0.5) / (teams.length * 2) - 0.5) * 1500}
              y={390}
              scale={1.1}
              move="fidler-cheer"
              delay={-((at * 2 + friend) * 0.37)}
            >
              <Cadet team={team} who={`${team.id}${friend}`} />
            </Put>
          )),
        )}
      </Tableau>
      <Confetti colours={teams.map(({ colour }) => colour)} />
    </Ending>
  );
}

function Escape() {
  return (
    <Tableau>
      <Rays />
      <Put x={-400} y={20} scale={2.5}>
        <Earth />
      </Put>
      <Put x={150} y={-230} scale={0.6} move="fidler-banished">
        <Fortress />
      </Put>
      <Put x={540} y={390} scale={1.35} move="pop" delay={1}>
        <Villain />
      </Put>
    </Tableau>
  );
}

export function Defeat() {
  return <Ending falls={false}>{useSection("fidler")?.escapes ? <Escape /> : <Conquest />}</Ending>;
}

function Conquest() {
  return (
    <Tableau>
      <Rays colour={RED} />
      <Put x={-470} y={60} scale={2.3}>
        <Earth />
        <g class="fade-in" fill="none" stroke={RED} stroke-width="4" style={{ animationDelay: "2.5s" }}>
          <circle r="112" fill={RED} fill-opacity="0.35" />
          <ellipse rx="40" ry="112" />
          <ellipse rx="82" ry="112" />
          <path d="M-97-56H97M-112 0H112M-97 56H97" />
        </g>
      </Put>
      <Put x={70} y={-90} scale={1.45} move="fidler-advance">
        <Fortress />
      </Put>
      <Put x={540} y={390} scale={1.35} move="pop" delay={1}>
        <Villain />
      </Put>
    </Tableau>
  );
}
