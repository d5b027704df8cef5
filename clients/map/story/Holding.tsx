import { Cadet } from "../../shared/art/cast";
import { teamStyle } from "../../shared/art/colour";
import { Flight, Ship } from "../../shared/art/Flight";
import { along, arc, TURN } from "../../shared/art/geometry";
import { Icon } from "../../shared/art/Icon";
import { Daylight, FarWorld } from "../../shared/art/Sky";
import { Station } from "../../shared/art/Station";
import { Globe, Put } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useSetting } from "../../shared/connection/seat";
import { Caption } from "../../shared/theatre/SceneWords";
import { useScene } from "../../shared/theatre/timing";
import { JoinCode } from "../JoinCode";

const ORBIT = { rx: 420, ry: 215 };

/** What the room sees as it comes in. */
export function Holding() {
  const { teams, planets } = useSetting();
  const { headline, caption } = useScene();
  const online = useSection("online") ?? [];
  const hasJoined = ({ id }: { id: string }) => online.includes(`team:${id}`);
  return (
    <>
      <Daylight />
      <FarWorld />
      <div class="row holding">
        <div class="stack grow holding-title">
          <h1 class="pop">{headline}</h1>
          <Caption text={caption} />
          <svg viewBox="-520 -310 1040 620" aria-hidden="true">
            <ellipse {...ORBIT} fill="none" stroke="var(--beam)" stroke-width="3" opacity="0.5" />
            <Put y={-50} scale={1.7} move="float">
              <Station />
            </Put>
            {teams.map((team, at) => {
              const angle = ((at + 0.5) * TURN) / teams.length;
              return (
                <g key={team.id} style={teamStyle(team)}>
                  <Flight
                    route={arc(ORBIT, angle, angle + TURN / teams.length)}
                    seconds={5}
                    delay={at * 0.7}
                    times={Infinity}
                  >
                    <Ship />
                  </Flight>
                  <Put {...along(ORBIT, angle)} move="pop" delay={at * 0.15}>
                    <Put scale={0.6 - Math.cos(angle) * 0.15}>
                      <Globe
                        name={planets.find(({ home, port }) => port && home === team.id)?.name ?? ""}
                        colour={team.colour}
                        r={110}
                      />
                      <Put y={-102} scale={0.8}>
                        <Cadet team={team} who={team.leader} mood={hasJoined(team) ? "cheer" : "calm"} />
                      </Put>
                    </Put>
                  </Put>
                </g>
              );
            })}
          </svg>
          <p class="row wrap">
            {teams.map((team) => (
              <TeamTag key={team.id} team={team} solid={hasJoined(team)}>
                {hasJoined(team) && <Icon name="tick" />}
              </TeamTag>
            ))}
          </p>
        </div>
        <JoinCode />
      </div>
    </>
  );
}
