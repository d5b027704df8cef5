import type { ComponentChildren } from "preact";
import type { TeamInfo } from "../wire";
import { teamStyle } from "./colour";
import { Emblem } from "./Emblem";

interface Props {
  team: TeamInfo;
  /** A filled pill in place of coloured text. */
  solid?: boolean;
  /** Words after the name, such as "attacks". */
  children?: ComponentChildren;
}

export function TeamTag({ team, solid, children }: Props) {
  return (
    <span class={solid ? "team-tag solid" : "team-tag"} style={teamStyle(team)}>
      <Emblem emblem={team.emblem} />
      <bdi class="clip">{team.name}</bdi>
      {children && <span> {children}</span>}
    </span>
  );
}
