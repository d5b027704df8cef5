// What the room may know: public treaties as ribbons across the map, and the planets sold this turn.

import { useRef } from "preact/hooks";
import { teamStyle } from "../../shared/art/colour";
import { Emblem, EmblemShape } from "../../shared/art/Emblem";
import { between, type Disc, distance, type Point, pathOf } from "../../shared/art/geometry";
import { useGeometry } from "../../shared/art/StarMap";
import { tune } from "../../shared/art/sound";
import { Put } from "../../shared/art/stagecraft";
import { useSection, useTeams } from "../../shared/connection/seat";
import { useSound, useTimeline } from "../../shared/theatre/timing";
import type { TeamInfo } from "../../shared/wire";
import { tr } from "../../shared/words";
import { treatyKey } from "./pieces";

const CENTRE = { x: 0, y: 0 };
const STEPS = 24;
/** How near the middle a ribbon may come, as a share of the way out to the planets. The Station needs the rest. */
const INNERMOST = 0.58;

/** A team's planet nearest the middle of its empire. */
function capital(planets: Disc[]): Disc | undefined {
  const spread = (one: Disc) => planets.reduce((sum, other) => sum + distance(one, other), 0);
  return [...planets].sort((one, other) => spread(one) - spread(other))[0];
}

function Ribbon({ teams, lane }: { teams: TeamInfo[]; lane: number }) {
  const { planets, ring } = useGeometry();
  const owners = useSection("board")?.owners ?? [];
  const [from, to] = teams.map(({ id }) => capital(planets.filter((_, planet) => owners[planet] === id)));
  if (!from || !to) return null;
  const angle = ({ x, y }: Point) => Math.atan2(y / ring.ry, x / ring.rx);
  const turn = Math.atan2(Math.sin(angle(to) - angle(from)), Math.cos(angle(to) - angle(from)));
  const depth = 1 - INNERMOST - (lane % 3) * 0.1;
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const [at, out] = [angle(from) + (turn * step) / STEPS, 1 - depth * Math.sin((Math.PI * step) / STEPS) ** 0.8];
    return { x: Math.cos(at) * ring.rx * out, y: Math.sin(at) * ring.ry * out };
  });
  const halves = [points.slice(0, STEPS / 2 + 1), points.slice(STEPS / 2).reverse()];
  return (
    <g class="treaty-ribbon">
      {teams.map((team, side) => {
        const end = side ? to : from;
        const path = pathOf(halves[side]?.filter((point) => distance(point, end) > end.r) ?? []);
        return <path key={team.id} d={path} pathLength="1" style={teamStyle(team)} />;
      })}
      <Put {...points[STEPS / 2]} move="pop" delay={0.9}>
        <rect x="-46" y="-25" width="92" height="50" rx="25" />
        {teams.map((team, side) => (
          <g key={team.id} style={teamStyle(team)}>
            <EmblemShape emblem={team.emblem} x={side ? 19 : -19} size={31} />
          </g>
        ))}
      </Put>
    </g>
  );
}

/** How many deals the room has been told of, or 0 until there is one that this component has not already met. */
function useFreshDeal(): number {
  const announced = useSection("diplomacy")?.announced ?? 0;
  const met = useRef({ announced, fresh: 0 });
  if (announced !== met.current.announced) {
    met.current = { announced, fresh: announced > met.current.announced ? announced : 0 };
  }
  return met.current.fresh;
}

/** Stamped over the Station for a few seconds. */
function Handshake() {
  const [fresh, teamOf, latest = []] = [useFreshDeal(), useTeams(), useSection("diplomacy")?.latest];
  if (useTimeline(fresh, [5], fresh > 0)) return null;
  const word = tr("DEAL!", { meaning: "stamped on the map when two teams agree" });
  return (
    <Put key={fresh} move="vanish" delay={4}>
      <Put turn={-7} move="stamp">
        <g class="deal-stamp">
          <rect x="-270" y="-75" width="540" height="150" rx="24" />
          <text dy="0.36em" style={{ fontSize: Math.min(84, 420 / word.length) }}>
            {word}
          </text>
          {(latest.map(teamOf) as TeamInfo[]).map((team, side) => (
            <g key={team.id} style={teamStyle(team)}>
              <EmblemShape emblem={team.emblem} x={side ? 210 : -210} size={80} />
            </g>
          ))}
        </g>
      </Put>
    </Put>
  );
}

export function MapLayer() {
  const { treaties = [], sold = [] } = useSection("diplomacy") ?? {};
  const [{ planets }, teamOf] = [useGeometry(), useTeams()];
  return (
    <>
      {treaties.map((treaty, lane) => (
        <Ribbon key={treatyKey(treaty)} teams={treaty.teams.map(teamOf) as TeamInfo[]} lane={lane} />
      ))}
      {sold.map((id) => {
        const planet = planets[id] as Disc;
        const place = between(planet, CENTRE, (planet.r + 16) / distance(planet, CENTRE));
        return (
          <Put key={id} {...place} move="stamp">
            <g class="deal-stamp">
              <circle r="24" />
              <path d="M-12-6h24l-7-7M12 6h-24l7 7" />
            </g>
          </Put>
        );
      })}
      <Handshake />
    </>
  );
}

export function Status() {
  const { treaties = [] } = useSection("diplomacy") ?? {};
  const teamOf = useTeams();
  useSound(useFreshDeal(), () => tune([0, 4, 7, 12], 0.11));
  if (!treaties.length) return null;
  return (
    <p class="row wrap treaty-status">
      <span class="label">{tr("At peace")}</span>
      {treaties.map((treaty) => (
        <span key={treatyKey(treaty)} class="treaty-pair pop">
          {(treaty.teams.map(teamOf) as TeamInfo[]).map((team) => (
            <span key={team.id} style={teamStyle(team)} role="img" aria-label={team.name}>
              <Emblem emblem={team.emblem} />
            </span>
          ))}
        </span>
      ))}
    </p>
  );
}
