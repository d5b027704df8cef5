import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { useLink } from "../shared/connection/seat";
import { tr } from "../shared/words";
import { Action } from "./controls";

/** Asks first while a hall's screens are on another game, because they do not follow to the new one. */
export function StartGame({ start, disabled }: { start(): Promise<unknown>; disabled: boolean }) {
  const link = useLink();
  const [screens, setScreens] = useState(0);
  async function check() {
    const { games } = await link.request("saved_games", {});
    const elsewhere = games.reduce((sum, game) => sum + (game.summary.mode === "hall" ? game.screens : 0), 0);
    setScreens(elsewhere);
    if (!elsewhere) await start();
  }
  return (
    <>
      {screens > 0 ? (
        <Button onClick={() => setScreens(0)}>{tr("Do not start another")}</Button>
      ) : (
        <Action look="now" icon="rocket" disabled={disabled} run={check}>
          {tr("Start the game")}
        </Action>
      )}
      {screens > 0 && (
        <>
          <p class="danger" role="alert">
            {tr("Another game has a screen connected.", "Another game has {count} screens connected.", {
              count: screens,
            })}{" "}
            {tr("That game is kept, and every device will have to join the new one.")}
          </p>
          <Action look="danger" disabled={disabled} run={start}>
            {tr("Start a new game anyway")}
          </Action>
        </>
      )}
    </>
  );
}
