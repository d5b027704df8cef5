// Small things that several of the module's screens draw.

import type { ComponentChildren, JSX } from "preact";
import { useSection } from "../../shared/connection/seat";
import { listed, tr } from "../../shared/words";
import { Portrait } from "./portrait";
import { Credit, DrivePiece, Glyph } from "./sprites";
import type { Badge, Pilot } from "./types";

interface TapProps {
  label: string;
  /** Without it, this is only a picture. */
  onTap?: () => void;
  transform: string;
  children: ComponentChildren;
}

/** A button inside a drawing. */
export function Tap({ label, onTap, transform, children }: TapProps) {
  if (!onTap) return <g transform={transform}>{children}</g>;
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      role="button"
      tabindex={0}
      class="sv-tap"
      aria-label={label}
      transform={transform}
      onClick={onTap}
      onKeyDown={({ key }) => (key === "Enter" || key === " ") && onTap()}
    >
      {children}
    </g>
  );
}

export const Face = ({ who }: { who: Pick<Badge["who"], "race" | "look"> }) => (
  <Glyph>
    <Portrait race={who.race} look={who.look} />
  </Glyph>
);

/** A `vital` count turns red at 0. */
export function Count({ of, name, count, vital }: { of: JSX.Element; name: string; count: number; vital?: boolean }) {
  const out = vital && !count;
  return (
    <span class={out ? "sv-count danger" : "sv-count"} role="img" aria-label={`${name}: ${count}`}>
      <Glyph faded={out}>{of}</Glyph>
      <b key={count} class="pop">
        {count}
      </b>
    </span>
  );
}

export const Credits = ({ count }: { count: number }) => (
  <Count of={<Credit />} name={tr("Credits", { meaning: "money" })} count={count} />
);

const signed = (by: number) => ({ change: by > 0 ? `+${by}` : `−${-by}`, count: Math.abs(by) });

export function boostWords({ shields, missiles, credits }: Pilot["boost"] = {}): string {
  const changes = [
    shields && tr("{change} shield", "{change} shields", signed(shields)),
    missiles && tr("{change} missile", "{change} missiles", signed(missiles)),
    credits && tr("{change} credit", "{change} credits", signed(credits)),
  ];
  return listed(changes.flatMap((change) => change || []));
}

export function PieceRow() {
  const pieces = useSection("salvage_galaxy")?.pieces ?? [];
  const finds = useSection("salvage")?.finds ?? [];
  return (
    <div
      class="sv-pieces"
      role="img"
      aria-label={tr("{found} of {all} pieces found", { found: finds.length, all: pieces.length })}
    >
      {pieces.map(({ name }, index) => (
        <Glyph key={name}>
          <DrivePiece index={index} found={finds.some(({ piece }) => piece === name)} />
        </Glyph>
      ))}
    </div>
  );
}

export function NamedPiece({ name }: { name: string }) {
  const index = useSection("salvage_galaxy")?.pieces.findIndex((piece) => piece.name === name) ?? 0;
  return (
    <Glyph>
      <DrivePiece index={index} found />
    </Glyph>
  );
}

export const RulesCard = () => (
  <ol class="bullets sv-points">
    {useSection("salvage_rules")?.map((point) => (
      <li key={point}>{point}</li>
    ))}
  </ol>
);
