import { Cadet } from "../../shared/art/cast";
import { teamStyle } from "../../shared/art/colour";
import { launch } from "../../shared/art/sound";
import { after, Confetti, Tableau } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { NearPlanet, Sprite, Vista } from "../../shared/battle/Vista";
import { usePlaying, useSection, useTeams } from "../../shared/connection/seat";
import { ReadyStrip } from "../../shared/theatre/ReadyStrip";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useLive, useScene, useSound } from "../../shared/theatre/timing";
import type { WreckView } from "../../shared/wire";
import { tr } from "../../shared/words";
import { type Battlefield, Battlefields } from "../fleets/Battlefields";
import { whichRound } from "../fleets/Gunnery";
import { Catalogue, Hull, KindIcons } from "../fleets/ships";
import { Wreck } from "./Wreck";

function Spoils({ view }: { view: WreckView }) {
  const teamOf = useTeams();
  const total = ({ for_kills, for_zones }: WreckView["spoils"][number]) => for_kills + for_zones;
  return (
    <ol class="wreck-spoils">
      {[...view.spoils]
        .sort((one, other) => total(other) - total(one))
        .map((share, at, all) => {
          const team = teamOf(share.team);
          return (
            <li key={team.id} class="panel rise fit" style={{ ...teamStyle(team), ...after((all.length - at) * 0.4) }}>
              <span class="wreck-captain">
                <svg viewBox="-75 -250 150 250" aria-hidden="true">
                  <Cadet team={team} who={`envoy ${team.id}`} mood={total(share) ? "cheer" : "despair"} />
                </svg>
              </span>
              <TeamTag team={team} />
              <KindIcons kinds={share.fleet} />
              <span>{tr("Zones +{stickers}", { stickers: share.for_zones })}</span>
              <span>{tr("Kills +{stickers}", { stickers: share.for_kills })}</span>
              <b class="title highlight">
                <bdi>{`+${total(share)}`}</bdi>
              </b>
            </li>
          );
        })}
    </ol>
  );
}

function Sighting() {
  const teams = usePlaying();
  return (
    <>
      <Sprite x={7} y={-2} size={4.4} turn={-9} move="looms">
        <Wreck />
      </Sprite>
      {teams.map((team, at) => {
        const along = (at + 0.5) / teams.length;
        return (
          <Sprite
            key={team.id}
            x={along * 40 - 28}
            y={at % 2 ? 12 : 8.5}
            size={at % 2 ? 8 : 5.5}
            turn={55 - along * 45}
            move="rises float"
            delay={1 + at * 0.2}
          >
            <g style={teamStyle(team)}>
              <Hull kind={at % 2 ? "cruiser" : "fighter"} burning />
            </g>
          </Sprite>
        );
      })}
    </>
  );
}

export function Stage() {
  const view = useSection("fleet_battle");
  const teams = usePlaying();
  const { step, count, headline = "", caption, ends_at } = useScene();
  useSound((step === "aim" || step === "quiet") && count, launch);
  const live = useLive();
  if (!view) return null;
  const { melee, zones, counted } = view;
  const fields: Battlefield[] =
    step === "deploy"
      ? teams.map(({ id, name }) => ({ title: name, ships: melee.ships.filter(({ team }) => team === id) }))
      : zones.map((title, zone) => ({
          title,
          ships: melee.ships.filter(({ place }) => place === zone),
          winners: counted[zone]?.winners,
          prize: `+${counted[zone]?.each}`,
        }));
  const winners = teams.filter(({ id }) => counted[counted.length - 1]?.winners.includes(id));
  const isFighting = ["deploy", "move", "aim", "fire", "quiet"].includes(step);
  return (
    <StageFrame
      teaser={tr("Fire!")}
      words={isFighting && { headline, caption: `${whichRound(melee)}. ${caption ?? ""}` }}
    >
      <Vista>
        <NearPlanet name="Summit" colour="#2f8fd6" x={24} y={29} r={22} />
        {step === "sighted" ? (
          <Sighting />
        ) : (
          melee.round > 0 && (
            <Sprite size={3.8}>
              <g opacity="0.3">
                <Wreck still />
              </g>
            </Sprite>
          )
        )}
      </Vista>
      <div class="above-strip">
        {step === "fleets" ? (
          <Catalogue designs={view.designs} move="battle_move" />
        ) : step === "spoils" ? (
          <Spoils view={view} />
        ) : melee.round ? (
          <Battlefields fields={fields} melee={melee} />
        ) : step === "rules" ? (
          <Tableau>
            <Wreck />
            {zones.map((zone, at) => (
              <text key={zone} class="fleet-title" x={((at + 0.5) / zones.length - 0.5) * 1500} y="300" font-size="56">
                {zone}
              </text>
            ))}
          </Tableau>
        ) : (
          <div />
        )}
        <ReadyStrip hidden={ends_at === undefined} />
      </div>
      {live && step !== "spoils" && winners.length > 0 && (
        <Confetti key={count} colours={winners.map(({ colour }) => colour)} />
      )}
    </StageFrame>
  );
}
