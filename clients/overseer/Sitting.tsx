// In place of the line to say, from "End for today" until the clock starts again.
import { Button } from "../shared/art/Button";
import { Icon } from "../shared/art/Icon";
import { useLink, usePrompt } from "../shared/connection/seat";
import { Answer } from "../shared/staff/Answer";
import { Coloured } from "../shared/staff/Cue";
import { Handovers } from "../shared/staff/Handovers";
import { SheetButton } from "../shared/staff/Sheet";
import type { BetweenSittings } from "../shared/wire";
import { tr } from "../shared/words";
import { print } from "./paper/files";
import { Surprise } from "./Surprise";

/** Whatever would start the clock opens a new sitting with "Previously…" first. */
export const useResume = () => (usePrompt("sitting.begin") ? "sitting.begin" : "clock.resume");

export function Sitting({ phase, previously = [] }: BetweenSittings) {
  const link = useLink();
  const prize = usePrompt("surprises.make/prize");
  const resume = useResume();
  const ended = phase === "ended";
  const line = ended
    ? tr("That is all for today. Here is who holds the galaxy!")
    : tr("Previously… {story}", { story: previously.join(" ") });
  return (
    <section class="panel now stack cue" aria-label={tr("Between sittings")}>
      <h2 class="label">{tr("Say this")}</h2>
      <p class="cue-line long">
        <Coloured text={tr("“{words}”", { words: line })} />
      </p>
      <p class="cue-note">
        <Icon name="next" />
        <span>
          {ended
            ? tr("All is saved, so you can close the laptop.")
            : tr("The code for joining is on the big screen. Play on once everyone is ready.")}
        </span>
      </p>
      <Handovers />
      <div class="cue-steps">
        <Button onClick={() => print(link, "/paper/standings").catch(link.notify)} icon="print">
          {tr("Print the poster")}
        </Button>
        {prize && (
          <SheetButton icon="trophy" sheet={<Surprise kind="prize" />}>
            {tr("Give a prize")}
          </SheetButton>
        )}
        <div class="cue-next">
          <Answer to={resume} look="now">
            {ended ? tr("Start the next sitting") : tr("Play on", { meaning: "a button that continues the game" })}
          </Answer>
        </div>
      </div>
    </section>
  );
}
