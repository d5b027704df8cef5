import "./Die.css";
import { tr } from "../words";

/** How long a die tumbles, in seconds. Die.css has the same figure. */
export const TUMBLE = 1.2;

// The cells of a three-by-three grid that hold a pip, for each face.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SIDES = [
  "rotateY(0)",
  "rotateY(90deg)",
  "rotateX(90deg)",
  "rotateX(-90deg)",
  "rotateY(-90deg)",
  "rotateY(180deg)",
];

/** Tumbles when it appears or its value changes, unless `still`. With no value it tumbles on, blank. Sized by `--die-size`. */
export function Die({ value, still }: { value?: number; still?: boolean }) {
  return (
    <span
      class="die"
      dir="ltr"
      role="img"
      aria-label={value ? tr("The die shows {face}", { face: value }) : tr("The die is rolling")}
    >
      <span key={value} class={still ? "die-cube" : value ? "die-cube tumbling" : "die-cube unsettled"}>
        {SIDES.map((side, turn) => (
          <span key={side} class="cover die-face" style={{ transform: `${side} translateZ(0.5em)` }}>
            {!value && <b>?</b>}
            {value &&
              PIPS[(value - 1 + turn) % 6]?.map((cell) => (
                <i key={cell} style={{ gridArea: `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }} />
              ))}
          </span>
        ))}
      </span>
    </span>
  );
}
