import { useGeometry } from "../../shared/art/StarMap";
import { Put } from "../../shared/art/stagecraft";
import { useSection } from "../../shared/seat";
import type { Twist } from "../../shared/twists";
import "./asteroid.css";
import { Council } from "./Council";
import { Rock } from "./Rock";

function MapLayer() {
  const { accelerator } = useGeometry();
  if (!useSection("asteroid")) return null;
  return (
    <Put x={accelerator.rx * 0.55} y={-accelerator.ry * 0.8} scale={0.95} move="asteroid-drift">
      <Rock />
    </Put>
  );
}

export default {
  MapLayer,
  Stage: Council,
  stageSteps: ["talk", "vote", "reveal", "abstain", "no-majority", "tie", "out", "reward"],
} satisfies Twist;
