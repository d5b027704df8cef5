import { Peek } from "../../overseer/Peek";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useTeams } from "../../shared/connection/seat";
import { tr } from "../../shared/words";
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
        <summary class="label">
          {tr("Goals: {count} open", "Goals: {count} open", { count: goals.filter(isOpen).length })}
        </summary>
        {goals.map((goal, at) => (
          <div key={goal.name}>
            <p>
              <b>
                <bdi>{goal.name}</bdi>.
              </b>{" "}
              {goal.text}
            </p>
            {isOpen(goal) ? <Racers at={at} /> : <Claimants goal={goal} />}
          </div>
        ))}
        {worlds.map(({ team, name, power }) => (
          <p key={team}>
            <TeamTag team={teamOf(team)} />{" "}
            <b>
              <bdi>{name}</bdi>.
            </b>{" "}
            {power}
          </p>
        ))}
      </details>
      {kept && goals.some((goal) => goal.claimed_by?.length) && (
        <Peek title={tr("Markers kept")}>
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
