import type { ComponentChildren } from "preact";
import { teamStyle } from "./colour";
import { StrengthIcon } from "./Icon";
import { Planet } from "./Planet";
import "./PlanetCard.css";

const MOST_STICKERS_DRAWN = 30;
const STICKERS_IN_A_LINE = 10;

interface RowsProps {
  /** The names of the four strengths. */
  strengths: readonly string[];
  /** A null is a hidden value, drawn as a question mark. */
  card: readonly (number | null)[];
  /** Numbers without stickers, as in a fight. */
  compact?: boolean;
  /** The strength being fought over. */
  lit?: number | null;
  /** Stickers about to be added to (or, if negative, taken from) each strength. */
  pending?: readonly number[];
  onTap?: (strength: number) => void;
  canTap?: (strength: number) => boolean;
}

interface Props extends RowsProps {
  name: string;
  /** The colour of the team it started with. */
  colour: string;
  /** Colours the frame; by default it has the planet's own colour. */
  owner?: { colour: string };
  note?: ComponentChildren;
  /** Drawn in place of the planet. */
  picture?: ComponentChildren;
  selected?: boolean;
  children?: ComponentChildren;
}

function Stickers({ value, change }: { value: number; change: number }) {
  const count = Math.min(MOST_STICKERS_DRAWN, value + Math.max(0, change));
  const kindOf = (at: number) => (at >= value ? "coming pop" : at >= value + change ? "going" : undefined);
  return (
    <span class={count > STICKERS_IN_A_LINE ? "stickers many" : "stickers"}>
      {Array.from({ length: count }, (_, at) => (
        <i key={at} class={kindOf(at)} />
      ))}
    </span>
  );
}

function StrengthRows({ strengths, card, compact, lit, pending, onTap, canTap }: RowsProps) {
  const rows = card.map((value, strength) => {
    const change = pending?.[strength] ?? 0;
    const look = strength === lit ? "row strength lit" : "row strength";
    const cells = (
      <>
        <StrengthIcon strength={strength} />
        <bdi class="strength-name clip">{strengths[strength]}</bdi>
        {!compact && <Stickers value={value ?? 0} change={change} />}
        {change !== 0 && (
          <b class="strength-change" dir="ltr">
            {change > 0 ? `+${change}` : `−${-change}`}
          </b>
        )}
        <b class="strength-value">{value === null ? "?" : value + change}</b>
      </>
    );
    return onTap ? (
      <button
        key={strength}
        type="button"
        class={look}
        disabled={canTap?.(strength) === false}
        onClick={() => onTap(strength)}
      >
        {cells}
      </button>
    ) : (
      <div key={strength} class={look}>
        {cells}
      </div>
    );
  });
  return <div class="strengths">{rows}</div>;
}

export const sum = (values: readonly (number | null)[]) =>
  values.reduce<number>((total, value) => total + (value ?? 0), 0);

export function PlanetCard({ name, colour, owner, note, picture, selected, children, ...rows }: Props) {
  return (
    <div
      class={`planet-card${rows.compact ? " compact" : ""}${selected ? " selected" : ""}`}
      style={teamStyle(owner ?? { colour })}
    >
      <div class="row planet-card-head">
        {picture ?? <Planet name={name} colour={colour} />}
        <div class="grow">
          <bdi class="planet-card-name title clip">{name}</bdi>
          <div class="planet-card-note">{note}</div>
        </div>
        {!rows.compact && <b class="planet-card-total title">{sum(rows.card) + sum(rows.pending ?? [])}</b>}
      </div>
      <StrengthRows {...rows} />
      {children}
    </div>
  );
}
