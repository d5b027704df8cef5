import { countdown } from "../art/sound";
import { after } from "../art/stagecraft";
import { clockText, useSecondsLeft, useSetting } from "../connection/seat";
import { directionOf } from "../words";
import "./theatre.css";
import { useScene, useSound } from "./timing";

const URGENT_SECONDS = 5;
const ROOMY_LETTERS = 24;

/** The time left until a game time. It ticks aloud through its last seconds. */
export function Countdown({ endsAt }: { endsAt: number | undefined }) {
  const left = useSecondsLeft(endsAt);
  const urgent = left !== undefined && left <= URGENT_SECONDS;
  useSound(urgent && left, countdown);
  if (left === undefined) return null;
  return (
    <span class={urgent ? "countdown title danger" : "countdown title"} role="timer">
      {clockText(left)}
    </span>
  );
}

/** That of a sentence's own words. `dir="auto"` would turn it round for a name in Hebrew or Arabic at its start. */
function useDirection(text = "") {
  const { teams, planets } = useSetting();
  const words = [...teams, ...planets].reduce((rest, { name }) => rest.split(name).join(""), text);
  return directionOf(words.replace(/\u2068.*?\u2069/g, ""));
}

/** Shrinks as it gets longer. */
export function Headline({ text = "" }: { text?: string }) {
  return (
    <h1 key={text} class="headline pop" dir={useDirection(text)}>
      <span style={{ fontSize: `${Math.max(0.6, Math.min(1, Math.sqrt(ROOMY_LETTERS / text.length)))}em` }}>
        {text}
      </span>
    </h1>
  );
}

export function Caption({ text }: { text?: string }) {
  const dir = useDirection(text);
  if (!text) return null;
  return (
    <p key={text} class="caption rise" dir={dir}>
      {text}
    </p>
  );
}

export function Points() {
  const { points = [] } = useScene();
  if (!points.length) return null;
  return (
    <ol class="stack points">
      {points.map((point, at) => (
        <li key={point} class="row rise" style={after(0.3 + at * 0.35)}>
          <bdi>{point}</bdi>
        </li>
      ))}
    </ol>
  );
}

export function SceneWords() {
  const { headline, caption, ends_at } = useScene();
  return (
    <header class="scene-words stack">
      <Headline text={headline} />
      <Countdown endsAt={ends_at} />
      <Caption text={caption} />
      <Points />
    </header>
  );
}
