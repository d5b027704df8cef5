// Fleets and shipyards on the star map, and the fleets' flights.
import { teamStyle } from "../../shared/art/colour";
import { Flight } from "../../shared/art/Flight";
import { between, type Disc, type Geometry, type Point, routeBetween, translate } from "../../shared/art/geometry";
import { useGeometry } from "../../shared/art/StarMap";
import { Blast, Put } from "../../shared/art/stagecraft";
import { useSection, useTeams } from "../../shared/connection/seat";
import { useLive, useScene } from "../../shared/theatre/timing";
import type { Voyage, Warship } from "../../shared/wire";
import { groupBy, Hull } from "../fleets/ships";

const FLIGHT_SECONDS = 2.6;
/** The radius of a planet on a map of five teams, which the marks are drawn to suit. */
const USUAL_RADIUS = 40;

const MARK_SPACING = 54;
/** The share of the way from a planet to the centre that its marks may take up, short of the Station and its name. */
const MOORING = 0.45;

/** A mark for each kind of ship, in a line towards the Station. Where rivals meet, one for each team. */
function Fleet({ planet, ships, delay }: { planet: Disc; ships: Warship[]; delay?: number }) {
  const teamOf = useTeams();
  const biggestFirst = [...ships].sort((one, other) => other.full - one.full);
  const sides = groupBy(biggestFirst, ({ team }) => team);
  const marks = sides.length > 1 ? sides : groupBy(biggestFirst, ({ kind }) => kind);
  const away = Math.hypot(planet.x, planet.y);
  const scale = Math.min(planet.r / USUAL_RADIUS, (away * MOORING - planet.r) / (marks.length * MARK_SPACING));
  const berth = (at: number) => between(planet, { x: 0, y: 0 }, (planet.r + (at + 0.55) * MARK_SPACING * scale) / away);
  // A count hangs off its mark's lower right, so whatever lies that way is drawn first.
  const painted = planet.x + planet.y < 0 ? [...marks.entries()].reverse() : [...marks.entries()];
  return (
    <>
      {painted.map(([at, [key, alike]]) => (
        <g key={key} style={teamStyle(teamOf(alike[0].team))}>
          <Put {...berth(at)} scale={scale} move={delay ? "pop" : undefined} delay={delay}>
            <circle class="navy-mark" r="26" />
            <Put scale={0.44}>
              <Hull kind={alike[0].kind} />
            </Put>
            {alike.length > 1 && (
              <text class="navy-count" x="26" y="25">
                {alike.length}
              </text>
            )}
          </Put>
        </g>
      ))}
    </>
  );
}

function routeOf(geometry: Geometry, course: number[]): Point[] {
  const hops = course.slice(1).map((to, at) => routeBetween(geometry, course[at] as number, to));
  return hops.flatMap((hop, at) => (at ? hop.slice(1) : hop));
}

function Flights({ voyages }: { voyages: Voyage[] }) {
  const geometry = useGeometry();
  const teamOf = useTeams();
  return (
    <>
      {groupBy(voyages, ({ team, course }) => `${team} ${course}`).map(([key, convoy]) => (
        <g key={key} style={teamStyle(teamOf(convoy[0].team))}>
          {convoy.map(({ kind, course }, at) => (
            <Flight
              key={at}
              route={routeOf(geometry, course)}
              seconds={FLIGHT_SECONDS - 0.6}
              delay={(at * 0.6) / convoy.length}
            >
              <Put turn={90} scale={0.65}>
                <Hull kind={kind} />
              </Put>
            </Flight>
          ))}
        </g>
      ))}
    </>
  );
}

export function MapLayer() {
  const { planets } = useGeometry();
  const { ships = [], yards = [] } = useSection("navy") ?? {};
  const { voyages = [], planets: attacked = [], sieges = [] } = useSection("front") ?? {};
  const { count } = useScene();
  const live = useLive();
  const arrivals = live ? voyages.map(({ course }) => course[course.length - 1]) : [];
  const at = (planet: number) => planets[planet] as Disc;
  return (
    <>
      {yards.map(({ planet, points }) => (
        <Put key={planet} {...at(planet)} scale={at(planet).r / USUAL_RADIUS}>
          <path class="navy-yard" d="M-20 16V-6L-7-14V-6L6-14V-6H11V-22H20V16Z" />
          {!!points && (
            <text class="navy-count navy-points" x="31" y="-8">
              {points}
            </text>
          )}
        </Put>
      ))}
      {attacked.map((planet) => (
        <g key={planet} transform={translate(at(planet))}>
          <circle class="map-sights" r={at(planet).r * 1.2} pathLength="16" />
        </g>
      ))}
      {groupBy(ships, ({ place }) => place).map(([place, here]) => (
        <Fleet
          key={place}
          planet={at(place)}
          ships={here}
          delay={arrivals.includes(place) ? FLIGHT_SECONDS : undefined}
        />
      ))}
      {live && <Flights key={count} voyages={voyages} />}
      {live &&
        sieges.map(
          ({ planet, verdict }) =>
            verdict === "taken" && (
              <Put key={planet} {...at(planet)}>
                <Blast />
              </Put>
            ),
        )}
    </>
  );
}
