// What the projector, the tablets and a solo game all draw.

import type { ComponentChildren } from "preact";
import { teamStyle } from "../../shared/art/colour";
import { Emblem } from "../../shared/art/Emblem";
import { Icon, type IconName, StrengthIcon } from "../../shared/art/Icon";
import { Planet } from "../../shared/art/Planet";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useTeams } from "../../shared/connection/seat";
import type { GoalCard, GoalsView, WorldCard } from "../../shared/wire";
import { tr } from "../../shared/words";
import "./pieces.css";

const SIDE_COLOURS = { military: "#ff6b5e", peaceful: "#4fd6b0" };

export const useGoals = (): GoalsView => useSection("goals") as GoalsView;

export const isOpen = (goal: GoalCard) => goal.closed_in === undefined;

export function useJustClaimed(): GoalCard[] {
  const turn = useSection("turn")?.number ?? 0;
  return useGoals().goals.filter((goal) => goal.claimed_by?.length && goal.closed_in === turn - 1);
}

/** A goal marker: a gold medal, 1em across. */
export function Marker() {
  return (
    <svg class="goal-marker" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="47" fill="#ffc93c" stroke="#8a5a00" stroke-width="5" />
      <circle r="36" fill="#ffe28a" stroke="#c98f0a" stroke-width="3" stroke-dasharray="4 5" />
      <path d="M-15 25V-24h34l-8 12 8 12h-27v25Z" fill="#8a5a00" />
    </svg>
  );
}

export function Meter({ value, of, label }: { value: number; of: number; label: string }) {
  const share = Math.max(0, Math.min(1, value / of));
  return (
    <span
      class={share < 1 ? "row goal-meter" : "row goal-meter full"}
      role="img"
      aria-label={tr("{name}: {reached} of {needed}", { name: label, reached: value, needed: of })}
    >
      <span class="goal-meter-track">
        <i style={{ width: `${share * 100}%` }} />
      </span>
      <b dir="ltr">
        {value} / {of}
      </b>
    </span>
  );
}

export function GoalFace({ goal, children }: { goal: GoalCard; children?: ComponentChildren }) {
  const [strength, ...others] = goal.condition.strengths ?? [];
  return (
    <div class={isOpen(goal) ? "goal" : "goal closed"} data-goal={goal.name}>
      <span class="goal-badge">
        {strength && !others.length ? <StrengthIcon strength={strength - 1} /> : <Icon name={goal.icon as IconName} />}
      </span>
      <div class="goal-words">
        <bdi class="title">{goal.name}</bdi>
        <p>
          {goal.text}
          {goal.last_turn && isOpen(goal) && (
            <b class="warn"> {tr("by turn {turn}", { meaning: "a deadline, after a goal", turn: goal.last_turn })}</b>
          )}
        </p>
      </div>
      {children && <div class="goal-foot">{children}</div>}
    </div>
  );
}

export function Claimants({ goal }: { goal: GoalCard }) {
  const teamOf = useTeams();
  if (!goal.claimed_by?.length)
    return <span class="muted">{tr("Closed. Nobody claimed it.", { meaning: "a goal" })}</span>;
  return (
    <span class="row wrap goal-claimants">
      <Marker />
      {goal.claimed_by.map((id) => (
        <TeamTag key={id} team={teamOf(id)} solid />
      ))}
    </span>
  );
}

/** Every team's progress towards one goal, as far as the room may know it. */
export function Racers({ at }: { at: number }) {
  const { racers, goals } = useGoals();
  const teamOf = useTeams();
  const progress = useSection("goal_race")?.[at] ?? [];
  const need = goals[at]?.condition.need ?? 1;
  return (
    <span class="goal-racers">
      {racers.map((id, place) => {
        const [team, count] = [teamOf(id), progress[place] ?? 0];
        return (
          <span
            key={id}
            class="row wrap"
            style={teamStyle(team)}
            role="img"
            aria-label={tr("{name}: {reached} of {needed}", { name: team.name, reached: count, needed: need })}
          >
            <Emblem emblem={team.emblem} />
            <b key={count} class="pop">
              {count}
            </b>
            <i style={{ width: `${(count / need) * 100}%` }} />
          </span>
        );
      })}
    </span>
  );
}

export function WorldFace({ world, named }: { world: WorldCard; named?: boolean }) {
  const team = useTeams()(world.team);
  return (
    <div class={`home-world ${world.side}`} style={teamStyle(team)}>
      <Planet name={world.name} colour={SIDE_COLOURS[world.side]} detail={200} />
      <div>
        {named ? <TeamTag team={team} /> : <p class="label">{tr("Your home world")}</p>}
        <bdi class="title">{world.name}</bdi>
      </div>
      <p class="home-world-power">{world.power}</p>
    </div>
  );
}
