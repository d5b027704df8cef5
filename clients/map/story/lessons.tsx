// How to play, in pictures.
import { Cadet, Engineer, Inventor } from "../../shared/art/cast";
import { Die } from "../../shared/art/Die";
import { Icon, StrengthIcon } from "../../shared/art/Icon";
import { PlanetCard, sum } from "../../shared/art/PlanetCard";
import { after, Deck, Globe, Glow, Put, Tableau } from "../../shared/art/stagecraft";
import { Battle } from "../../shared/battle/Battle";
import { useSection, useSetting } from "../../shared/connection/seat";
import { GameMap } from "../../shared/pieces/GameMap";
import { useDuelPhase } from "../../shared/theatre/duel";
import { Beam, type Cast, RustyWorld } from "../../shared/theatre/opening";
import { useMarks } from "../../shared/theatre/timing";
import type { Duel, TeamInfo } from "../../shared/wire";
import { backwards, tr } from "../../shared/words";

const EXAMPLE = [5, 3, 2, 2];
const EXAMPLE_COLOUR = "#5fc9f2";
const PRACTICE_ARMIES = [{ colour: "#3fa7ff" }, { colour: "#ff9a2e" }] as const;

export function CardLesson() {
  const { strengths, money } = useSetting();
  const name = tr("Your planet");
  return (
    <>
      <Tableau depth={0}>
        <Put x={600} y={160}>
          <Globe name={name} colour={EXAMPLE_COLOUR} r={540} />
        </Put>
      </Tableau>
      <Tableau depth={3}>
        <Deck />
        <Put x={-640} y={370} scale={1.2} move="story-enter">
          <Inventor talking />
        </Put>
      </Tableau>
      <div class="cover row lesson beside-teacher" dir="ltr">
        <div class="lesson-card turn-over">
          <PlanetCard name={name} colour={EXAMPLE_COLOUR} strengths={strengths} card={EXAMPLE} />
        </div>
        <div class="panel lesson-worth pop" style={after(1.8)}>
          <Icon name="trophy" />
          <b class="title" dir="ltr">
            = {sum(EXAMPLE)}
          </b>
          <bdi>{money}</bdi>
        </div>
      </div>
    </>
  );
}

export function InvasionLesson() {
  const { strengths } = useSetting();
  const nextDoor = useMarks("routes", [5, 11]) === 1;
  return (
    <div class="cover row lesson">
      <div class="lesson-map">
        <GameMap names={false} stationOpen route={nextDoor ? { source: 4, target: 5 } : { source: 2, target: 7 }} />
      </div>
      <ul class="lesson-faces">
        {[...strengths, tr("Attacker picks"), tr("Defender picks")].map((meaning, at) => (
          <li key={at} class="panel row turn-over" style={after(at * 0.25)}>
            <Die value={at + 1} still />
            {at < strengths.length ? (
              <StrengthIcon strength={at} />
            ) : (
              <Icon name={at === strengths.length ? "target" : "shield"} />
            )}
            <bdi class="clip">{meaning}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Stickers({ count, delay }: { count: number; delay: number }) {
  return (
    <>
      {Array.from({ length: count }, (_, at) => (
        <Put key={at} x={(at - (count - 1) / 2) * 62} move="pop" delay={delay + at * 0.12}>
          <Glow colour="#ffd866" r={75} />
          <circle r="26" fill="#ffd866" stroke="#10142e" stroke-width="5" />
          <path d="M-15-2a15 15 0 0 1 13-13" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round" />
        </Put>
      ))}
    </>
  );
}

export function BuildingLesson({ teams }: Cast) {
  const ink = { stroke: "#10142e", "stroke-width": 6, "stroke-linejoin": "round" } as const;
  // The three pictures run the same way as the three steps under them.
  const way = backwards ? -1 : 1;
  return (
    <>
      <RustyWorld />
      <Tableau depth={2}>
        <Deck y={250} />
        <Put x={-530 * way} y={300} move="pop">
          <Put scale={1.3}>
            <Beam colour="#5ff2f0" />
          </Put>
          <g {...ink}>
            <path d="m-90-170-30-170 50-10 30 170Z" fill="#e8d2a8" />
            <path d="m50-170 20-120 14-30 24 4 4 34-14 120Z" fill="#7fe0c0" />
            <circle cy="-210" r="56" fill="#c9d0f2" />
            <circle cy="-210" r="26" fill="#4a5280" />
            <path d="M-150-190h300V0h-300Zm0 0-50 70h50Zm300 0 50 70h-50Z" fill="#c98f4e" />
            <path d="M70-187h77V-3H70Z" fill="#140c3c" opacity="0.26" stroke="none" />
          </g>
          <Put y={-480}>
            <Stickers count={2} delay={0.3} />
          </Put>
        </Put>
        <Put y={300} move="pop" delay={1}>
          <Put scale={1.3}>
            <Beam colour="#5ff2f0" />
          </Put>
          <Put x={60} turn={8}>
            <g {...ink}>
              <path d="M-50-130-120 0h70ZM50-130 120 0H50Z" fill="#e2503f" />
              <path d="M-60-360H60V-20H-60Z" fill="#e8d2a8" />
              <path d="M-70-360 0-490l70 130Z" fill="#c9d0f2" />
              <circle cy="-280" r="32" fill="#7fe0c0" />
              <path d="m-66-190 132-20v30l-132 20Z" fill="#ffd866" />
              <path d="M0-484 64-363h-7v340H26v-340Z" fill="#140c3c" opacity="0.26" stroke="none" />
            </g>
          </Put>
          <Put x={-110} scale={1.3}>
            <Cadet team={teams[0] as TeamInfo} who="builder" mood="cheer" />
          </Put>
        </Put>
        <Put x={560 * way} y={300} move="pop" delay={2}>
          <Put scale={1.3}>
            <Beam colour="#ffd866" />
          </Put>
          <Engineer talking />
          <Put y={-530}>
            <Stickers count={7} delay={2.3} />
          </Put>
        </Put>
        {[-270, 270].map((x, at) => (
          <Put key={x} x={x * way} y={60} turn={backwards ? 180 : 0} move="fade-in" delay={0.7 + at}>
            <path
              d="M-40 0h80M6-34 40 0 6 34"
              fill="none"
              stroke="var(--beam)"
              stroke-width="14"
              stroke-linecap="round"
              stroke-linejoin="round"
            />
          </Put>
        ))}
      </Tableau>
    </>
  );
}

export function Practice() {
  const duel = useSection("practice") as Duel;
  const phase = useDuelPhase(duel);
  return <Battle duel={duel} phase={phase} armies={PRACTICE_ARMIES} />;
}
