import type { Mood } from "../shared/art/acting";
import { Cadet } from "../shared/art/cast";
import { Starfield } from "../shared/art/Sky";
import { Globe, Put } from "../shared/art/stagecraft";
import { useSection, useSetting, useTeams } from "../shared/connection/seat";
import { OPENING_PICTURES } from "../shared/theatre/opening";
import { useScene } from "../shared/theatre/timing";
import type { TeamInfo } from "../shared/wire";

/** It follows only what this seat has been told, so it gives nothing away. */
function useMood(team: string): Mood {
  const [held, result] = [useSection("suspense"), useSection("result")];
  if (held) return "fright";
  if (result?.outcome === "lost") return "despair";
  return result?.standings.some((standing) => standing.team === team) ? "cheer" : "calm";
}

/** The crew stand on one of the team's planets, and the rest are in their sky. */
function Crew({ team }: { team: TeamInfo }) {
  const { planets } = useSetting();
  const teamOf = useTeams();
  const owners = useSection("board")?.owners;
  const mood = useMood(team.id);
  const [ground, ...others] = planets
    .filter((_, planet) => owners?.[planet] === team.id)
    .map(({ name, home }) => ({ name, colour: teamOf(home)?.colour ?? team.colour }));
  return (
    <svg class="cover" viewBox="-400 -470 800 600" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      {others.map((planet, at) => (
        <Put key={planet.name} x={((at + 0.5) / others.length - 0.5) * 800} y={at % 2 ? -385 : -320}>
          <Globe {...planet} r={Math.min(at % 2 ? 42 : 66, 480 / others.length)} />
        </Put>
      ))}
      <Put y={640}>
        {ground && <Globe {...ground} r={660} detail={384} />}
        {[-1, 1, 0].map((side) => (
          <Put key={side} turn={side * 15}>
            <Put y={-625} scale={side ? 1 : 1.25}>
              <Cadet team={team} who={side ? `${team.id}${side * 85}` : team.leader} mood={mood} talking={!side} />
            </Put>
          </Put>
        ))}
      </Put>
    </svg>
  );
}

/** A window on the opening story, and afterwards on the team's home, in whatever room the panel has left. */
export function Homeland() {
  const { teams } = useSetting();
  const { stage, step } = useScene();
  const team = useTeams()(useSection("me")?.team) as TeamInfo;
  const Picture = stage === "opening" && step !== "briefing" && OPENING_PICTURES[step];
  return (
    <div class="team-homeland" aria-hidden="true">
      <div class="team-window">
        <Starfield />
        {Picture ? (
          <div class="team-story">
            <Picture teams={teams} />
          </div>
        ) : (
          <Crew team={team} />
        )}
      </div>
    </div>
  );
}
