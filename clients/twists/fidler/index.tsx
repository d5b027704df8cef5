import type { ComponentType } from "preact";
import { Earth } from "../../shared/art/Earth";
import { Put } from "../../shared/art/stagecraft";
import { useSection } from "../../shared/connection/seat";
import type { Twist } from "../../shared/connection/twists";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene } from "../../shared/theatre/timing";
import { Vignette } from "../../shared/theatre/Vignette";
import { Assault } from "./Assault";
import { Defeat, Victory } from "./endings";
import { Fortress, MENACE } from "./Fortress";
import "./fidler.css";
import { Strike } from "./Strike";
import { Arming, Betrayal, Discovery, Plea } from "./unmasking";

const PICTURES: Record<string, ComponentType> = {
  wreck: Discovery,
  betrayal: Betrayal,
  fortress: Arming,
  plea: Plea,
  sizes: Plea,
  victory: Victory,
  defeat: Defeat,
};
const STRIKES = ["victory", "shortfall", "defeat"];
const DAWN = ["#ffb347", "#2fc8ff"] as const;

function Stage() {
  const { step } = useScene();
  const Picture = PICTURES[step] ?? Assault;
  const Frame = STRIKES.includes(step) ? Strike : StageFrame;
  return (
    <Frame sky={step === "victory" ? DAWN : MENACE}>
      <Picture />
    </Frame>
  );
}

function useIsArmed(): boolean {
  const { stage, step } = useScene();
  return !!useSection("fidler") && !(stage === "fidler" && ["wreck", "betrayal"].includes(step));
}

function Tablet() {
  const { step } = useScene();
  const escapes = useSection("fidler")?.escapes;
  if (!useIsArmed()) return null;
  if (step === "victory" || (step === "defeat" && escapes)) {
    return (
      <Vignette>
        <Put scale={0.55}>
          <Earth />
        </Put>
      </Vignette>
    );
  }
  return (
    <Vignette>
      <Put x={-170} scale={0.55}>
        <Earth />
      </Put>
      <path
        d="M60 0H-80m24-20-24 20 24 20"
        fill="none"
        stroke="var(--danger)"
        stroke-width="6"
        stroke-linecap="round"
      />
      <Put x={170} scale={0.39}>
        <Fortress />
      </Put>
    </Vignette>
  );
}

function MapLayer() {
  const [outcome, escapes] = [useSection("result")?.outcome, useSection("fidler")?.escapes];
  const gone = outcome === "saved" || (outcome && escapes);
  if (!useIsArmed()) return null;
  return (
    <Put scale={0.9}>
      <circle r="186" fill="var(--space)" />
      {!gone && <Fortress />}
    </Put>
  );
}

export default { Stage, MapLayer, Tablet } satisfies Twist;
