import { TeamTag } from "../shared/art/TeamTag";
import { useSection, useTeams } from "../shared/connection/seat";
import { Untitled } from "../shared/staff/Answer";
import { Sheet, useOpen } from "../shared/staff/Sheet";
import { tr } from "../shared/words";
import { Peek } from "./Peek";
import { useReply } from "./request";

export function FinaleOutlook() {
  const lines = useReply("outlook", {}, useSection("recent")).result;
  return lines?.length ? (
    <Peek title={tr("How the finale stands")}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Peek>
  ) : null;
}

export function Fairness() {
  const open = useOpen();
  const teamOf = useTeams();
  const concerns = useSection("concerns") ?? [];
  return (
    <Sheet title={tr("Fairness")}>
      <ul class="rows">
        {concerns.map(({ team: id, worries, relief }) => {
          const team = teamOf(id);
          return (
            <li key={id}>
              {team && <TeamTag team={team} />}
              <span class="grow">
                {[...worries, ...(relief ? [tr("Relief so far: {stickers}", { stickers: relief })] : [])].join(". ")}.
              </span>
            </li>
          );
        })}
        {!concerns.length && (
          <li class="good">{tr("Nobody is being ganged up on, and nobody is missing out on trade.")}</li>
        )}
      </ul>
      <FinaleOutlook />
      {!useSection("result") && (
        <section class="panel stack">
          <h3 class="label">{tr("Grant relief")}</h3>
          <p class="muted">
            {tr("A supply ship brings a team extra stickers to place. The other teams are not told.")}
          </p>
          <Untitled to="fairness.relief" onDone={() => open(null)} />
        </section>
      )}
    </Sheet>
  );
}
