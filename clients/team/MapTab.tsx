import { useEffect } from "preact/hooks";
import { TeamTag } from "../shared/art/TeamTag";
import { planetTexture } from "../shared/art/texture";
import { useSection, useSetting } from "../shared/connection/seat";
import { GameMap } from "../shared/pieces/GameMap";
import type { Prompt } from "../shared/wire";
import { useSharedPick } from "./pick";

const BETWEEN_PLANETS_MS = 60;

/** Paints the planets one by one beforehand. All at once, they would stall a slow tablet's first tap on Map. */
export function usePaintedAhead(): void {
  const { teams, planets } = useSetting();
  useEffect(() => {
    const timers = planets.map(({ name, home }, at) => {
      const team = teams.find(({ id }) => id === home);
      return setTimeout(() => team && planetTexture(name, team.colour), (at + 1) * BETWEEN_PLANETS_MS);
    });
    return () => timers.forEach(clearTimeout);
  }, [teams, planets]);
}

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
