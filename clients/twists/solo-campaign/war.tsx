// The map, and the turn's fights as told at its end.

import { Icon } from "../../shared/art/Icon";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useTeams } from "../../shared/connection/seat";
import { GameMap } from "../../shared/pieces/GameMap";
import { usePick } from "../../shared/prompts/ChoiceWidget";
import { draftName } from "../../shared/prompts/draft";
import type { Choice, Prompt, TeamInfo } from "../../shared/wire";
import { rich, tr } from "../../shared/words";

export function Galaxy(props: Parameters<typeof GameMap>[0]) {
  return (
    <div class="solo-map">
      <GameMap stationOpen {...props} />
    </div>
  );
}

/** The map, with the route of the order being considered. A target can be tapped. */
export function Planning({ prompt }: { prompt: Prompt }) {
  const { options } = prompt.ask as Choice;
  const [picked, pick] = usePick(draftName(prompt), options, prompt.chosen);
  const attackOn = (planet: number) => options.find((option) => option.planet === planet);
  const { origin: source, planet: target } = picked ?? {};
  return (
    <Galaxy
      route={source === undefined || target === undefined ? null : { source, target }}
      canTap={(planet) => !!attackOn(planet)}
      onTap={(planet) => pick(attackOn(planet)?.id ?? "")}
    />
  );
}

export function Dispatches() {
  const fights = useSection("fights_this_turn") ?? [];
  const teamOf = useTeams();
  if (!fights.length) return <p class="muted">{tr("Nobody invaded this turn.")}</p>;
  return (
    <ul class="solo-dispatches">
      {fights.map(({ attacker, defender, result }) => {
        const [winner, loser] = result === "captured" ? [attacker, defender] : [defender, attacker];
        const facts = {
          winner: <TeamTag team={teamOf(winner.team) as TeamInfo} />,
          loser: <TeamTag team={teamOf(loser.team) as TeamInfo} />,
          planet: result === "held" ? winner.name : loser.name,
        };
        return (
          <li key={attacker.team} class="row">
            <Icon name={result === "held" ? "shield" : "flag"} />
            <span>
              {result === "held"
                ? rich("{winner} held {planet} against {loser}", facts)
                : rich("{winner} took {planet} from {loser}", facts)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
