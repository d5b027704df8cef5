// A fight, small enough for a phone: the two planets above, and their strengths head to head below.
import "./fight.css";
import { teamStyle } from "../shared/art/colour";
import { Die } from "../shared/art/Die";
import { Ship } from "../shared/art/Flight";
import { StrengthIcon } from "../shared/art/Icon";
import { Blast, Globe, Put, Volley } from "../shared/art/stagecraft";
import { TeamTag } from "../shared/art/TeamTag";
import { useSection, useSetting, useTeams } from "../shared/connection/seat";
import { type DuelPhase, isLit } from "../shared/theatre/duel";
import { valuesOf } from "../shared/theatre/figures";
import { useLive } from "../shared/theatre/timing";
import type { Duel, Side } from "../shared/wire";
import { tr } from "../shared/words";

const APART = 330;
const FLEET = [
  [-205, -62],
  [-165, 0],
  [-205, 62],
] as const;
const PRACTICE_COLOURS = ["#3fa7ff", "#ff9a2e"] as const;

function verdict({ attacker, defender, result }: Duel, team?: string): [words: string, look: string] {
  const [winner, loser] = result === "captured" ? [attacker, defender] : [defender, attacker];
  const [won, lost] = [winner.team === team, loser.team === team];
  const look = won ? "good" : lost ? "danger" : "highlight";
  const planet = (result === "held" ? winner : loser).name;
  if (result === "held") return [won ? tr("You held {planet}!", { planet }) : tr("{planet} holds!", { planet }), look];
  return [
    won
      ? tr("{planet} is yours!", { planet })
      : lost
        ? tr("You lost {planet}", { planet })
        : tr("{planet} falls!", { planet }),
    look,
  ];
}

function Sky({ duel, phase, colours }: { duel: Duel; phase: DuelPhase; colours: [string, string] }) {
  const { planets } = useSetting();
  const teamOf = useTeams();
  const live = useLive();
  const held = useSection("suspense");
  const over = phase === "over";
  const world = ({ name, planet }: Side, at: 0 | 1) => {
    const falls = over && duel.result === (at ? "captured" : "lost");
    return (
      <Put x={at ? APART : -APART} move={falls ? "quake" : undefined}>
        <circle r="104" fill="none" stroke-width="9" stroke={colours[falls ? 1 - at : at]} />
        <Globe name={name} colour={teamOf(planets[planet ?? -1]?.home)?.colour ?? colours[at]} r={90} />
        {falls && live && <Blast />}
      </Put>
    );
  };
  return (
    <svg viewBox="-460 -120 920 240" aria-hidden="true" style={teamStyle({ colour: colours[0] })}>
      {world(duel.attacker, 0)}
      {world(duel.defender, 1)}
      {FLEET.map(([x, y], ship) =>
        over && duel.result !== "captured" ? (
          <Put key={ship} x={x} y={y} scale={0.4}>
            {live && <Blast delay={ship * 0.1} />}
          </Put>
        ) : (
          <g key={ship} class={over ? "bout-ship landed" : "bout-ship"}>
            <Put x={x} y={y} scale={1.5} move="float" delay={ship * -0.9}>
              <Ship />
            </Put>
          </g>
        ),
      )}
      {held && (
        <>
          <Volley from={{ x: -140, y: 0 }} to={{ x: APART, y: 0 }} colour={colours[0]} delay={0.2} endless />
          <Volley from={{ x: APART - 100, y: 0 }} to={{ x: -190, y: 0 }} colour={colours[1]} delay={0.3} endless />
        </>
      )}
    </svg>
  );
}

export function Fight({ duel, phase }: { duel: Duel; phase: DuelPhase }) {
  const { strengths } = useSetting();
  const teamOf = useTeams();
  const sides = [duel.attacker, duel.defender];
  const colours = PRACTICE_COLOURS.map((colour, at) => teamOf(sides[at]?.team)?.colour ?? colour) as [string, string];
  const figure = (side: Side, strength: number) => valuesOf(duel, side)[strength] ?? 0;
  const highest = Math.max(1, ...sides.flatMap((side) => strengths.map((_, at) => figure(side, at))));
  const [words, look] = verdict(duel, useSection("me")?.team);
  const bar = (side: Side, at: 0 | 1, strength: number) => (
    <span class="bout-bar" style={teamStyle({ colour: colours[at] })}>
      <i style={{ width: `${(100 * figure(side, strength)) / highest}%` }} />
    </span>
  );
  const number = (side: Side, strength: number) => (
    <b class={valuesOf(duel, side)[strength] === null ? undefined : "title"}>
      {valuesOf(duel, side)[strength] ?? "?"}
      {!!side.bonus?.[strength] && (
        <small>{tr("({count} extra)", "({count} extra)", { count: side.bonus[strength] })}</small>
      )}
    </b>
  );
  return (
    <div class="bout" dir="ltr" data-phase={phase}>
      <div class="bout-sky">
        <Sky duel={duel} phase={phase} colours={colours} />
        {phase === "facing" ? (
          <b class="title muted">{tr("v", { meaning: "versus" })}</b>
        ) : (
          <Die value={duel.face} still={!!duel.face} />
        )}
      </div>
      <div class="bout-names">
        {sides.map(({ name, team }, at) => {
          const holder = teamOf(team);
          return (
            <p key={at}>
              <bdi class="title clip">{name}</bdi>
              {holder && <TeamTag team={holder} />}
            </p>
          );
        })}
      </div>
      <div class="bout-rows">
        {strengths.map((name, at) => (
          <p key={at} class={isLit(phase) && duel.strength === at ? "lit" : undefined}>
            {number(duel.attacker, at)}
            {bar(duel.attacker, 0, at)}
            <span class="row bout-strength">
              <StrengthIcon strength={at} />
              <bdi class="clip">{name}</bdi>
            </span>
            {bar(duel.defender, 1, at)}
            {number(duel.defender, at)}
          </p>
        ))}
      </div>
      {phase === "over" && (
        <h2 class={`bout-verdict stamp ${look}`} dir="auto">
          {words}
        </h2>
      )}
    </div>
  );
}
