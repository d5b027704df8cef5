// One large prop for each kind, about 600 across with (0, 0) in the middle.
import type { ComponentChildren } from "preact";
import { Put } from "../../shared/art/stagecraft";
import type { SurpriseView } from "../../shared/wire";

const INK = "#10142e";
const SHADES = {
  gold: ["#fff3b8", "#ffc53d", "#a8620f"],
  red: ["#ff9a8a", "#e2384f", "#6d1230"],
  blue: ["#9fd8ff", "#3f7bf0", "#1a2370"],
  iron: ["#9aa3d6", "#454c85", "#171a3a"],
  wood: ["#d9985a", "#8f4f25", "#43200f"],
};
const lit = (shade: keyof typeof SHADES) => `url(#surprise-${shade})`;

/** Everything is lit from the upper left, and stands in a glow. */
function Lit({ glow, children }: { glow: string; children: ComponentChildren }) {
  return (
    <>
      <defs>
        {Object.entries(SHADES).map(([name, stops]) => (
          <linearGradient key={name} id={`surprise-${name}`} x2="1" y2="0.7">
            {stops.map((colour, at) => (
              <stop key={colour} offset={[0, 0.42, 1][at]} stop-color={colour} />
            ))}
          </linearGradient>
        ))}
        <radialGradient id="surprise-glow">
          <stop stop-color={glow} stop-opacity="0.55" />
          <stop offset="1" stop-color={glow} stop-opacity="0" />
        </radialGradient>
      </defs>
      <circle r="620" fill="url(#surprise-glow)" />
      <g stroke={INK} stroke-width="8" stroke-linejoin="round" stroke-linecap="round">
        {children}
      </g>
    </>
  );
}

const STAR = "M0-60 17-21 58-18 27 9 36 50 0 28-36 50-27 9-58-18-17-21Z";

function Coin() {
  return (
    <>
      <circle r="42" fill={lit("gold")} stroke-width="6" />
      <path d={STAR} transform="scale(0.42)" fill="#fff8d6" stroke="none" />
    </>
  );
}

/** Things that fall, over and over, into whatever is drawn after them. */
function Falling({ children }: { children: ComponentChildren }) {
  return (
    <>
      {[-70, 60, -10].map((x, at) => (
        <Put key={x} x={x} y={-40} move="surprise-falling" delay={at * 0.8}>
          {children}
        </Put>
      ))}
    </>
  );
}

function Present() {
  return (
    <Lit glow="#ff8fb0">
      <path d="M-230-50h460v340h-460Z" fill={lit("red")} />
      <path d="M-45-50h90v340h-90Z" fill={lit("gold")} />
      <path d="M-230-50h460v45h-460Z" fill={INK} opacity="0.35" stroke="none" />
      <Put y={-90} move="float">
        <path d="M0-60C-90-260-290-150-150-70ZM0-60C90-260 290-150 150-70Z" fill={lit("gold")} />
        <path d="M-270-60h540v115h-540Z" fill={lit("red")} />
        <path d="M-52-60h104v115h-104Z" fill={lit("gold")} />
        <circle cy="-75" r="42" fill={lit("gold")} />
      </Put>
    </Lit>
  );
}

function Meteors() {
  const places = [
    [-520, -60, 0.4],
    [560, 120, 0.5],
    [0, 90, 1],
  ] as const;
  return (
    <Lit glow="#ff5a2e">
      {places.map(([x, y, scale], at) => (
        <Put key={x} x={x} y={y} scale={scale} move="float" delay={-at}>
          <g stroke="none">
            <path d="M-150-130 330-430 230-270 520-400 330-150 480-170 120 160Z" fill="#ff5a2e" opacity="0.8" />
            <path class="throb" d="M-120-120 220-300 170-190 370-270 110 120Z" fill="#ffd866" />
          </g>
          <path d="m-180-50 70-110 130-30 130 70 40 130-70 130-140 40-130-80Z" fill={lit("wood")} />
          <path d="M-70-60h.1M70 50h.1" stroke="#43200f" stroke-width="76" opacity="0.6" />
          <path d="M60-90h.1M-70 80h.1" stroke="#43200f" stroke-width="40" opacity="0.6" />
        </Put>
      ))}
    </Lit>
  );
}

function Trophy() {
  const handles = "M-170-220h-110q-10 190 170 210M170-220h110q10 190-170 210";
  return (
    <Lit glow="#ffc53d">
      <path d={handles} fill="none" stroke-width="52" />
      <path d={handles} fill="none" stroke="#ffc53d" stroke-width="36" />
      <path d="M-35 50h70l10 110 70 50h-230l70-50Z" fill={lit("gold")} />
      <path d="M-190-290h380q10 320-190 360-200-40-190-360Z" fill={lit("gold")} />
      <path d="M-170 210h340v100h-340Z" fill={lit("iron")} />
      <path d="M-140-240q0 130 50 200" fill="none" stroke="#fff" stroke-width="18" opacity="0.7" />
      <path d={STAR} transform="translate(0 -130) scale(1.5)" fill="#fff8d6" stroke-width="4" />
    </Lit>
  );
}

function BallotBox() {
  return (
    <Lit glow="#5fb0ff">
      <path d="M-280-20-200-110H200L280-20Z" fill="#9fd8ff" />
      <path d="M-150-62H150" stroke-width="26" />
      <Falling>
        <path d="M-65-150H65V10H-65Z" fill="#fff" />
        <path d="m-34-72 26 28 44-60" fill="none" stroke="#e2384f" stroke-width="18" />
      </Falling>
      <path d="M-280-20H280V310H-280Z" fill={lit("blue")} />
      <path d={STAR} transform="translate(0 150) scale(1.8)" fill={lit("gold")} stroke-width="4" />
    </Lit>
  );
}

function Lot() {
  return (
    <Lit glow="#ffc53d">
      <Put x={-150}>
        <path d="M-250 40-210-230H210L250 40Z" fill="#43200f" />
        {[-170, 170, -90, 90, 0, -130, 130, -45, 45].map((x, at) => (
          <Put key={x} x={x} y={at < 5 ? -10 - at * 22 : 20} scale={1.3}>
            <Coin />
          </Put>
        ))}
        <path d="M-260 40H260V300H-260Z" fill={lit("wood")} />
        <path d="M-260 40h70v260h-70ZM190 40h70v260h-70ZM-50 40H50v120H-50Z" fill={lit("gold")} />
        <path d="M0 85v36" stroke-width="22" />
      </Put>
      <path d="M200 250h240v50H200Z" fill={lit("wood")} />
      <Put x={660} y={150} move="surprise-gavel">
        <path d="M-300-18H0v36H-300Z" fill={lit("wood")} />
        <path d="M-400-95h120V95h-120Z" fill={lit("wood")} />
        <path d="M-408-70h136v30h-136ZM-408 40h136v30h-136Z" fill={lit("gold")} />
      </Put>
    </Lit>
  );
}

const JAR = "M-190-190Q-300-90-300 70-300 300 0 300T300 70Q300-90 190-190Z";
const [JAR_FLOOR, JAR_MARK] = [300, -110];

/** `level` is 1 at the target's mark. Without it, the gifts are still coming. */
function Jar({ level }: { level?: number }) {
  const top = JAR_FLOOR + (JAR_MARK - JAR_FLOOR) * Math.min(1.18, level ?? 0);
  return (
    <Lit glow="#7ff5f0">
      <clipPath id="surprise-jar">
        <path d={JAR} />
      </clipPath>
      {level === undefined && (
        <Falling>
          <Put y={-130}>
            <Coin />
          </Put>
        </Falling>
      )}
      <path d={JAR} fill={lit("iron")} />
      <g clip-path="url(#surprise-jar)" stroke="none">
        <g class="surprise-level" style={{ transform: `translateY(${top}px)` }}>
          <path d="M-320 0H320V520H-320Z" fill={lit("gold")} />
        </g>
        <path d={`M-300 ${JAR_MARK}H300`} stroke="#7ff5f0" stroke-width="12" stroke-dasharray="26 28" />
      </g>
      <path d="M-240 10q-10 130 60 200" fill="none" stroke="#fff" stroke-width="20" opacity="0.5" />
      <rect x="-240" y="-240" width="480" height="70" rx="35" fill={lit("iron")} />
      {level === undefined && (
        <text class="title throb" y="180" font-size="260" stroke="none" style={{ fill: "#7ff5f0" }}>
          ?
        </text>
      )}
    </Lit>
  );
}

export function Prop({ surprise: { kind, is_penalty }, level }: { surprise: SurpriseView; level?: number }) {
  if (kind === "pot") return <Jar level={level} />;
  if (kind === "prize") return is_penalty ? <Meteors /> : <Present />;
  return kind === "challenge" ? <Trophy /> : kind === "vote" ? <BallotBox /> : <Lot />;
}
