// While a result is being told, the server keeps it from the players. This is what they see meanwhile.
import { battle, dice } from "../shared/art/sound";
import { useSection } from "../shared/connection/seat";
import type { DuelPhase } from "../shared/theatre/duel";
import { useSound } from "../shared/theatre/timing";
import type { Duel } from "../shared/wire";
import { tr } from "../shared/words";

/** How far a fight has got, on a player's screen. It makes the fight's sounds, so call it once for each fight. */
export function useHeldPhase(duel: Duel | undefined): DuelPhase {
  const held = useSection("suspense");
  const phase = duel?.result ? "over" : duel?.face ? "lit" : duel && held ? "rolling" : "facing";
  useSound(phase === "rolling", dice);
  useSound(phase === "over", battle);
  return phase;
}

export function Suspense() {
  const held = useSection("suspense");
  if (!held) return null;
  return (
    <span class="suspense title highlight throb" role="status">
      {held.projected ? tr("Watch the big screen!") : tr("Wait for it…")}
    </span>
  );
}
