import { Station } from "../../shared/art/Station";
import { Put, Rays, Tableau } from "../../shared/art/stagecraft";
import { Battle } from "../../shared/battle/Battle";
import { useSection } from "../../shared/connection/seat";
import type { Twist } from "../../shared/connection/twists";
import { useDuelPhase } from "../../shared/theatre/duel";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene } from "../../shared/theatre/timing";
import type { AlienView, Duel } from "../../shared/wire";
import { MapLayer, Scanner } from "./Approach";
import "./alien-fleet.css";
import { Mothership } from "./Mothership";
import { Squadron } from "./Squadron";

function Sighting() {
  return (
    <StageFrame>
      <Tableau>
        <g class="alien-radar">
          {[130, 260, 390].map((r) => (
            <circle key={r} cx="-480" r={r} />
          ))}
          <Put x={-480} move="whirl">
            <path d="M0 0H390A390 390 0 0 0 338-195Z" />
          </Put>
        </g>
        <Put x={-480} scale={0.6}>
          <Station />
        </Put>
        <Put x={330} scale={2.7} move="alien-loom">
          <g class="float">
            <Mothership />
          </g>
        </Put>
      </Tableau>
    </StageFrame>
  );
}

function Launch({ total }: { total: number }) {
  return (
    <StageFrame>
      <Tableau>
        <Rays colour="var(--beam)" />
        <Put x={-560} scale={1.3}>
          <Station />
        </Put>
        <Put x={40} scale={3} move="alien-launch">
          <g class="float">
            <Squadron total={total} />
          </g>
        </Put>
        <Put x={560} move="stamp" delay={1.4}>
          <text class="title" y="80" font-size="230">
            {total}
          </text>
        </Put>
      </Tableau>
    </StageFrame>
  );
}

function Interception({ duel, total }: { duel: Duel; total: number }) {
  const phase = useDuelPhase(duel);
  // The squadron is the forces while they fight, and none of it comes back.
  const squadron = (
    <Put x={-10} scale={1.3}>
      {phase !== "clash" && phase !== "over" && <Squadron total={total} />}
    </Put>
  );
  const armies = [
    { colour: "#7fb2ff", base: squadron },
    { colour: "#9dff3d", base: <Mothership /> },
  ] as const;
  return <Battle duel={duel} phase={phase} armies={armies} faceDown />;
}

function Stage() {
  const { step } = useScene();
  const { duel, total = 0 } = useSection("alien_fleet") as AlienView;
  if (duel) return <Interception duel={duel} total={total} />;
  return step === "sighted" ? <Sighting /> : <Launch total={total} />;
}

export default {
  MapLayer,
  Status: Scanner,
  Tablet: Scanner,
  Stage,
  stageSteps: ["sighted", "launched", "battle", "choose", "defeat"],
} satisfies Twist;
