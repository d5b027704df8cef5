import { Die } from "../shared/art/Die";
import { Icon, type IconName } from "../shared/art/Icon";
import { useSection } from "../shared/connection/seat";
import { Bullets } from "../shared/pieces/Bullets";
import { Briefing } from "./Briefing";

export function RulesTab() {
  return (
    <>
      {useSection("handbook")?.map(({ title, icon, lines, faces }) => (
        <article key={title} class="panel team-topic">
          <h2>
            <Icon name={icon as IconName} /> {title}
          </h2>
          {faces && (
            <ol class="team-faces">
              {faces.map((meaning, at) => (
                <li key={at} class="row">
                  <Die value={at + 1} still />
                  <bdi>{meaning}</bdi>
                </li>
              ))}
            </ol>
          )}
          <Bullets lines={lines} />
        </article>
      ))}
      <Briefing />
    </>
  );
}
