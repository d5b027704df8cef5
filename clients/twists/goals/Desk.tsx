import { Peek } from "../../overseer/Peek";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useTeams } from "../../shared/connection/seat";
import { Claimants, isOpen, Racers, useGoals } from "./pieces";

export function Desk() {
  const { goals, racers, worlds } = useGoals();
  const kept = useSection("markers_kept");
  const onShow = useSection("scene")?.stage === "goals";
  const teamOf = useTeams();
  if (!goals.length) return null;
  return (
    <>
      <details class="panel goals-desk" open={onShow}>
        <summary class="label">Goals: {goals.filter(isOpen).length} open</summary>
        {goals.map((goal, at) => (
          <div key={goal.name}>
            <p>
              <b>{goal.name}.</b> {goal.text}
            </p>
            {isOpen(goal) ? <Racers at={at} /> : <Claimants goal={goal} />}
          </div>
        ))}
        {worlds.map(({ team, name, power }) => (
          <p key={team}>
            <TeamTag team={teamOf(team)} /> <b>{name}.</b> {power}
          </p>
        ))}
      </details>
      {kept && goals.some((goal) => goal.claimed_by?.length) && (
        <Peek title="Markers kept">
          <ul class="rows">
            {racers.map((id, at) => (
              <li key={id}>
                <TeamTag team={teamOf(id)} /> <b>{kept[at]}</b>
              </li>
            ))}
          </ul>
        </Peek>
      )}
    </>
  );
}
