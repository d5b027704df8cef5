import "./stage.css";
import { Cadet } from "../../shared/art/cast";
import { teamStyle } from "../../shared/art/colour";
import { chime, explosion, fanfare, launch, type Note, tune } from "../../shared/art/sound";
import { Confetti } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { Sprite, Streaks, Vista } from "../../shared/battle/Vista";
import { useSection, useTeams } from "../../shared/connection/seat";
import { ReadyStrip } from "../../shared/theatre/ReadyStrip";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useDrumRoll, useLive, useRevealed, useScene, useSound } from "../../shared/theatre/timing";
import type { RushView, TeamInfo } from "../../shared/wire";
import { tr } from "../../shared/words";
import { CrystalIcon, Debris, DoomedPlanet, FreighterShape } from "./art";
import { Race } from "./Race";

const rumble = (strain: number): Note[] => [
  { pitch: 160 + strain * 500, to: 50, length: 0.8 + strain * 1.8, wave: "noise", volume: 0.35 + strain * 0.6 },
  { pitch: 48 + strain * 40, to: 32, length: 0.8 + strain * 1.8, volume: 0.6 },
];
const doomsday = () => [0, 0.4, 0.9, 1.4].flatMap(explosion);
const groan = () => tune([3, 2, 1, -2], 0.28, "sawtooth");

function Approach({ view, step }: { view: RushView; step: string }) {
  const teamOf = useTeams();
  const count = view.convoys.length;
  return (
    <div class="above-strip">
      <div>
        <Vista>
          <Streaks colour="#5ff2f0" />
          <Sprite x={step === "discovered" ? 8 : 19} y={6} size={8.4} move="looms">
            <DoomedPlanet strain={0.35} />
          </Sprite>
          {step !== "discovered" &&
            view.convoys.map(({ team }, at) => {
              const near = (at + 0.5) / count;
              return (
                <Sprite
                  key={team}
                  x={at % 2 ? -19 : -8}
                  y={near * 20 - 10}
                  size={6 + near * 6}
                  turn={6 - near * 12}
                  move="swoops float"
                  delay={at * 0.15}
                >
                  <g style={teamStyle(teamOf(team))}>
                    <FreighterShape large burning />
                  </g>
                </Sprite>
              );
            })}
        </Vista>
      </div>
      <ReadyStrip hidden={step !== "convoys"} />
    </div>
  );
}

function Hauls({ view: { hauls, convoys } }: { view: RushView }) {
  const teamOf = useTeams();
  const most = Math.max(...convoys.map(({ crystals }) => crystals), ...hauls.map(({ cost }) => cost));
  const share = (amount: number) => `${(amount / most) * 100}%`;
  const isLast = useLive() && hauls.length === convoys.length;
  return (
    <ol class="cover rush-hauls" style={{ gridTemplateRows: `repeat(${Math.max(5, convoys.length)}, minmax(0, 1fr))` }}>
      {hauls.map(({ team: id, saved, cost, band, stickers }, at) => {
        const team = teamOf(id);
        return (
          <li
            key={id}
            class={at === hauls.length - 1 ? "panel selected rise" : "panel"}
            style={{ ...teamStyle(team), gridRow: convoys.length - at }}
          >
            <svg class="rush-captain" viewBox="-75 -250 150 250" aria-hidden="true">
              <Cadet team={team as TeamInfo} who={`envoy ${id}`} mood={stickers ? "cheer" : "despair"} />
            </svg>
            <TeamTag team={team} />
            <span class="rush-scale">
              <i style={{ width: share(saved) }} />
              <b style={{ insetInlineStart: share(cost) }} />
            </span>
            <span class="rush-sum">
              <CrystalIcon />{" "}
              <span dir="ltr">
                {`${saved} − ${cost} = `}
                <b class={saved < cost ? "danger" : "good"}>{String(saved - cost).replace("-", "−")}</b>
              </span>
              <small>{band}</small>
            </span>
            <b class={stickers ? "title highlight" : "title muted"}>
              <bdi>{`+${stickers}`}</bdi>
            </b>
            {isLast && at === hauls.length - 1 && stickers > 0 && <Confetti colours={[team.colour, "#5ff2f0"]} />}
          </li>
        );
      })}
    </ol>
  );
}

export function Stage() {
  const view = useSection("crystal_rush");
  const { step } = useScene();
  const exploded = step === "caught" || step === "escaped";
  const passed = useRevealed();
  const hauls = useDrumRoll(view?.hauls ?? [], Number(step === "result"));
  const launched = view?.convoys.flatMap(({ ships }) => ships).filter((ship) => ship.launched).length;
  const latest = hauls[hauls.length - 1];
  const isWinner = hauls.length === view?.convoys.length;
  useSound(view?.tick, () => (exploded ? doomsday() : rumble(view ? view.gauge.guess / view.gauge.least : 0)));
  useSound(launched, launch);
  useSound(latest?.team, () => (!latest?.stickers ? groan() : isWinner ? fanfare() : chime()));
  if (!view) return null;
  const moment = !exploded ? "before" : passed ? "after" : "bursting";
  return (
    <StageFrame sky={["#ff5a1e", "#2fc8ff"]} teaser={exploded ? tr("BOOM!") : tr("On the scales…")}>
      {["discovered", "rules", "convoys"].includes(step) ? (
        <Approach view={view} step={step} />
      ) : step === "result" ? (
        <>
          <Vista>
            <Sprite x={10} y={0} size={9}>
              <Debris />
            </Sprite>
          </Vista>
          <Hauls view={{ ...view, hauls: [...hauls] }} />
        </>
      ) : (
        <div class={moment === "bursting" ? "cover rush-race quake" : "cover rush-race"}>
          <Race view={view} step={step} moment={moment} />
        </div>
      )}
    </StageFrame>
  );
}
