import { Cadet } from "../../shared/art/cast";
import { useGeometry } from "../../shared/art/StarMap";
import { Put } from "../../shared/art/stagecraft";
import { usePlaying, useSection } from "../../shared/connection/seat";
import type { Twist } from "../../shared/connection/twists";
import { Vignette } from "../../shared/theatre/Vignette";
import "./asteroid.css";
import { Council } from "./Council";
import { Rock } from "./Rock";

function MapLayer() {
  const { accelerator } = useGeometry();
  if (!useSection("asteroid")) return null;
  return (
    <Put
      x={accelerator.rx * 0.55}
      y={-accelerator.ry * 0.8}
      scale={Math.min(0.95, accelerator.rx / 280)}
      move="asteroid-drift"
    >
      <Rock />
    </Put>
  );
}

function Tablet() {
  const teams = usePlaying();
  const table = useSection("asteroid")?.table ?? [];
  return (
    <Vignette>
      <Put y={6} scale={0.56}>
        <Rock />
      </Put>
      {teams.map(
        (team, at) =>
          table.includes(team.id) && (
            <Put key={team.id} x={(at % 2 ? 1 : -1) * (105 + Math.floor(at / 2) * 56)} y={62} scale={0.5}>
              <Cadet team={team} who={`envoy ${team.id}`} />
            </Put>
          ),
      )}
    </Vignette>
  );
}

export default {
  Tablet,
  MapLayer,
  Stage: Council,
  stageSteps: ["sighted", "talk", "vote", "reveal", "abstain", "no-majority", "tie", "rolled", "out", "reward"],
} satisfies Twist;
