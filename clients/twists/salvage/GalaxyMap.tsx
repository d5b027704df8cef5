// The sectors, the lanes between them and the six pieces. Pilots and the projector share it.

import { EmblemShape } from "../../shared/art/Emblem";
import { useSection, useTeams } from "../../shared/connection/seat";
import type { Option } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Tap } from "./parts";
import { Portrait } from "./portrait";
import { DrivePiece, Enemy, Item, Monster } from "./sprites";
import type { Galaxy } from "./types";

type Site = Galaxy["sites"][number];

const CELL = 100;
const MOST_IN_ORBIT = 12;

function Errand({ kind }: { kind: string }) {
  if (kind === "human" || kind === "robot" || kind === "alien") return <Portrait race={kind} look={2} />;
  return kind === "grab" ? <Item /> : kind === "monsters" ? <Monster /> : <Enemy />;
}

interface Props {
  /** The sectors that this pilot may set out for. */
  options?: Option[];
  selected?: string;
  onPick?: (id: string) => void;
  /** The width of a square, for its height. */
  stretch?: number;
}

export function GalaxyMap({ options = [], selected, onPick, stretch = 1 }: Props) {
  const galaxy = useSection("salvage_galaxy");
  const hunt = useSection("salvage");
  const pilots = useSection("salvage_squadron")?.pilots ?? [];
  const teamOf = useTeams();
  if (!galaxy || !hunt) return null;
  const point = ({ column, row }: { column: number; row: number }, shift = 0) =>
    `${(column + shift) * CELL * stretch} ${(row + shift) * CELL}`;
  const site = (number: number) => galaxy.sites[number - 1] as Site;
  const done = (number: number) => hunt.completed.includes(number);
  const width = ((galaxy.columns - 1) * stretch + 1) * CELL;

  const drawSite = (each: Site) => {
    const { number } = each;
    const option = options.find(({ id }) => id === String(number));
    const open = hunt.unexplored.includes(number);
    const here = pilots.filter((pilot) => pilot.site === number).slice(0, MOST_IN_ORBIT);
    return (
      <Tap
        key={number}
        transform={`translate(${point(each)})`}
        label={`${option?.label}: ${option?.detail}`}
        onTap={option && (() => onPick?.(option.id))}
      >
        <g class={`sv-site ${done(number) ? "sv-done" : open ? "sv-open" : "sv-far"}`}>
          <circle r="49" fill="transparent" />
          {option && option.id === selected && <circle class="sv-chosen" r="40" />}
          <circle class="sv-disc" r="29" />
          {open && hunt.needed > 1 && (
            <circle
              class="sv-progress"
              r="29"
              pathLength={hunt.needed}
              stroke-dasharray={`${hunt.flights[number - 1]} ${hunt.needed}`}
              transform="rotate(-90)"
            />
          )}
          {done(number) ? (
            <path class="sv-tick" d="m-12 0 9 9 16-18" />
          ) : (
            <g class="sv-errand" transform="scale(.52)">
              <Errand kind={option?.icon ?? each.kind} />
            </g>
          )}
          {open && (
            <g transform="translate(0 31)">
              <rect x="-17" y="-11" width="34" height="22" rx="9" />
              <text>{number}</text>
            </g>
          )}
        </g>
        {here.map(({ who }, index) => (
          <g
            key={who.seat}
            transform={`rotate(${(index % 2 ? 1 : -1) * Math.ceil(index / 2) * 23}) translate(0 -41)`}
            style={{ color: teamOf(who.team)?.colour }}
          >
            <EmblemShape emblem={teamOf(who.team)?.emblem ?? "circle"} size={15} />
          </g>
        ))}
      </Tap>
    );
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing that holds buttons
    <svg
      class="sv-galaxy"
      viewBox={`-50 -50 ${width} ${galaxy.rows * CELL}`}
      role="group"
      aria-label={tr("The galaxy")}
    >
      {galaxy.sites.flatMap((one) =>
        one.lanes
          .filter((other) => other > one.number)
          .map((other) => (
            <path
              key={`${one.number} ${other}`}
              class={done(one.number) || done(other) ? "sv-lane sv-travelled" : "sv-lane"}
              d={`M${point(one)}L${point(site(other))}`}
            />
          )),
      )}
      {galaxy.pieces.map((piece, index) => (
        <g key={piece.name}>
          <path
            class="sv-tether"
            d={piece.sites.map((each) => `M${point(piece, 0.5)}L${point(site(each))}`).join("")}
          />
          <g transform={`translate(${point(piece, 0.5)}) scale(.62)`}>
            <DrivePiece index={index} found={hunt.finds.some((find) => find.piece === piece.name)} />
          </g>
        </g>
      ))}
      {galaxy.sites.map(drawSite)}
    </svg>
  );
}
