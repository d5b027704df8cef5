// One side's planet, close up, with its air, its shield and its holder's banner.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { teamStyle } from "../art/colour";
import { Emblem } from "../art/Emblem";
import { paintCloseUp } from "../art/texture";
import { useSection } from "../connection/seat";
import { usePhoto } from "../pieces/Photo";
import type { TeamInfo } from "../wire";
import { At, glowOf } from "./Forces";
import { SHIELD, type SideIndex, WORLDS } from "./plan";

export interface Army {
  colour: string;
  team?: TeamInfo;
  /** `Sprite`s drawn in place of a planet. */
  base?: ComponentChildren;
}

function Surface({ name, colour, side }: { name: string; colour: string; side: SideIndex }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => paintCloseUp(canvas.current as HTMLCanvasElement, name, colour, side ? -1 : 1), [name, colour]);
  return <canvas ref={canvas} />;
}

/** The team's latest photographed build, or else its flagship, or else its emblem. */
function Banner({ team }: { team: TeamInfo }) {
  const builds = useSection("gallery")?.filter((build) => build.team === team.id) ?? [];
  const flagship = useSection("flagships")?.find((built) => built.team === team.id);
  const photo = usePhoto(builds[builds.length - 1]?.id ?? flagship?.photo ?? "");
  return (
    <div class={photo ? "battle-banner pictured" : "battle-banner"} style={teamStyle(team)}>
      {photo && <img src={photo} alt="" />}
      <Emblem emblem={team.emblem} />
    </div>
  );
}

interface Props {
  name: string;
  side: SideIndex;
  holder: Army;
  /** Who is going to take it. Their colours are painted ahead of need, and shown once it is `taken`. */
  taker?: Army;
  taken: boolean;
  shielded: boolean;
}

export function World({ name, side, holder, taker, taken, shielded }: Props) {
  const { r, x, y } = WORLDS[side];
  const { colour, team } = (taken && taker) || holder;
  return (
    <div class={`battle-side-${side}${taken ? " taken" : ""}`}>
      {holder.base}
      <At x={x} y={y} style={{ ...glowOf(colour), "--r": `${r}em`, "--shield": SHIELD }}>
        {!holder.base && (
          <>
            <div class="battle-air" />
            <div class="battle-planet">
              <Surface name={name} colour={holder.colour} side={side} />
              {taker && (
                <div class="battle-sweep">
                  <Surface name={name} colour={taker.colour} side={side} />
                </div>
              )}
            </div>
          </>
        )}
        {shielded && (side || !holder.base) && <div class="battle-shield" style={glowOf(holder.colour)} />}
      </At>
      <At x={side ? 23 : -22.5} y={8}>
        {team && <Banner key={team.id} team={team} />}
      </At>
    </div>
  );
}
