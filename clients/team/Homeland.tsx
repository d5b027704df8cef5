import { EmblemShape } from "../shared/art/Emblem";
import { TURN } from "../shared/art/geometry";
import { Globe, Put } from "../shared/art/stagecraft";
import { useSection, useSetting, useTeams } from "../shared/connection/seat";

const ORBIT = 300;

/** The team's planets round its emblem, in whatever room the panel has left. */
export function Homeland() {
  const { planets } = useSetting();
  const teamOf = useTeams();
  const [team, owners] = [useSection("me")?.team, useSection("board")?.owners];
  const emblem = teamOf(team)?.emblem ?? "";
  const held = planets.filter((_, planet) => owners?.[planet] === team);
  const r = Math.min(100, 780 / held.length);
  return (
    <div class="team-homeland">
      <svg viewBox="-420 -420 840 840" aria-hidden="true">
        <circle r={ORBIT} fill="none" stroke="currentColor" stroke-width="4" stroke-dasharray="4 18" />
        <circle r="170" fill="currentColor" opacity="0.08" />
        <circle r="125" fill="currentColor" opacity="0.14" />
        <EmblemShape emblem={emblem} size={140} />
        {held.map(({ name, home }, at) => {
          const angle = (at * TURN) / held.length;
          return (
            <Put key={name} x={Math.sin(angle) * ORBIT} y={-Math.cos(angle) * ORBIT} move="pop" delay={at * 0.1}>
              <Globe name={name} colour={teamOf(home)?.colour ?? "#888888"} r={r} />
            </Put>
          );
        })}
      </svg>
    </div>
  );
}
