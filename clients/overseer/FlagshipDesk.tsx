import { usePrompt, useSection } from "../shared/connection/seat";
import { Answer } from "../shared/staff/Answer";
import { Sheet, SheetButton } from "../shared/staff/Sheet";
import { tr } from "../shared/words";
import { Flagships } from "../station/Flagships";

export const FINEST = "flagships.finest";

function FlagshipJudging() {
  const chosen = usePrompt(FINEST)?.chosen;
  return (
    <Flagships
      under={({ id, name }) => (
        <Answer
          to={FINEST}
          value={id}
          icon="trophy"
          pressed={chosen === id}
          label={tr("Finest: {team}", { team: name })}
        >
          {tr("Finest", { meaning: "a button that picks the best flagship" })}
        </Answer>
      )}
    />
  );
}

const Judging = () => (
  <Sheet title={tr("Flagships")} size="wide">
    <p class="muted">
      {tr("Photograph each when it is built, with no faces. The finest earns an award in the story.")}
    </p>
    <FlagshipJudging />
  </Sheet>
);

/** On the console from the Station's shutting until the last score, or until the story if no finest has been picked. */
export function FlagshipDesk() {
  const [flagships, finest] = [useSection("flagships"), usePrompt(FINEST)];
  if (useSection("telling") || !flagships || !finest) return null;
  const [taken, total] = [flagships.filter(({ photo }) => photo).length, flagships.length];
  return (
    <SheetButton icon="camera" sheet={<Judging />}>
      {finest.chosen
        ? tr("Flagships: {taken} of {total} photographed", { taken, total })
        : tr("Flagships: {taken} of {total} photographed, finest not picked", { taken, total })}
    </SheetButton>
  );
}
