import { Put } from "../../shared/art/stagecraft";
import { useSection } from "../../shared/seat";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene } from "../../shared/theatre/timing";
import type { Twist } from "../../shared/twists";
import { Assault } from "./Assault";
import { Defeat, Victory } from "./endings";
import { Fortress } from "./Fortress";
import "./fidler.css";
import { Arming, Betrayal, Plea, Wreck } from "./unmasking";

const PICTURES = { wreck: Wreck, betrayal: Betrayal, fortress: Arming, plea: Plea };

function Stage() {
  const { step } = useScene();
  if (step === "victory") return <Victory />;
  if (step === "defeat") return <Defeat />;
  const Picture = PICTURES[step as keyof typeof PICTURES] ?? Assault;
  return (
    <StageFrame>
      <Picture />
    </StageFrame>
  );
}

function MapLayer() {
  const { step } = useScene();
  const saved = useSection("result")?.outcome === "saved" || step === "victory";
  if (!useSection("fidler") || ["wreck", "betrayal"].includes(step)) return null;
  return (
    <Put scale={0.9}>
      <circle r="186" fill="var(--space)" />
      {!saved && <Fortress />}
    </Put>
  );
}

export default { Stage, MapLayer } satisfies Twist;
