import { launch } from "../../shared/art/sound";
import { NearPlanet, Vista } from "../../shared/battle/Vista";
import { useEmpires, useSection, useSetting, useTeams } from "../../shared/connection/seat";
import { Readiness, TeamRow } from "../../shared/theatre/Readiness";
import { ReadyStrip } from "../../shared/theatre/ReadyStrip";
import { SceneWords } from "../../shared/theatre/SceneWords";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene, useSound } from "../../shared/theatre/timing";
import { tr } from "../../shared/words";
import { Battlefields } from "../fleets/Battlefields";
import { whichRound } from "../fleets/Gunnery";
import { Catalogue, KindIcon } from "../fleets/ships";
import { Dispatches } from "./Dispatches";

function Navies() {
  const { ships = [], designs = {} } = useSection("navy") ?? {};
  return (
    <ul class="team-rows navy-rows">
      {useEmpires().map((team) => (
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
  const [besieged, teamOf] = [planets[attacked[0] ?? 0], useTeams()];
  const fled = ships.filter(({ id }) => retreated.includes(id));
  const present = [...(melee?.ships ?? []), ...fled].sort((one, other) => one.id - other.id);
  return (
    <StageFrame teaser={tr("Fire!")} words={!!melee && { headline, caption: `${whichRound(melee)}. ${caption}` }}>
      <Vista>
        {besieged && (
          <NearPlanet name={besieged.name} colour={teamOf(besieged.home)?.colour ?? "#7fb2ff"} x={30} y={27} r={24} />
        )}
      </Vista>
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
