import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "../../shared/art/Icon";
import { after, Confetti, Rays } from "../../shared/art/stagecraft";
import { Crowd } from "../../shared/battle/Crowd";
import { NearPlanet, Sprite, Vista } from "../../shared/battle/Vista";
import { usePlaying, useTeams } from "../../shared/connection/seat";
import { Readiness } from "../../shared/theatre/Readiness";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useLive, useScene } from "../../shared/theatre/timing";
import { tr } from "../../shared/words";
import { Claimants, GoalFace, isOpen, Marker, Racers, useGoals, useJustClaimed, WorldFace } from "./pieces";
import "./projector.css";

const GOALS_AT_ONCE = 2;
const PAGE_MS = 7000;

function Uses() {
  const figures = useGoals();
  const uses: [IconName, string, string][] = [
    ["station", `−${figures.marker_discount}`, tr("at the Station", { meaning: "where a marker is spent" })],
    ["target", `+${figures.marker_bonus}`, tr("in a fight", { meaning: "where a marker is spent" })],
    ["planet", `+${figures.marker_stickers}`, tr("on a home planet", { meaning: "where a marker is spent" })],
    ["trophy", `${figures.marker_score}`, tr("if you keep it", { meaning: "a goal marker" })],
  ];
  return (
    <div class="goals-uses">
      <span class="goals-medal pop">
        <Marker />
      </span>
      {uses
        .filter(([icon]) => icon !== "target" || figures.marker_bonus)
        .map(([icon, figure, where], at) => (
          <p key={icon} class="panel pop" style={after(0.5 + at * 0.3)}>
            <b class="title">
              <Icon name={icon} /> <bdi dir="ltr">{figure}</bdi>
            </b>
            {where}
          </p>
        ))}
    </div>
  );
}

function Deal({ turning }: { turning: boolean }) {
  return (
    <div class="goals-cards fit">
      {useGoals().goals.map((goal, at) => (
        <div key={goal.name} class={turning ? "turn-over" : undefined} style={after(at * 0.3)}>
          <GoalFace goal={goal} />
        </div>
      ))}
    </div>
  );
}

function Worlds() {
  const { worlds } = useGoals();
  return (
    <div class={worlds.length > 6 ? "goals-cards fit crowded" : "goals-cards fit"}>
      {worlds.map((world, at) => (
        <div key={world.team} class="turn-over" style={after(at * 0.45)}>
          <WorldFace world={world} named />
        </div>
      ))}
    </div>
  );
}

function Claims() {
  const claimed = useJustClaimed();
  const teamOf = useTeams();
  const colours = claimed.flatMap((goal) => goal.claimed_by ?? []).map((id) => teamOf(id)?.colour ?? "");
  return (
    <>
      {useLive() && <Confetti colours={colours} />}
      <div class={`goals-cards fit claims ${claimed.length > 4 ? "" : claimed.length > 2 ? "some" : "few"}`}>
        {claimed.map((goal, at) => (
          <div key={goal.name} class="stamp" style={after(at * 0.5)}>
            <GoalFace goal={goal}>
              <Claimants goal={goal} />
            </GoalFace>
          </div>
        ))}
      </div>
    </>
  );
}

export function Stage() {
  const { step } = useScene();
  const claimants = useJustClaimed().flatMap((goal) => goal.claimed_by ?? []);
  const cheering = usePlaying().filter(({ id }) => claimants.includes(id));
  const explaining = step === "rules" || step === "short-rules";
  return (
    <StageFrame sky={["#ffb347", "#2fc8ff"]}>
      <Vista>
        {(explaining || step === "claimed") && (
          <Sprite size={3.6}>
            <Rays />
          </Sprite>
        )}
        <NearPlanet name="Summit" colour="#3f7bf0" x={22} y={31} r={26} />
        {step === "claimed" && <Crowd teams={cheering} mood="cheer" from={-26} to={26} least={6} y={23} />}
      </Vista>
      <div class={step === "claimed" ? "stack cover goals-stage cheered" : "stack cover goals-stage"}>
        {explaining && <Uses />}
        {(step === "dealt" || step === "choose") && <Deal turning={step === "dealt"} />}
        {step === "choose" && <Readiness />}
        {step === "founded" && <Worlds />}
        {step === "claimed" && <Claims />}
      </div>
    </StageFrame>
  );
}

/** The open goals beside the map, a few at a time. */
export function Status() {
  const open = useGoals().goals.flatMap((goal, at) => (isOpen(goal) ? [{ goal, at }] : []));
  const hasRulesCard = !!useScene().points?.length;
  const pages = Math.ceil(open.length / GOALS_AT_ONCE);
  const [turned, setTurned] = useState(0);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurned((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  if (!pages || hasRulesCard) return null;
  const first = Math.min((turned % pages) * GOALS_AT_ONCE, Math.max(0, open.length - GOALS_AT_ONCE));
  const shown = open.slice(first, first + GOALS_AT_ONCE);
  return (
    <div class="panel goals-status">
      <h2 class="label">{shown.every(({ goal }) => goal.live) ? tr("Goals") : tr("Goals at the bell")}</h2>
      {shown.map(({ goal, at }) => (
        <div key={goal.name} class="rise" data-goal={goal.name}>
          <p>{goal.text}</p>
          <Racers at={at} />
        </div>
      ))}
    </div>
  );
}
