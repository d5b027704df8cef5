import { Confetti } from "../shared/art/stagecraft";
import { TeamTag } from "../shared/art/TeamTag";
import { useSection, useSetting, useTeams } from "../shared/connection/seat";
import { useLive } from "../shared/theatre/timing";
import { tr } from "../shared/words";

/** The scores shown so far, best first, with this team's own arithmetic. */
export function Standings() {
  const result = useSection("result");
  const ours = useSection("me")?.team;
  const teamOf = useTeams();
  const { teams } = useSetting();
  const live = useLive();
  if (!result?.standings.length) return null;
  const won = result.outcome !== "lost" && result.standings.some(({ team, place }) => team === ours && place === 1);
  return (
    <>
      {won && <p class="team-won title highlight stamp">{tr("You win!")}</p>}
      {won && live && <Confetti colours={teams.map(({ colour }) => colour)} />}
      <ol class="team-list">
        {[...result.standings].reverse().map(({ team: id, place, score, lines, tie_break }) => {
          const team = teamOf(id);
          return (
            <li key={id} class={id === ours ? "ours rise" : "rise"}>
              <b class="title muted">{place}</b>
              <span class="grow">{team && <TeamTag team={team} />}</span>
              <b class="title">{score}</b>
              {tie_break && <p class="team-sum highlight">{tie_break}</p>}
              {lines
                .filter(({ honoured }) => honoured || id === ours)
                .map(({ label, amount, honoured }) => (
                  <p key={label} class={honoured ? "team-sum highlight" : "team-sum muted"}>
                    <span>{label}</span>
                    <span dir="ltr">{amount < 0 ? `−${-amount}` : amount}</span>
                  </p>
                ))}
            </li>
          );
        })}
      </ol>
    </>
  );
}
