import { TeamTag } from "../shared/art/TeamTag";
import { useEmpires, usePrompt, useSetting } from "../shared/connection/seat";
import { Answer, Untitled } from "../shared/staff/Answer";
import { Handovers } from "../shared/staff/Handovers";
import { Sheet, SheetButton, useOpen } from "../shared/staff/Sheet";
import { tr } from "../shared/words";

/** The line to say has the same, but it may be scrolled out of sight. */
const CardsToMove = () => (
  <Sheet title={tr("Merged. Now move the cards")}>
    <Handovers />
  </Sheet>
);

function Merge() {
  const [open, { paper }] = [useOpen(), useSetting()];
  return (
    <Sheet title={tr("Merge two teams")}>
      <p class="muted">
        {tr("The first team’s planets, stickers, children and devices go to the second, and they share one score.")}
      </p>
      <Untitled to="teams.merge" onDone={() => open(paper ? <CardsToMove /> : null)} />
    </Sheet>
  );
}

export function TeamChanges() {
  const [teams, notNow] = [useEmpires(), usePrompt("teams.rest")?.text];
  return (
    <Sheet title={tr("Sit out or merge")}>
      <p class={notNow ? "warn" : "muted"}>
        {notNow || tr("A team that sits out is not waited for, and its planets are safe until it comes back.")}
      </p>
      <ul class="rows">
        {teams.map((team) => (
          <li key={team.id} class="row">
            <span class="grow clip">
              <TeamTag team={team} />
            </span>
            <Answer
              to={team.resting ? "teams.return" : "teams.rest"}
              value={team.id}
              icon={team.resting ? "play" : "pause"}
              label={
                team.resting
                  ? tr("Bring back: {team}", { team: team.name })
                  : tr("Sit out: {team}", { team: team.name })
              }
              pressed={team.resting}
            >
              {team.resting
                ? tr("Bring back", { meaning: "a team's break ends" })
                : tr("Sit out", { meaning: "a team takes a break" })}
            </Answer>
          </li>
        ))}
      </ul>
      <SheetButton icon="people" sheet={<Merge />}>
        {tr("Merge two teams…")}
      </SheetButton>
    </Sheet>
  );
}
