import { teamStyle } from "../../shared/art/colour";
import { launch } from "../../shared/art/sound";
import { after, Confetti, Put, Rays, Tableau } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { usePlaying, useSection, useTeams } from "../../shared/connection/seat";
import { ReadyStrip } from "../../shared/theatre/ReadyStrip";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useLive, useScene, useSound } from "../../shared/theatre/timing";
import type { WreckView } from "../../shared/wire";
import { type Battlefield, Battlefields } from "../fleets/Battlefields";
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
              <TeamTag team={team} />
              <KindIcons kinds={share.fleet} />
              <span>{`Zones +${share.for_zones}`}</span>
              <span>{`Kills +${share.for_kills}`}</span>
              <b class="title highlight">{`+${total(share)}`}</b>
            </li>
          );
        })}
    </ol>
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
      teaser="Fire!"
      words={isFighting && { headline, caption: `Round ${melee.round} of ${melee.rounds}. ${caption ?? ""}` }}
    >
      <div class="above-strip">
        {step === "fleets" ? (
          <Catalogue designs={view.designs} move="battle_move" />
        ) : step === "spoils" ? (
          <Spoils view={view} />
        ) : melee.round ? (
          <Battlefields fields={fields} melee={melee}>
            <g opacity="0.35">
              <Wreck />
            </g>
          </Battlefields>
        ) : (
          <Tableau>
            <Rays colour="#5ff2f0" />
            <Put move="zoom-in">
              <Wreck />
            </Put>
            {step === "rules"
              ? zones.map((zone, at) => (
                  <text
                    key={zone}
                    class="fleet-title"
                    x={((at + 0.5) / zones.length - 0.5) * 1500}
                    y="300"
                    font-size="56"
                  >
                    {zone}
                  </text>
                ))
              : teams.map((team, at) => (
                  <g key={team.id} style={teamStyle(team)}>
                    <Put
                      x={((at + 0.5) / teams.length - 0.5) * 1400}
                      y={310}
                      scale={1.3}
                      move="rise"
                      delay={1 + at * 0.2}
                    >
                      <Hull kind="cruiser" />
                    </Put>
                  </g>
                ))}
          </Tableau>
        )}
        <ReadyStrip hidden={ends_at === undefined} />
      </div>
      {live && step !== "spoils" && winners.length > 0 && (
        <Confetti key={count} colours={winners.map(({ colour }) => colour)} />
      )}
    </StageFrame>
  );
}
