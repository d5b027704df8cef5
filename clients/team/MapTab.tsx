import { TeamTag } from "../shared/art/TeamTag";
import { useSection, useSetting } from "../shared/connection/seat";
import { GameMap } from "../shared/pieces/GameMap";
import type { Prompt } from "../shared/wire";
import { useSharedPick } from "./pick";

/** With the yellow panel's `prompt` beside it, a tap on a planet picks it. */
export function MapTab({ prompt, roomy }: { prompt?: Prompt; roomy: boolean }) {
  const { teams, planets } = useSetting();
  const owners = useSection("board")?.owners ?? [];
  const { options, picked, pick } = useSharedPick(prompt);
  const waysTo = (planet: number) => options.filter((option) => option.planet === planet);
  // A second tap on a planet that can be reached from two sides picks the other.
  const onTap = (planet: number) => {
    const ways = waysTo(planet);
    pick(ways[(ways.findIndex(({ id }) => id === picked?.id) + 1) % ways.length]?.id ?? "");
  };
  const { origin: source, planet: target } = picked ?? {};
  return (
    <>
      <div class="team-map">
        <GameMap
          owners={owners}
          selected={target === undefined ? [] : [target]}
          {...(source !== undefined && target !== undefined && { route: { source, target } })}
          {...(roomy &&
            options.some(({ planet }) => planet !== undefined) && {
              onTap,
              canTap: (planet: number) => waysTo(planet).length > 0,
            })}
        />
      </div>
      <ul class={roomy ? "team-key" : "team-key named"}>
        {teams.map((team) => {
          const names = planets.filter((_, planet) => owners[planet] === team.id).map(({ name }) => name);
          return (
            <li key={team.id}>
              <TeamTag team={team} />
              <span class="muted">{roomy ? names.length : names.map((name) => `\u2068${name}\u2069`).join(", ")}</span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
