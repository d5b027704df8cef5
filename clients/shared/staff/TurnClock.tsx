import { clockText, useSecondsLeft, useSection } from "../connection/seat";
import { tr } from "../words";

export function TurnName() {
  const [turn, result] = [useSection("turn"), useSection("result")];
  return (
    <h1 class="turn-name">
      {result
        ? tr("The end")
        : turn?.number
          ? tr("Turn {turn}", { turn: turn.number })
          : tr("Opening", { meaning: "the part of the game before the first turn" })}
    </h1>
  );
}

export function TurnClock() {
  const left = useSecondsLeft(useSection("turn")?.ends_at);
  if (left === undefined) return null;
  return (
    <span
      class={left ? "turn-clock title" : "turn-clock title danger"}
      role="timer"
      aria-label={tr("Time left in this turn")}
    >
      {clockText(left)}
    </span>
  );
}
