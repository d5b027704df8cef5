import { Icon } from "../../shared/art/Icon";
import { launch } from "../../shared/art/sound";
import { after } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useSetting, useTeams } from "../../shared/seat";
import { Readiness, TeamRow } from "../../shared/theatre/Readiness";
import { ReadyStrip } from "../../shared/theatre/ReadyStrip";
import { SceneWords } from "../../shared/theatre/SceneWords";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene, useSound } from "../../shared/theatre/timing";
import type { TeamInfo } from "../../shared/wire";
import { Battlefields } from "../fleets/Battlefields";
import { Catalogue, groupBy, KindIcon } from "../fleets/ships";

const VERDICTS = { taken: "falls to", held: "is held by", spared: "is the last planet of" };

function Navies() {
  const { ships = [], designs = {} } = useSection("navy") ?? {};
  return (
    <ul class="team-rows navy-rows">
      {useSetting().teams.map((team) => (
        <TeamRow key={team.id} team={team}>
          {Object.keys(designs).map((kind) => (
            <span key={kind}>
              <KindIcon kind={kind} />
              {ships.filter((ship) => ship.team === team.id && ship.kind === kind).length}
            </span>
          ))}
        </TeamRow>
      ))}
    </ul>
  );
}

function Dispatches() {
  const { planets } = useSetting();
  const teamOf = useTeams();
  const { planets: attacked = [], sieges = [] } = useSection("front") ?? {};
  const ships = useSection("navy")?.ships ?? [];
  const owners = useSection("board")?.owners ?? [];
  const attackersAt = (planet: number) =>
    ships.filter(({ place, team }) => place === planet && team !== owners[planet]);
  return (
    <ul class="navy-dispatches">
      {attacked.map((planet, at) => (
        <li key={planet} class="panel rise" style={after(2 + at * 0.25)}>
          {groupBy(attackersAt(planet), ({ team }) => team).map(([team]) => (
            <TeamTag key={team} team={teamOf(team) as TeamInfo} />
          ))}
          <Icon name="next" />
          <bdi>{planets[planet]?.name}</bdi>
        </li>
      ))}
      {sieges.map(({ planet, verdict, winner }, at) => (
        <li key={planet} class={verdict === "taken" ? "panel selected rise" : "panel rise"} style={after(at * 0.5)}>
          <bdi>{planets[planet]?.name}</bdi>
          <span class="muted">{VERDICTS[verdict]}</span>
          <TeamTag team={teamOf(winner) as TeamInfo} />
        </li>
      ))}
    </ul>
  );
}

export function Panel() {
  const { step, count, ends_at, points } = useScene();
  useSound(!!useSection("front")?.voyages?.length && step !== "outcome" && count, launch);
  return (
    <div class="stack bulletin proclaimed">
      <SceneWords />
      {ends_at !== undefined ? (
        <Readiness />
      ) : step === "sailed" || step === "outcome" ? (
        <Dispatches />
      ) : (
        !points?.length && <Navies />
      )}
    </div>
  );
}

export function Stage() {
  const { planets } = useSetting();
  const { step, headline = "", caption = "" } = useScene();
  const { designs = {}, ships = [] } = useSection("navy") ?? {};
  const { melee, planets: attacked = [], retreated = [] } = useSection("front") ?? {};
  const fled = ships.filter(({ id }) => retreated.includes(id));
  const present = [...(melee?.ships ?? []), ...fled].sort((one, other) => one.id - other.id);
  return (
    <StageFrame words={!!melee && { headline, caption: `Round ${melee.round} of ${melee.rounds}. ${caption}` }}>
      <div class="above-strip">
        {melee ? (
          <Battlefields
            melee={melee}
            fields={attacked.map((planet) => ({
              title: planets[planet]?.name ?? "",
              ships: present.filter(({ place }) => place === planet),
            }))}
          />
        ) : (
          <Catalogue designs={designs} move="galaxy_move" />
        )}
        <ReadyStrip hidden={step !== "aim"} />
      </div>
    </StageFrame>
  );
}
