// The aliens ram the accelerator, close up, and the blast runs round the ring both ways.
import { TURN } from "../../shared/art/geometry";
import { Station } from "../../shared/art/Station";
import { explosion } from "../../shared/art/sound";
import { At, Hit } from "../../shared/battle/Forces";
import { Light, NearPlanet, Sprite, Vista } from "../../shared/battle/Vista";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useLive, useMarks, useScene, useSound } from "../../shared/theatre/timing";
import { ALIEN_GREEN, Mothership } from "./Mothership";

const BEAM = "#5ff2f0";
const FIRE = "#ff7a2e";
const PIECES = 14;
/** Seconds that the blast takes from one piece of the ring to the next. */
const SPREAD = 0.28;
/** Seconds from the crash until the last blast has faded. */
const BURNING = 3;
const MIDDLE = { x: -5, y: -3 };

/** A place on the ring, counted in pieces from the crash. The ring is tilted, and its near side is larger. */
function onRing(piece: number) {
  const angle = TURN * (0.14 + piece / PIECES);
  const near = 1 / (1 - 0.42 * Math.sin(angle));
  const [x, y] = [Math.cos(angle) * 21 * near, Math.sin(angle) * 7 * near];
  return { x: MIDDLE.x + x + y * 0.12, y: MIDDLE.y + y - x * 0.12, near };
}

const RING = Array.from({ length: PIECES }, (_, piece) => {
  const [from, middle, to] = [onRing(piece - 0.5), onRing(piece), onRing(piece + 0.5)];
  const [across, down] = [to.x - from.x, to.y - from.y];
  return {
    ...middle,
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2,
    piece,
    away: Math.min(piece, PIECES - piece),
    length: Math.hypot(across, down),
    turn: (Math.atan(down / across) * 360) / TURN,
  };
}).sort((one, other) => one.near - other.near);

/** A length of the ring, 100 thick. */
function Tube({ length, broken }: { length: number; broken: boolean }) {
  const end = length * (broken ? 0.4 : 0.52);
  const tear = broken ? 30 : 0;
  return (
    <>
      {!broken && <Light r={end * 1.7} ry={190} colour={BEAM} />}
      <path
        d={`M${-end}-50H${end}l${-tear} 30 ${tear * 1.6} 25 ${-tear} 45H${-end}l${tear}-35 ${-tear * 1.6}-30Z`}
        fill="url(#accelerator-hull)"
      />
      <path d={`M${tear - end} 0H${end - tear}`} stroke={broken ? "#150f26" : BEAM} stroke-width="24" />
      {!broken && <path d={`M${-end} 0H${end}`} stroke="#fff" stroke-width="8" />}
      {[-0.55, 0, 0.55].map((at) => (
        <rect key={at} x={at * end - 13} y="-64" width="26" height="128" rx="9" fill="url(#accelerator-hull)" />
      ))}
      {broken && [-end, end].map((x) => <Light key={x} x={x} r={x < 0 ? 70 : 105} colour={FIRE} hot />)}
    </>
  );
}

export function Ramming() {
  const { count, suspense: impact = 0 } = useScene();
  const breaks = Array.from({ length: PIECES / 2 + 1 }, (_, away) => impact + away * SPREAD);
  const live = useLive();
  const broken = useMarks(count, [...breaks, impact + BURNING], live);
  const burning = broken <= breaks.length;
  const crash = onRing(0);
  useSound(true, () => [0, 0.5, 1, 1.5].flatMap(explosion), impact);
  return (
    <StageFrame sky={[FIRE, ALIEN_GREEN]}>
      <Vista>
        <NearPlanet x={-31} y={19} r={15} name="Far future" colour="#1c58e0" />
        <Sprite x={MIDDLE.x} y={-1} size={3}>
          <linearGradient id="accelerator-hull" x2="0" y2="1">
            <stop stop-color="#f2f5ff" />
            <stop offset="0.4" stop-color="#7d89c4" />
            <stop offset="1" stop-color="#161a3c" />
          </linearGradient>
          <Station open={broken < breaks.length} />
        </Sprite>
        <div class={burning && broken ? "cover alien-jolt" : "cover"} style={{ "--impact": `${impact}s` }}>
          {RING.map(({ x, y, near, piece, away, length, turn }) => (
            <At key={piece} x={x} y={y}>
              <div
                class="alien-adrift"
                style={{
                  "--adrift": away < broken ? `${(x - MIDDLE.x) * 0.14}em, ${Math.sin(piece * 5) * near * 2}em` : "0",
                  "--spin": `${away < broken ? Math.cos(piece * 2.4) * 42 : 0}deg`,
                }}
              >
                <Sprite size={near * 1.9} turn={turn}>
                  <Tube length={(length / (near * 1.9)) * 100} broken={away < broken} />
                </Sprite>
              </div>
            </At>
          ))}
          <Sprite x={crash.x + 4} y={crash.y - 2} size={5.5} turn={-24} move={burning ? "alien-ram" : ""}>
            {broken > 0 && <Light x={-110} r={230} colour={FIRE} hot />}
            <Mothership dead={broken > 0} />
            {broken > 0 && <Light x={-140} y={10} r={95} colour={FIRE} hot />}
          </Sprite>
          {burning &&
            RING.map(({ x, y, near, piece, away }) => (
              <Hit key={piece} x={x} y={y} at={impact + away * SPREAD} size={away ? near * 1.2 : 5} />
            ))}
        </div>
      </Vista>
    </StageFrame>
  );
}
