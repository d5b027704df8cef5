// Several battles side by side on the projector: who is where, and then every shot at once.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { teamStyle } from "../../shared/art/colour";
import { EmblemShape } from "../../shared/art/Emblem";
import { FlatDie } from "../../shared/art/FlatDie";
import type { Point } from "../../shared/art/geometry";
import { battle, dice, explosion } from "../../shared/art/sound";
import { Blast, Put, Volley } from "../../shared/art/stagecraft";
import { useTeams } from "../../shared/connection/seat";
import { useLive, useMarks, useScene, useSound } from "../../shared/theatre/timing";
import type { MeleeView, TeamInfo, Warship } from "../../shared/wire";
import { Craft, groupBy, hullOf } from "./ships";

const [HEIGHT, GAP, TITLE] = [800, 16, 58];
const LARGEST_CELL = 190;
/** Seconds from the guns firing, once the dice have settled, to the shots landing. */
const FLIGHT = 0.8;

export interface Battlefield {
  title: string;
  ships: Warship[];
  /** These teams' rows are lit, and the rest dimmed. */
  winners?: string[];
  /** Stamped on its corner: what each winner gets. */
  prize?: string;
}

interface Box extends Point {
  width: number;
  height: number;
}

interface Berth extends Point {
  size: number;
  turn: number;
}

function boxes(count: number, across: number): Box[] {
  const rows = count <= 4 ? 1 : count <= 10 ? 2 : 3;
  const columns = Math.ceil(count / rows);
  const [width, height] = [Math.min(1000, across / columns), HEIGHT / rows];
  return Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = (width * -inRow) / 2 + (at % columns) * width;
    return { x: x + GAP / 2, y: row * height - HEIGHT / 2 + GAP / 2, width: width - GAP, height: height - GAP };
  });
}

/** Each team gets a band across the box, and its ships are as large as will fit. */
function layOut({ x, y, width, height }: Box, ships: Warship[]) {
  const sides = groupBy(ships, ({ team }) => team);
  const margin = Math.min(84, width / 5);
  const rowsAt = (size: number, count: number) => Math.ceil(count / Math.floor((width - margin) / size));
  const depth = (size: number) => sides.reduce((rows, [, own]) => rows + rowsAt(size, own.length), 0) * size * 1.15;
  let size = Math.min(LARGEST_CELL, width - margin);
  while (depth(size) > height - TITLE - sides.length * 6) size *= 0.95;
  const slack = (height - TITLE - depth(size)) / Math.max(1, sides.length);
  const berths = new Map<number, Berth>();
  let top = y + TITLE;
  const bands = sides.map(([team, own], side) => {
    const rows = rowsAt(size, own.length);
    const columns = Math.ceil(own.length / rows);
    const band = { team, own, margin, x, y: top, width, height: rows * size * 1.15 + slack };
    own.forEach(({ id }, at) => {
      const across = (at % columns) - (columns - 1) / 2;
      const down = (Math.floor(at / columns) + 0.46) * size * 1.15 + slack / 2;
      const turn = side < (sides.length - 1) / 2 ? 180 : 0;
      berths.set(id, { x: x + (width + margin) / 2 + across * size - 4, y: top + down, size, turn });
    });
    top += band.height;
    return band;
  });
  return { bands, berths };
}

function Prize({ box: { x, y, width }, words }: { box: Box; words: string }) {
  return (
    <Put x={x + width - 40} y={y + 24} scale={0.9} turn={10} move="stamp">
      <circle class="fleet-prize" r="50" />
      <text class="fleet-prize-figure" y="16" font-size="46">
        {words}
      </text>
    </Put>
  );
}

function Band({ band, look }: { band: ReturnType<typeof layOut>["bands"][number]; look: string }) {
  const team = useTeams()(band.team);
  const { x, y, width, height, margin } = band;
  const size = Math.min(margin * 0.55, height * 0.4);
  return (
    <g class={`fleet-band ${look}`} style={teamStyle(team)}>
      <rect x={x + 5} y={y + 2} width={width - 10} height={height - 7} rx="12" />
      <EmblemShape emblem={team.emblem} x={x + margin * 0.55} y={y + height / 2 - size * 0.55} size={size} />
      <text x={x + margin * 0.55} y={y + height / 2 + size * 0.9} font-size={size * 1.05}>
        {hullOf(band.own)}
      </text>
    </g>
  );
}

interface VesselProps {
  ship: Warship;
  berth: Berth;
  /** Its roll in this volley. */
  face?: number;
  harm: number;
  fled: boolean;
}

function Vessel({ ship, berth, face, harm, fled }: VesselProps) {
  const team = useTeams()(ship.team);
  const live = useLive();
  const transform = `translate(${berth.x}px, ${berth.y}px) scale(${berth.size / 112})`;
  const pip = Math.min(20, 96 / ship.full);
  return (
    <g class="fleet-vessel" style={{ ...teamStyle(team), transform }}>
      <g opacity={ship.hull ? 1 : 0.22}>
        <Craft ship={ship} turn={berth.turn} burning={ship.hull > 0} />
      </g>
      {ship.hull ? (
        Array.from({ length: ship.full }, (_, at) => (
          <rect
            key={at}
            class={at < ship.hull ? "fleet-pip" : "fleet-pip lost"}
            x={(at - ship.full / 2) * pip + 2}
            y="53"
            width={pip - 4}
            height="10"
          />
        ))
      ) : (
        <path
          class={fled ? "fleet-white-flag pop" : "fleet-cross"}
          d={fled ? "M-18 36V-32H28L18-15 28 2H-18" : "M-28-28 28 28M28-28-28 28"}
        />
      )}
      {harm > 0 && ship.hull > 0 && (
        <Put x={-30} y={24} move="stamp">
          <circle class="fleet-harm" r="25" />
          <text class="fleet-harm-figure" y="11" font-size="32">
            {`−${harm}`}
          </text>
        </Put>
      )}
      {harm > 0 && live && (
        <Put scale={ship.hull ? 0.5 : 1.1}>
          <Blast />
        </Put>
      )}
      {face && (
        <Put x={36} y={-36} scale={0.85} move="fleet-roll">
          <FlatDie value={face} />
        </Put>
      )}
    </g>
  );
}

/** How wide a picture `HEIGHT` tall must be to fill the element. */
function useWidth() {
  const picture = useRef<SVGSVGElement>(null);
  const [across, setAcross] = useState(HEIGHT * 2);
  useLayoutEffect(() => {
    const element = picture.current as SVGSVGElement;
    const measure = () => setAcross((HEIGHT * element.clientWidth) / element.clientHeight || HEIGHT * 2);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { picture, across };
}

interface Props {
  fields: Battlefield[];
  melee: MeleeView;
}

/** Fills its parent. A ship of a field that is not in the melee has retreated, and flies a white flag. */
export function Battlefields({ fields, melee }: Props) {
  const { picture, across } = useWidth();
  const teamOf = useTeams();
  const { count, suspense = 0 } = useScene();
  const fires = Math.max(0, suspense - FLIGHT);
  const { shots, before, ships } = melee;
  const marks = useMarks(count, [fires, suspense], useLive() && shots.length > 0);
  const landed = marks === 2;
  const volley = shots.length > 0 && count;
  useSound(volley, dice);
  useSound(volley, () => [...battle(), ...(ships.some(({ hull }) => !hull) ? explosion(FLIGHT) : [])], fires);

  const hullBefore = new Map(ships.map(({ id, hull }, at) => [id, before[at] ?? hull]));
  const asShown = (ship: Warship) =>
    landed && hullBefore.has(ship.id) ? ship : { ...ship, hull: hullBefore.get(ship.id) ?? 0 };
  const laid = boxes(fields.length, across).map((box, at) => {
    const field = fields[at] as Battlefield;
    return { box, field, ...layOut(box, field.ships.map(asShown)) };
  });
  const berths = new Map(laid.flatMap((one) => [...one.berths]));
  const shown = fields.flatMap((field) => field.ships.map(asShown)).sort((one, other) => one.id - other.id);
  return (
    <svg ref={picture} class="tableau" viewBox={`${-across / 2} ${-HEIGHT / 2} ${across} ${HEIGHT}`} aria-hidden="true">
      {laid.map(({ box, field: { title, winners, prize }, bands }, at) => (
        <g key={at}>
          <rect class={winners?.length ? "fleet-field won" : "fleet-field"} {...box} rx="18" />
          <text
            class="fleet-title"
            x={box.x + box.width / 2}
            y={box.y + 42}
            font-size={Math.min(38, (box.width * 1.25) / title.length)}
          >
            {title}
          </text>
          {bands.map((band) => (
            <Band key={band.team} band={band} look={!winners ? "" : winners.includes(band.team) ? "won" : "beaten"} />
          ))}
          {prize && !!winners?.length && <Prize box={box} words={prize} />}
        </g>
      ))}
      {marks > 0 &&
        shots.map(({ ship, target, damage }) => {
          const [from, to] = [berths.get(ship), berths.get(target)];
          const team = teamOf(ships.find(({ id }) => id === ship)?.team) as TeamInfo;
          if (!from || !to) return null;
          return (
            <g key={`${count} ${ship}`} style={teamStyle(team)}>
              {landed && damage > 0 && <path class="fleet-trace" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />}
              {!landed && (
                <Volley
                  from={from}
                  to={{ x: to.x + (damage ? 0 : to.size * 0.6), y: to.y }}
                  colour="var(--team-text)"
                  delay={0.2}
                />
              )}
            </g>
          );
        })}
      <g>
        {shown.map((ship) => (
          <Vessel
            key={ship.id}
            ship={ship}
            berth={berths.get(ship.id) as Berth}
            face={shots.find((shot) => shot.ship === ship.id)?.face}
            fled={!hullBefore.has(ship.id)}
            harm={(hullBefore.get(ship.id) ?? 0) - ship.hull}
          />
        ))}
      </g>
    </svg>
  );
}
