import { Button } from "../../shared/art/Button";
import { usePrompt, useSection } from "../../shared/connection/seat";
import { useDraft } from "../../shared/prompts/draft";
import { tr } from "../../shared/words";
import { SpyReports } from "./Tablet";

/** The cards that the team's scouts have seen this turn, until it puts them away. */
export function Scouted() {
  const scouted = useSection("own_goals")?.scouted ?? [];
  const turn = useSection("turn")?.number;
  const looking = usePrompt("goals.look");
  const [putAway, setPutAway] = useDraft(`goals.scouted ${turn} ${scouted}`, false);
  const reports = useSection("spy_reports")?.filter((seen) => seen.turn === turn && scouted.includes(seen.planet));
  if (putAway || !reports?.length) return null;
  return (
    <section class="stack" aria-label={tr("Your scouts’ report")}>
      <SpyReports reports={reports} />
      {!looking && <Button onClick={() => setPutAway(true)}>{tr("Put them in the Goals tab")}</Button>}
    </section>
  );
}
