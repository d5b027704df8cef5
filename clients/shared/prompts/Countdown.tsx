import { Icon } from "../art/Icon";
import { clockText, useSecondsLeft } from "../connection/seat";

const HURRY_SECONDS = 10;

export function Countdown({ endsAt }: { endsAt?: number }) {
  const left = useSecondsLeft(endsAt);
  if (left === undefined) return null;
  return (
    <span class={left > HURRY_SECONDS ? "prompt-clock title" : "prompt-clock title hurry"} role="timer">
      <Icon name="clock" />
      {clockText(left)}
    </span>
  );
}
