import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { teamStyle } from "./colour";
import { EmblemShape } from "./Emblem";
import { Flight, Ship } from "./Flight";
import {
  along,
  arc,
  distance,
  type Ellipse,
  type Geometry,
  type Point,
  pathOf,
  routeBetween,
  TURN,
  translate,
} from "./geometry";
import { LETTERING_FONT, Lettering } from "./Lettering";
import { chart, LABEL_LEAD, LABEL_TAIL, type Label } from "./labels";
import "./StarMap.css";
import type { PlanetInfo, TeamInfo } from "../wire";
import { tr } from "../words";
import { Station } from "./Station";
import { Glow } from "./stagecraft";
import { planetTexture } from "./texture";

const SMALLEST_LEGIBLE_PIXELS = 10;
const TERRITORY = { 30: 0.6, 42: 0.27, 70: 0.08, 100: 0 };
const WELL = { 55: 0, 85: 0.07, 100: 0.24 };

export interface StarMapProps {
  teams: readonly TeamInfo[];
  planets: readonly PlanetInfo[];
  owners: readonly string[];
  accelerator?: boolean;
  stationOpen?: boolean;
  /** A fight or an order: the source's fleet flies to the target. */
  route?: { source: number; target: number } | null;
  /** Names are drawn wherever they would be legible, unless this is false. */
  names?: boolean;
  /** These planets stay bright and the rest are dimmed. */
  spotlight?: readonly number[] | null;
  selected?: readonly number[];
  onTap?: (planet: number) => void;
  canTap?: (planet: number) => boolean;
  /** Room to keep free of names in both top corners, in the map's units. */
  corner?: Point;
  /** A convoy goes round the accelerator. */
  traffic?: boolean;
  /** SVG drawn in place of the Station, centred on (0, 0). */
  station?: ComponentChildren;
  /** SVG drawn over the map. It finds the planets with `useGeometry`. */
  children?: ComponentChildren;
}

const GeometryContext = createContext<Geometry>(undefined as never);

export const useGeometry = (): Geometry => useContext(GeometryContext);

/** `letters` are those that will be measured, since each alphabet's font is fetched by itself. */
function useFrame(letters: string) {
  const frame = useRef<HTMLDivElement>(null);
  const [[across, down], setPixels] = useState([0, 0] as [number, number]);
  const [fontLoaded, setFontLoaded] = useState(false);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = () => setPixels([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    document.fonts.load(LETTERING_FONT, letters).then(
      () => setFontLoaded(true),
      () => {},
    );
    return () => observer.disconnect();
  }, []);
  return { frame, across, down, fontLoaded };
}

/** Each empire is a cloud of its own light. */
function Territory({ geometry: { planets }, holders }: { geometry: Geometry; holders: readonly TeamInfo[] }) {
  return (
    <g class="map-territory">
      {planets.map((planet, id) => (
        <g key={id} transform={translate(planet)}>
          <Glow colour={(holders[id] as TeamInfo).colour} r={planet.r * 3} fade={TERRITORY} />
        </g>
      ))}
    </g>
  );
}

function Accelerator({
  geometry,
  planets,
  standing,
}: {
  geometry: Geometry;
  planets: readonly PlanetInfo[];
  standing: boolean;
}) {
  const { accelerator } = geometry;
  if (!standing) {
    const pieces = Array.from({ length: 11 }, (_, piece) => {
      const angle = (piece * TURN) / 11;
      const { x, y } = along(accelerator, angle + 0.15);
      const d = pathOf(arc(accelerator, angle, angle + 0.2 + (piece % 3) * 0.09));
      return <path key={piece} d={d} transform={`rotate(${((piece * 37) % 50) - 25} ${x} ${y})`} />;
    });
    return <g class="map-accelerator down">{pieces}</g>;
  }
  const ports = geometry.planets
    .filter((_, id) => planets[id]?.port)
    .map((port) => [port, along(accelerator, port.angle)] as const);
  const d = [arc(accelerator, 0, TURN), ...ports].map(pathOf).join("");
  return (
    <g class="map-accelerator">
      <g transform={`scale(1 ${accelerator.ry / accelerator.rx})`}>
        <Glow colour="var(--beam)" r={accelerator.rx} fade={WELL} />
      </g>
      {[30, 13].map((width) => (
        <path key={width} class="map-glow" d={d} stroke-width={width} />
      ))}
      <path d={d} />
      {ports.map(([, gate], at) => (
        <g key={at} transform={translate(gate)}>
          <Glow colour="var(--beam)" r={52} />
          <circle class="map-gate" r="10" />
        </g>
      ))}
    </g>
  );
}

function Flag({ label: { x, y, width, height, size, wording }, emblem }: { label: Label; emblem: string }) {
  const left = x - width / 2;
  return (
    <g class="map-label">
      <rect x={left} y={y - height / 2} width={width} height={height} rx={height / 2} />
      <EmblemShape emblem={emblem} x={left + size * 0.74} y={y} size={size * 0.85} />
      <Lettering wording={wording} x={x + ((LABEL_LEAD - LABEL_TAIL) * size) / 2} y={y} size={size} />
    </g>
  );
}

function Route({ geometry, source, target }: { geometry: Geometry; source: number; target: number }) {
  const route = routeBetween(geometry, source, target);
  const victim = geometry.planets[target];
  if (!victim) return null;
  const ends = [geometry.planets[source], victim];
  const lane = pathOf(route.filter((point) => ends.every((end) => end && distance(point, end) > end.r)));
  const seconds = Math.abs(source - target) % (geometry.planets.length - 2) === 1 ? 1.8 : 3;
  return (
    <>
      <path class="map-lane" d={lane} />
      <path class="map-route" d={lane} />
      <g transform={translate(victim)}>
        <circle class="map-sights" r={victim.r * 1.36} pathLength="16" />
      </g>
      {[0, 1, 2].map((ship) => (
        <Flight key={ship} route={route} seconds={seconds} delay={ship * 0.3} times={Infinity}>
          <g transform="scale(1.3)">
            <Ship />
          </g>
        </Flight>
      ))}
    </>
  );
}

/** It turns on an arm, squashed to the accelerator's shape, so that the browser moves it with no script and no paint. */
function Convoy({ orbit: { rx, ry }, unit }: { orbit: Ellipse; unit: number }) {
  return (
    <div class="map-convoy" style={{ fontSize: `${unit * 100}px`, transform: `scale(${rx / ry}, 1)` }}>
      <div style={{ top: `${-ry / 100 - 0.4}em`, transformOrigin: `50% ${ry / 100 + 0.4}em` }}>
        <svg viewBox="-100 -40 200 80" aria-hidden="true">
          <Glow colour="var(--beam)" r={40} />
          <g transform="scale(0.6) translate(-70 6) rotate(-10)">
            <Ship />
          </g>
          <g transform="scale(0.8)">
            <Ship />
          </g>
        </svg>
      </div>
    </div>
  );
}

/** Fills its parent, or is square where the parent has no height. */
export function StarMap(props: StarMapProps) {
  const { teams, planets, owners, accelerator = true, stationOpen = true, route, names = true, corner, onTap } = props;
  const planetNames = planets.map(({ name }) => name);
  const { frame, across, down, fontLoaded } = useFrame(planetNames.join(""));
  const unit = Math.min(across, down) / 1000;
  const layout = useMemo(() => {
    if (!unit) return null;
    const smallest = names ? SMALLEST_LEGIBLE_PIXELS / unit : 1000;
    const ports = planets.map(({ port }) => !!port);
    return chart({ width: across / unit, height: down / unit, names: planetNames, ports, smallest, corner });
  }, [across, down, fontLoaded, names, planetNames.join("\n"), corner?.x, corner?.y]);
  if (!layout) return <div class="star-map" ref={frame} />;

  const { geometry, labels } = layout;
  const { width, height } = geometry;
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const teamOf = (id: string | undefined) => teams.find((team) => team.id === id) ?? (teams[0] as TeamInfo);
  const holders = planets.map((_, id) => teamOf(owners[id]));

  const worlds = geometry.planets.map(({ x, y, r }, id) => {
    const { name, home } = planets[id] as PlanetInfo;
    const holder = holders[id] as TeamInfo;
    const label = labels[id];
    const tap = onTap && props.canTap?.(id) !== false ? () => onTap(id) : undefined;
    const dim = props.spotlight ? !props.spotlight.includes(id) : holder.resting || (onTap && !tap);
    const press = ({ key }: KeyboardEvent) => key === "Enter" && tap?.();
    const role = tap
      ? ({ role: "button", tabindex: 0, onClick: tap, onKeyDown: press } as const)
      : ({ role: "img" } as const);
    return (
      <g
        key={id}
        class={dim ? "map-planet dim" : "map-planet"}
        style={teamStyle(holder)}
        aria-label={
          holder.resting
            ? tr("{planet}, held by {team}, who are resting", { planet: name, team: holder.name })
            : tr("{planet}, held by {team}", { planet: name, team: holder.name })
        }
        {...role}
      >
        {tap && <circle cx={x} cy={y} r={r * 1.4} fill="transparent" />}
        {label && <path class="map-pole" d={pathOf([{ x, y }, label])} />}
        {props.selected?.includes(id) && <circle class="map-selected" cx={x} cy={y} r={r * 1.26} />}
        <circle class="map-orbit" cx={x} cy={y} r={r} />
        <image
          href={planetTexture(name, teamOf(home).colour)}
          x={x - r * 0.96}
          y={y - r * 0.96}
          width={r * 1.92}
          height={r * 1.92}
        />
        {label ? (
          <Flag label={label} emblem={holder.emblem} />
        ) : (
          <g class="map-badge">
            <circle cx={x} cy={y} r={r * 0.58} />
            <EmblemShape emblem={holder.emblem} x={x} y={y} size={r * 0.85} />
          </g>
        )}
      </g>
    );
  });

  return (
    <div class="star-map" ref={frame}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: each planet inside is named, and a title would show as a tooltip */}
      <svg viewBox={viewBox}>
        <Territory geometry={geometry} holders={holders} />
        <ellipse class="map-ring" {...geometry.ring} />
        <Accelerator geometry={geometry} planets={planets} standing={accelerator} />
        {!props.station && (
          <g transform={`scale(${Math.min(1, geometry.accelerator.rx / 200)})`}>
            <g transform={labels.length ? "scale(1.25)" : undefined}>
              <Station open={stationOpen} />
            </g>
            {labels.length > 0 && (
              <text class="map-caption" y="128">
                {stationOpen ? tr("Station open") : tr("Station shut")}
              </text>
            )}
          </g>
        )}
        {worlds}
      </svg>
      {props.traffic && accelerator && !route && <Convoy orbit={geometry.accelerator} unit={unit} />}
      {/* What moves has a layer of its own, so that the planets are not painted again on every frame. */}
      <svg class="map-action" viewBox={viewBox} aria-hidden="true">
        {props.station}
        {route && (
          <g style={teamStyle(teamOf(owners[route.source]))}>
            <Route geometry={geometry} source={route.source} target={route.target} />
          </g>
        )}
        <GeometryContext.Provider value={geometry}>{props.children}</GeometryContext.Provider>
      </svg>
    </div>
  );
}
