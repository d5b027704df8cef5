// The three kinds of starship. A scenario's own kinds are drawn as cruisers.
import "./fleets.css";
import { useId } from "preact/hooks";
import { teamStyle } from "../../shared/art/colour";
import { Icon } from "../../shared/art/Icon";
import { Globe } from "../../shared/art/stagecraft";
import { Light } from "../../shared/battle/Vista";
import { useSetting, useTeams } from "../../shared/connection/seat";
import type { ShipDesign, Warship } from "../../shared/wire";
import { rich, tr } from "../../shared/words";

export type Designs = Record<string, ShipDesign>;

const CRUISER = {
  hull: "M0-44 11-18 11 2 27 8 27-12 33-2 33 34 22 30 11 26 8 36H-8L-11 26-22 30-33 34V-2L-27-12V8L-11 2V-18Z",
  trim: "M0-26 5-12H-5ZM-4 4h8v20h-8Z",
};
const OUTLINES: Record<string, typeof CRUISER> = {
  fighter: { hull: "M0-38 12-6 33 18 33 32 9 22 0 30-9 22-33 32V18L-12-6Z", trim: "M0-16 5 3H-5Z" },
  dreadnought: {
    hull: "M-9-48H9L18-30 24-36 31-14 44 6V38L30 46 24 38 14 47H-14L-24 38-30 46-44 38V6L-31-14-24-36-18-30Z",
    trim: "M-4-36h8v24h-8ZM-11 0h22l4 22H-15ZM-35 8h8v22h-8ZM27 8h8v22h-8Z",
  },
};

/** At most 100 across, pointing up, in the colour of `--team`. */
export function Hull({ kind, burning }: { kind: string; burning?: boolean }) {
  const { hull, trim } = OUTLINES[kind] ?? CRUISER;
  const ridge = useId();
  return (
    <g>
      {burning && <Light y={40} r={17} ry={46} colour="#5fd0ff" hot />}
      <path class="fleet-hull" d={hull} />
      <linearGradient id={ridge}>
        <stop offset="0.25" stop-color="#fff" stop-opacity="0" />
        <stop offset="0.5" stop-color="#fff" stop-opacity="0.65" />
        <stop offset="0.5" stop-color="#10142e" stop-opacity="0.45" />
        <stop offset="1" stop-color="#10142e" stop-opacity="0.1" />
      </linearGradient>
      <path d={hull} fill={`url(#${ridge})`} />
      <path d={trim} fill="#151a3a" stroke="#cfeaff" stroke-width="0.8" />
    </g>
  );
}

/** A ship, or the planet that is fighting as one. */
export function Craft({
  ship: { kind, place },
  turn = 0,
  burning,
}: {
  ship: Warship;
  turn?: number;
  burning?: boolean;
}) {
  const world = useSetting().planets[place];
  const home = useTeams()(world?.home);
  if (kind === "planet" && world && home) return <Globe name={world.name} colour={home.colour} r={46} />;
  return (
    <g transform={`rotate(${turn})`}>
      <Hull kind={kind} burning={burning} />
    </g>
  );
}

/** Decoration beside words, in the colour of the team round it. */
export function KindIcon({ kind, burning }: { kind: string; burning?: boolean }) {
  return (
    <svg class="fleet-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <Hull kind={kind} burning={burning} />
    </svg>
  );
}

export function ShipIcon({ ship }: { ship: Warship }) {
  const team = useTeams()(ship.team);
  return (
    <svg class="fleet-icon" viewBox="-50 -50 100 100" style={teamStyle(team)} aria-hidden="true">
      <Craft ship={ship} />
    </svg>
  );
}

export function KindIcons({ kinds }: { kinds: readonly string[] }) {
  return (
    <span class="fleet-icons">
      {kinds.map((kind, at) => (
        <KindIcon key={at} kind={kind} />
      ))}
    </span>
  );
}

export function useShipName(designs: Designs): (ship: Warship) => string {
  const { planets } = useSetting();
  return ({ kind, place }) => designs[kind]?.name ?? planets[place]?.name ?? "";
}

export function Figures({ attack, defence, hull }: Record<"attack" | "defence" | "hull", number | undefined>) {
  return (
    <span class="fleet-figures">
      <span>
        <Icon name="bolt" /> {rich("Attack {number}", { meaning: "a ship’s strength", number: <b>{attack}</b> })}
      </span>
      <span>
        <Icon name="shield" /> {rich("Defence {number}", { meaning: "a ship’s strength", number: <b>{defence}</b> })}
      </span>
      <span>
        <Icon name="tool" /> {rich("Hull {number}", { meaning: "a ship’s strength", number: <b>{hull}</b> })}
      </span>
    </span>
  );
}

export function Catalogue({ designs, move }: { designs: Designs; move: "battle_move" | "galaxy_move" }) {
  return (
    <ul class="fleet-catalogue">
      {Object.entries(designs).map(([kind, design]) => (
        <li key={kind} class="panel">
          <KindIcon kind={kind} burning />
          <b class="title">{design.name}</b>
          <span class="muted">{tr("Costs {cost}. Moves {move}.", { cost: design.cost, move: design[move] })}</span>
          <Figures {...design} />
        </li>
      ))}
    </ul>
  );
}

/** In the order that each key first comes up. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): [Key, [T, ...T[]]][] {
  const groups = new Map<Key, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups] as [Key, [T, ...T[]]][];
}

export const hullOf = (ships: readonly Warship[]): number => ships.reduce((total, { hull }) => total + hull, 0);
