import { teamStyle } from "../../shared/art/colour";
import { launch } from "../../shared/art/sound";
import { after, Put, Tableau } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { useSection, useSetting, useTeams } from "../../shared/seat";
import { ReadyStrip } from "../../shared/theatre/ReadyStrip";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useScene, useSound } from "../../shared/theatre/timing";
import type { TeamInfo, WreckView } from "../../shared/wire";
import { type Battlefield, Battlefields } from "../fleets/Battlefields";
import { Catalogue, Hull, KindIcons } from "../fleets/ships";

const SECTIONS = [
  "M-770 10-640-95-420-130-300-135-275-70-310-20-270 40-295 125-560 115Z",
  "M-245-140-120-150-90-250 60-250 95-150 250-150 225-80 265-20 230 50 250 140-255 135-228 45-268-18-232-72Z",
  "M300-150 560-175 640-120H750V-50H690V40H750V115H640L560 170 298 140 278 52 312-20 272-82Z",
];

/** A warship broken in three, as wide as the stage. */
function Wreck() {
  return (
    <g stroke-linejoin="round">
      {SECTIONS.map((d, at) => (
        <g key={d} transform={`rotate(${(at - 1) * -3})`}>
          <g class="float" style={after(at * -1.1)}>
            <path d={d} fill="#39447c" stroke="#8794d4" stroke-width="7" />
            <g transform={`translate(${at * 475 - 475} 0)`} fill="none">
              <path d="M-130-55H140M-150 70H140" stroke="#1b2350" stroke-width="22" stroke-dasharray="60 14" />
              <path d="M-150 8H150" stroke="#ffd866" stroke-width="13" stroke-dasharray="16 14 16 44" />
              {at === 1 && <circle class="throb" r="48" cy="8" fill="#5ff2f0" stroke="#1b2350" stroke-width="14" />}
            </g>
          </g>
        </g>
      ))}
    </g>
  );
}

function Spoils({ view }: { view: WreckView }) {
  const teamOf = useTeams();
  const total = ({ for_kills, for_zones }: WreckView["spoils"][number]) => for_kills + for_zones;
  return (
    <ol class="wreck-spoils">
      {[...view.spoils]
        .sort((one, other) => total(other) - total(one))
        .map((share, at, all) => {
          const team = teamOf(share.team) as TeamInfo;
          return (
            <li key={team.id} class="panel rise" style={{ ...teamStyle(team), ...after((all.length - at) * 0.4) }}>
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
  const { teams } = useSetting();
  const { step, count, headline = "", caption, ends_at } = useScene();
  useSound((step === "aim" || step === "quiet") && count, launch);
  if (!view) return null;
  const { melee, zones, counted } = view;
  const fields: Battlefield[] =
    step === "deploy"
      ? teams.map(({ id, name }) => ({ title: name, ships: melee.ships.filter(({ team }) => team === id) }))
      : zones.map((title, zone) => ({
          title,
          ships: melee.ships.filter(({ place }) => place === zone),
          winners: counted[zone]?.winners,
        }));
  const isFighting = ["move", "aim", "fire", "quiet"].includes(step);
  return (
    <StageFrame
      words={isFighting && { headline, caption: `Round ${melee.round} of ${melee.rounds}. ${caption ?? ""}` }}
    >
      <div class="above-strip">
        {step === "fleets" ? (
          <Catalogue designs={view.designs} move="battle_move" />
        ) : step === "spoils" ? (
          <Spoils view={view} />
        ) : melee.round ? (
          <Battlefields fields={fields} melee={melee}>
            <g opacity="0.5">
              <Wreck />
            </g>
          </Battlefields>
        ) : (
          <Tableau>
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
    </StageFrame>
  );
}
