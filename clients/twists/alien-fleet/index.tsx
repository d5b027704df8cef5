import { Station } from "../../shared/art/Station";
import { Blast, Put, Rays, Tableau, Volley } from "../../shared/art/stagecraft";
import { useSection } from "../../shared/connection/seat";
import type { Twist } from "../../shared/connection/twists";
import { Arena, DuelCard, useDuelPhase, Verdict } from "../../shared/theatre/duel";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene } from "../../shared/theatre/timing";
import type { AlienView, Duel } from "../../shared/wire";
import { MapLayer, Scanner } from "./Approach";
import "./alien-fleet.css";
import { Mothership } from "./Mothership";
import { Squadron } from "./Squadron";

const COLOURS = ["#7fb2ff", "#9dff3d"] as const;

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

function Battle({ duel, total }: { duel: Duel; total: number }) {
  const phase = useDuelPhase(duel);
  const [us, them] = [
    { x: -850, y: 0 },
    { x: 750, y: 0 },
  ];
  const portrait = (art: preact.ComponentChildren) => (
    <svg class="planet" viewBox="-180 -180 360 360" aria-hidden="true">
      {art}
    </svg>
  );
  return (
    <StageFrame teaser="Fire!">
      <Arena
        left={
          <DuelCard
            duel={duel}
            phase={phase}
            side="attacker"
            colour={COLOURS[0]}
            picture={portrait(
              <Put scale={1.6}>
                <Squadron total={10} />
              </Put>,
            )}
          />
        }
        right={
          <DuelCard
            duel={duel}
            phase={phase}
            side="defender"
            faceDown
            colour={COLOURS[1]}
            picture={portrait(<Mothership />)}
          />
        }
        verdict={<Verdict duel={duel} phase={phase} colours={COLOURS} />}
      >
        <Tableau>
          <Put {...us} scale={3.4} move={phase === "over" ? "vanish" : "float"} delay={phase === "over" ? 0.4 : 0}>
            <Squadron total={total} />
          </Put>
          <Put {...them} scale={3.2} move="float">
            <Mothership />
          </Put>
          {phase === "lit" && duel.result && (
            <>
              <Volley from={us} to={them} colour={COLOURS[0]} endless />
              <Volley from={them} to={us} colour={COLOURS[1]} delay={0.25} endless />
            </>
          )}
          {phase === "over" &&
            [0, 1, 2].map((hit) => (
              <Put key={hit} x={us.x + 150 - hit * 170} y={((hit * 170) % 300) - 120} scale={3}>
                <Blast delay={hit * 0.25} />
              </Put>
            ))}
        </Tableau>
      </Arena>
    </StageFrame>
  );
}

function Stage() {
  const { step } = useScene();
  const { duel, total = 0 } = useSection("alien_fleet") as AlienView;
  if (duel) return <Battle duel={duel} total={total} />;
  return step === "sighted" ? <Sighting /> : <Launch total={total} />;
}

export default {
  MapLayer,
  Status: Scanner,
  Tablet: Scanner,
  Stage,
  stageSteps: ["sighted", "launched", "battle", "choose", "defeat"],
} satisfies Twist;
