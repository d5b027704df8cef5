import { Engineer } from "../../shared/art/cast";
import { Station } from "../../shared/art/Station";
import { Put } from "../../shared/art/stagecraft";

export const RED = "#ff3b4e";
const SIDES = [0, 1, 2, 3, 4, 5, 6, 7];

/** The Station in its armour, about 360 across. With `arming`, the plates and guns lock on one by one. */
export function Fortress({ arming }: { arming?: boolean }) {
  return (
    <g>
      <circle
        class={arming ? "fade-in" : undefined}
        r="186"
        fill={RED}
        fill-opacity="0.13"
        stroke={RED}
        stroke-width="3"
        stroke-dasharray="26 10"
      />
      <Station />
      <g stroke="#0b0610" stroke-width="4" stroke-linejoin="round">
        {SIDES.map((side) => (
          <Put key={side} turn={side * 45} move={arming ? "stamp" : undefined} delay={0.8 + side * 0.22}>
            {side % 2 ? (
              <path d="M-22-104 0-172 22-104Z" fill="#8a8296" />
            ) : (
              <path d="M-19-104v-62h13v62ZM6-104v-62h13v62ZM-28-100v-32h56v32Z" fill="#6c657c" />
            )}
            <path d="M-46-110H46L18-44H-18Z" fill={side % 2 ? "#3a3247" : "#4b415c"} />
            <path d="M-24-92H24" stroke={RED} stroke-width="8" />
          </Put>
        ))}
        <Put move={arming ? "stamp" : undefined} delay={2.8}>
          <circle r="50" fill="#1b1222" />
          <path d="M-42 0Q0-42 42 0 0 42-42 0Z" fill={RED} />
          <circle r="11" fill="#fff0c2" stroke="none" />
        </Put>
      </g>
    </g>
  );
}

const WICKED_FACE = (
  <>
    <path d="m-46-382 34 12q-26 16-34-12Z" fill="#fff" stroke-width="4" />
    <path d="m-52-404 44 20" stroke="#dfe3f5" stroke-width="11" />
    <circle cx="28" cy="-376" r="38" fill={RED} stroke="none" opacity="0.35" />
    <circle cx="28" cy="-376" r="22" fill="#3a3247" />
    <circle cx="28" cy="-376" r="12" fill={RED} stroke-width="3" />
    <path d="M-38-334q38 16 76 0-8 40-38 40t-38-40Z" fill="#fff" />
    <path d="M-16-326v26M0-326v32m16-32v26" stroke-width="3" />
  </>
);

export function Villain() {
  return (
    <g>
      <path
        d="M-60-300-112-420 0-340l112-80-52 120L170-8 90-30 0-4-90-30-170-8Z"
        fill="#a3122a"
        stroke="#10142e"
        stroke-width="5"
        stroke-linejoin="round"
      />
      <Engineer suit="#3a3247" face={WICKED_FACE} />
    </g>
  );
}
