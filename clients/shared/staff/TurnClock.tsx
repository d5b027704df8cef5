import { clockText, useSecondsLeft, useSection } from "../connection/seat";

export function TurnName() {
  const [turn, result] = [useSection("turn"), useSection("result")];
  return <h1 class="turn-name">{result ? "The end" : turn?.number ? `Turn ${turn.number}` : "Opening"}</h1>;
}

export function TurnClock() {
  const left = useSecondsLeft(useSection("turn")?.ends_at);
  if (left === undefined) return null;
  return (
    <span
      class={left ? "turn-clock title" : "turn-clock title danger"}
      role="timer"
      aria-label="Time left in this turn"
    >
      {clockText(left)}
    </span>
  );
}
