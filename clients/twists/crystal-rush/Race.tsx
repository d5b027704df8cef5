// The projector's picture of the rush: the planet on the left, a lane for each team, and the line that means safety.
import { teamStyle } from "../../shared/art/colour";
import { EmblemShape } from "../../shared/art/Emblem";
import { FlatDie } from "../../shared/art/FlatDie";
import { Lettering, worded } from "../../shared/art/Lettering";
import { Blast, Put } from "../../shared/art/stagecraft";
import { usePlaying, useTeams } from "../../shared/connection/seat";
import type { ConvoyView, Freighter, RushView, TeamInfo } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Crystal, Debris, DoomedPlanet, FreighterShape } from "./art";

const PLANET = { x: -560, y: 55 };
const [ORBIT, FIRST_CELL, LINE, SCORE] = [-245, -175, 400, 560];
/** The room above the lanes for the gauge. */
const HEADROOM = 130;
/** How far the rings round the planet bulge. */
const BOW = 20;
const GAUGE = { x: -770, width: 1540, height: 26 };

/** Before the blast, as its wave runs out, and once it has passed. */
export type Moment = "before" | "bursting" | "after";

interface Flotilla {
  /** The tick it launched on, which stays the same as it flies. */
  id: number;
  /** Ticks flown; -1 in orbit. */
  flown: number;
  ships: Freighter[];
}

function flotillas({ ships }: ConvoyView, { tick, speed, ticks_to_safety }: RushView, recalled: boolean): Flotilla[] {
  const found = new Map<number, Flotilla>();
  for (const ship of [...ships].sort((one, other) => (one.distance ?? 0) - (other.distance ?? 0))) {
    const ticks = ship.launched ? (ship.distance ?? 0) / speed : -1;
    const flown = recalled ? ticks_to_safety : Math.min(ticks, ticks_to_safety);
    const flotilla = found.get(flown) ?? { id: ticks < 0 ? -1 : tick - ticks, flown, ships: [] };
    flotilla.ships.push(ship);
    found.set(flown, flotilla);
  }
  return [...found.values()];
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const cellWidth = (view: RushView) => (LINE - FIRST_CELL) / view.ticks_to_safety;

function Pressure({ view: { gauge, dice }, y }: { view: RushView; y: number }) {
  const teams = usePlaying();
  const unit = GAUGE.width / gauge.most;
  const across = (amount: number) => Math.min(amount, gauge.most) * unit;
  const isExact = dice.length > 0 || gauge.guess === sum(gauge.pool);
  const { guess, least, most } = gauge;
  return (
    <g transform={`translate(${GAUGE.x} ${y})`}>
      <pattern id="rush-stripes" width="28" height="28" patternUnits="userSpaceOnUse" patternTransform="rotate(35)">
        <rect width="28" height="28" fill="#ff7a2e" />
        <rect width="13" height="28" fill="#a3200c" />
      </pattern>
      <rect class="rush-gauge" width={GAUGE.width} height={GAUGE.height} y="38" />
      <rect class="rush-guess" fill="url(#rush-stripes)" width={across(gauge.guess)} height={GAUGE.height} y="38" />
      {gauge.pool.map((total, at) => (
        <rect
          key={at}
          class="rush-pooled fade-in"
          style={teamStyle(teams[at] as TeamInfo)}
          x={across(sum(gauge.pool.slice(0, at)))}
          y="38"
          width={total * unit}
          height={GAUGE.height}
        />
      ))}
      <rect
        class="rush-limit"
        x={across(gauge.least) - 8}
        y="32"
        width={across(gauge.most - gauge.least) + 12}
        height="38"
      />
      <text class="rush-start" y="24" font-size="36">
        {isExact
          ? tr("Pressure: {pressure}", { pressure: guess })
          : tr("Pressure: about {pressure}", { pressure: guess })}
      </text>
      <text class="rush-end rush-danger" x={GAUGE.width} y="24" font-size="36">
        {least === most
          ? tr("Explodes at {pressure}", { pressure: most })
          : tr("Explodes at {least} to {most}", { least, most })}
      </text>
    </g>
  );
}

function Track({ view, top, bottom }: { view: RushView; top: number; bottom: number }) {
  const cell = cellWidth(view);
  const edge = `M${LINE} ${top}Q${LINE + BOW * 2} ${(top + bottom) / 2} ${LINE} ${bottom}`;
  return (
    <g>
      <linearGradient id="rush-ring">
        <stop stop-color="#ff4a14" stop-opacity="0.05" />
        <stop offset="1" stop-color="#ff8a2e" stop-opacity="0.5" />
      </linearGradient>
      <path class="rush-haven" d={`${edge}H${SCORE - 15}V${top}Z`} />
      {Array.from({ length: view.ticks_to_safety }, (_, flown) => (
        <g key={flown} transform={`translate(${FIRST_CELL + flown * cell} ${top})`}>
          <path
            d={`M0 0Q${BOW * 2} ${(bottom - top) / 2} 0 ${bottom - top}h${cell}q${BOW * 2} ${(top - bottom) / 2} 0 ${top - bottom}Z`}
            fill="url(#rush-ring)"
            opacity={1 - (flown / view.ticks_to_safety) * 0.7}
          />
          <text class="rush-faint" x={cell / 2} y="-12" font-size="30">
            {view.ticks_to_safety - flown}
          </text>
        </g>
      ))}
      <path class="rush-line" d={edge} />
      <Lettering
        look="rush-good"
        wording={worded(tr("SAFE", { meaning: "where ships are out of danger" }), (SCORE - LINE) / 32)}
        x={(LINE + SCORE - 15) / 2}
        y={top - 23}
        size={32}
      />
    </g>
  );
}

interface LaneProps {
  view: RushView;
  convoy: ConvoyView;
  y: number;
  height: number;
  moment: Moment;
  /** Its hand's total, while that lies on the table. */
  hand?: number;
  digging: boolean;
  recalled: boolean;
}

function Ships({
  view,
  flotilla,
  size,
  moment,
}: Pick<LaneProps, "view" | "moment"> & { flotilla: Flotilla; size: number }) {
  const { flown, ships } = flotilla;
  const isSafe = flown === view.ticks_to_safety;
  const x = flown < 0 ? ORBIT : isSafe ? (LINE + SCORE) / 2 : FIRST_CELL + (flown + 0.5) * cellWidth(view);
  const isHit = !isSafe && moment !== "before";
  const lost = sum(ships.map((ship) => ship.lost ?? 0));
  return (
    <g class="rush-flight" style={{ transform: `translateX(${x}px)` }}>
      <g transform={`scale(${size})`}>
        <g
          opacity={isHit && moment === "after" ? 0.3 : 1}
          transform={isHit && moment === "after" ? "rotate(24)" : undefined}
        >
          <FreighterShape
            large={ships.some((ship) => ship.size === "large")}
            burning={flown >= 0 && !isSafe && !isHit}
          />
        </g>
        {isHit && moment === "after" ? (
          <text class="rush-danger rush-outlined stamp" y="12" font-size="38">
            {`−${lost}`}
          </text>
        ) : (
          <text class="rush-outlined" y="52" font-size="30">
            {`×${ships.length}`}
          </text>
        )}
        {isHit && moment === "bursting" && <Blast delay={0.9 + flown * 0.14} />}
      </g>
    </g>
  );
}

/** What the room should know of a lane, written across it. */
function remarkOn({ view, convoy, hand, digging }: LaneProps): { words: string; look: string } | undefined {
  if (hand !== undefined) return { words: tr("Cards: {total}", { total: hand }), look: "pop" };
  if (!digging || convoy.ships.every(({ launched }) => launched)) return undefined;
  if (view.gauge.pool.length) return { words: tr("STILL DIGGING!"), look: "rush-alarm throb" };
  return convoy.autopilot ? { words: tr("Autopilot"), look: "pop" } : undefined;
}

function Lane(lane: LaneProps) {
  const { view, convoy, y, height, moment, digging, recalled } = lane;
  const team = useTeams()(convoy.team);
  const groups = flotillas(convoy, view, recalled);
  const size = Math.min(1.1, height / 115, cellWidth(view) / 92);
  const isDown = digging && groups.some(({ flown }) => flown < 0);
  const remark = remarkOn(lane);
  const words = Math.min(1, height / 112);
  const crystals = moment === "bursting" ? sum(convoy.ships.map(({ cargo = 0 }) => cargo)) : convoy.crystals;
  return (
    <g style={teamStyle(team)} transform={`translate(0 ${y})`}>
      <path class="rush-lane" d={`M${FIRST_CELL} 0H${LINE}`} />
      {isDown && view.gauge.pool.length > 0 && (
        <circle class="rush-peril throb" cx={ORBIT} r={Math.min(66, height / 2)} />
      )}
      {isDown && <path class="rush-beam" d={`M${PLANET.x + 130} ${(PLANET.y - y) * 0.55}L${ORBIT - 40} 0`} />}
      <g transform={`translate(0 ${-10 * size})`}>
        {groups.map((flotilla) => (
          <Ships key={flotilla.id} {...{ view, flotilla, size, moment }} />
        ))}
      </g>
      {remark && groups.every(({ flown }) => flown < 1) && (
        <text class={`rush-outlined ${remark.look}`} x="165" y={14 * words} font-size={44 * words}>
          {remark.words}
        </text>
      )}
      <g class="rush-team" transform={`translate(${SCORE} 0) scale(${words})`}>
        <EmblemShape emblem={team.emblem} x={18} y={-27} size={32} />
        <Lettering
          look="rush-start"
          wording={worded(team.name, ((790 - SCORE) / words - 44) / 36)}
          x={44}
          y={-28}
          size={36}
        />
        <Put x={18} y={22}>
          <Crystal />
        </Put>
        <text class="rush-start rush-figure" x="44" y="42" font-size="54">
          {crystals}
        </text>
      </g>
    </g>
  );
}

function Ruins({ view, moment }: { view: RushView; moment: Moment }) {
  return (
    <>
      <Debris bursting={moment === "bursting"} reach={LINE - PLANET.x} />
      {moment === "after" &&
        view.dice.map((value, at) => (
          <Put
            key={at}
            x={((at % 3) - 1) * 84}
            y={Math.floor(at / 3) * 84 - 84}
            scale={1.9}
            move="pop"
            delay={at * 0.1}
          >
            <FlatDie value={value} />
          </Put>
        ))}
      {moment === "after" && (
        <text class="rush-danger rush-outlined" y="105" font-size="52">
          {tr("Blast {strength}", { strength: view.blast })}
        </text>
      )}
    </>
  );
}

export function Race({ view, step, moment }: { view: RushView; step: string; moment: Moment }) {
  // A squarer screen has room for deeper lanes.
  const bottom = matchMedia("(max-aspect-ratio: 3/2)").matches ? 500 : 400;
  const top = HEADROOM - bottom;
  const height = (bottom - top) / view.convoys.length;
  const strain = Math.min(1, view.gauge.guess / view.gauge.least);
  const digging = ["digging", "pooled", "cracking"].includes(step);
  const recalled = step === "recalled";
  return (
    <svg class="tableau" viewBox={`-800 ${-bottom} 1600 ${bottom * 2}`} aria-hidden="true">
      <Track {...{ view, top, bottom }} />
      <Put {...PLANET}>
        {moment === "before" ? (
          <g class={strain > 0.65 && !recalled ? "rush-shudder" : undefined}>
            <DoomedPlanet strain={strain} />
            {view.tick > 0 && (
              <text key={view.tick} class="rush-tick stamp" y="26" font-size="74">
                {tr("Tick {tick}", { tick: view.tick })}
              </text>
            )}
          </g>
        ) : (
          <Ruins view={view} moment={moment} />
        )}
      </Put>
      <Pressure view={view} y={8 - bottom} />
      {view.convoys.map((convoy, at) => (
        <Lane
          key={convoy.team}
          {...{ view, convoy, height, moment, digging, recalled }}
          y={top + (at + 0.5) * height}
          hand={step === "pooled" ? view.gauge.pool[at] : undefined}
        />
      ))}
    </svg>
  );
}
