// The player's own fights as they happen, and everyone's at the end of the turn.
import { Icon } from "../../shared/art/Icon";
import { TeamTag } from "../../shared/art/TeamTag";
import { GameMap } from "../../shared/GameMap";
import { usePick } from "../../shared/prompts/ChoiceWidget";
import { draftName } from "../../shared/prompts/draft";
import { useSection, useSetting, useTeams } from "../../shared/seat";
import { type DuelBeat, DuelCard, Verdict } from "../../shared/theatre/duel";
import type { Choice, Duel, Prompt, TeamInfo } from "../../shared/wire";

export function Galaxy(props: Parameters<typeof GameMap>[0]) {
  return (
    <div class="solo-map">
      <GameMap stationOpen {...props} />
    </div>
  );
}

/** The map, with the route of the order being considered. */
export function Planning({ prompt }: { prompt: Prompt }) {
  const [picked] = usePick(draftName(prompt), (prompt.ask as Choice).options, prompt.chosen);
  const { origin: source, planet: target } = picked ?? {};
  return <Galaxy route={source === undefined || target === undefined ? null : { source, target }} />;
}

export function Fight({ duel, beat }: { duel: Duel; beat: DuelBeat }) {
  const teamOf = useTeams();
  const { planets } = useSetting();
  const sides = { attacker: teamOf(duel.attacker.team) as TeamInfo, defender: teamOf(duel.defender.team) as TeamInfo };
  const card = (side: "attacker" | "defender") => (
    <DuelCard
      duel={duel}
      beat={beat}
      side={side}
      colour={(teamOf(planets[duel[side].planet ?? 0]?.home) as TeamInfo).colour}
      owner={sides[side]}
      note={<TeamTag team={sides[side]} />}
    />
  );
  return (
    <div class="solo-fight">
      {card("attacker")}
      {card("defender")}
      <Verdict duel={duel} beat={beat} colours={[sides.attacker.colour, sides.defender.colour]} />
    </div>
  );
}

export function Dispatches() {
  const fights = useSection("fights_this_turn") ?? [];
  const teamOf = useTeams();
  if (!fights.length) return <p class="muted">Nobody invaded this turn.</p>;
  return (
    <ul class="solo-dispatches">
      {fights.map(({ attacker, defender, result }) => {
        const [winner, loser] = result === "captured" ? [attacker, defender] : [defender, attacker];
        return (
          <li key={attacker.team}>
            <Icon name={result === "held" ? "shield" : "flag"} />
            <TeamTag team={teamOf(winner.team) as TeamInfo} />
            {result === "held" ? `held ${winner.name} against` : `took ${loser.name} from`}
            <TeamTag team={teamOf(loser.team) as TeamInfo} />
          </li>
        );
      })}
    </ul>
  );
}
