import { Station } from "../../shared/art/Station";
import { after } from "../../shared/art/stagecraft";
import { Battle } from "../../shared/battle/Battle";
import { Sprite, Streaks, Vista } from "../../shared/battle/Vista";
import { useSection } from "../../shared/connection/seat";
import type { Twist } from "../../shared/connection/twists";
import { useDuelPhase } from "../../shared/theatre/duel";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene } from "../../shared/theatre/timing";
import type { AlienView, Duel } from "../../shared/wire";
import { MapLayer, Scanner } from "./Approach";
import "./alien-fleet.css";
import { ALIEN_GREEN, Mothership } from "./Mothership";
import { Ramming } from "./Ramming";
import { Squadron } from "./Squadron";

const OURS = "#7fb2ff";
/** Where each of the far ships is, and its size. */
const ESCORTS = [
  [-12, -9, 1.6],
  [-19, -5, 1],
  [-15, 12, 2.2],
] as const;

function Sighting() {
  return (
    <StageFrame sky={[OURS, ALIEN_GREEN]}>
      <Vista>
        <Sprite x={-22} y={7} size={2.6} move="float">
          <Station />
        </Sprite>
        <Sprite x={-22} y={7} size={3} move="alien-ping">
          <circle r="400" />
        </Sprite>
        {ESCORTS.map(([x, y, size], at) => (
          <Sprite key={x} x={x} y={y} size={size} turn={-10} move="looms float" delay={-at * 0.3}>
            <Mothership />
          </Sprite>
        ))}
        <Sprite x={11} y={1} size={13.5} turn={-10} move="looms">
          <Mothership />
        </Sprite>
        <Streaks colour={ALIEN_GREEN} turn={170} />
      </Vista>
    </StageFrame>
  );
}

function Launch({ total }: { total: number }) {
  return (
    <StageFrame sky={[OURS, ALIEN_GREEN]}>
      <Vista>
        <Sprite x={24} y={-9} size={2.4} turn={-10} move="float">
          <Mothership />
        </Sprite>
        <Sprite x={-25} y={9} size={9} turn={-14}>
          <Station />
        </Sprite>
        <Streaks colour={OURS} turn={-12} />
        <Sprite x={1} y={0} size={13} turn={-12} move="swoops float">
          <Squadron total={total} />
        </Sprite>
      </Vista>
      <b class="alien-total title stamp" style={after(1.2)}>
        {total}
      </b>
    </StageFrame>
  );
}

function Interception({ duel, total }: { duel: Duel; total: number }) {
  const phase = useDuelPhase(duel);
  // The squadron is the forces while they fight, and none of it comes back.
  const squadron = (
    <Sprite x={-20} y={2} size={7} move="float">
      {phase !== "clash" && phase !== "over" && <Squadron total={total} />}
    </Sprite>
  );
  const mothership = (
    <Sprite x={29} y={3} size={9.5}>
      <Mothership />
    </Sprite>
  );
  const armies = [
    { colour: OURS, base: squadron },
    { colour: ALIEN_GREEN, base: mothership },
  ] as const;
  return <Battle duel={duel} phase={phase} armies={armies} faceDown />;
}

function Stage() {
  const { step } = useScene();
  const { duel, total = 0 } = useSection("alien_fleet") as AlienView;
  if (step === "destroyed") return <Ramming />;
  if (duel) return <Interception duel={duel} total={total} />;
  return step === "sighted" ? <Sighting /> : <Launch total={total} />;
}

export default {
  MapLayer,
  Status: Scanner,
  Tablet: Scanner,
  Stage,
  stageSteps: ["sighted", "launched", "battle", "choose", "defeat", "destroyed"],
} satisfies Twist;
