// Whatever the overseer must not forget is going on, each with the button that ends it.

import type { ComponentChildren } from "preact";
import { Button } from "../shared/art/Button";
import { Icon, type IconName } from "../shared/art/Icon";
import { useLink, useSection, useTeams } from "../shared/connection/seat";
import { Answer } from "../shared/staff/Answer";
import { Coloured } from "../shared/staff/Cue";
import { tr } from "../shared/words";
import { useResume } from "./Sitting";
import { useGivingPrize } from "./Surprise";

function Alert({ icon, text, children }: { icon: IconName; text: string; children?: ComponentChildren }) {
  return (
    <div class="row console-alert rise">
      <Icon name={icon} />
      <p class="grow">
        <Coloured text={text} />
      </p>
      {children}
    </div>
  );
}

function SaveTrouble() {
  const link = useLink();
  const trouble = useSection("trouble");
  if (!trouble) return null;
  return (
    <>
      {trouble.fault && (
        <Alert
          icon="undo"
          text={tr("A fault in Space Quest keeps part of this step off the screens. Undo to get past it.")}
        />
      )}
      {trouble.lost && <Alert icon="flag" text={`${trouble.lost} ${tr("Do not close Space Quest.")}`} />}
      {trouble.rescued && !trouble.lost && (
        <Alert
          icon="book"
          text={tr("This game’s file was deleted or moved. It has been saved again, with every move.")}
        />
      )}
      {trouble.backup && (
        <Alert icon="book" text={trouble.backup}>
          <Button onClick={() => link.request("back_up", {}).catch(link.notify)}>{tr("Try again")}</Button>
        </Alert>
      )}
    </>
  );
}

export function Alerts() {
  const teamOf = useTeams();
  const [turn, direction, eyesUp] = [useSection("turn"), useSection("direction"), useSection("eyes_up")];
  const [sitting, givingPrize] = [useSection("sitting"), useGivingPrize()];
  const resume = useResume();
  const [calls, announcements] = [useSection("referee_calls"), useSection("announcements")];
  return (
    <div class="console-alerts" aria-live="polite">
      <SaveTrouble />
      {calls?.map((team) => (
        <Alert key={team} icon="flag" text={tr("{team} are calling the referee.", { team: teamOf(team)?.name })}>
          <Answer to="referee.done" value={team}>
            {tr("Seen to", { meaning: "a button: the referee's call is dealt with" })}
          </Answer>
        </Alert>
      ))}
      {turn?.paused && !sitting && !givingPrize && (
        <Alert icon="pause" text={tr("The game is paused. No clock is running.")}>
          <Answer to={resume}>{tr("Start the clock")}</Answer>
        </Alert>
      )}
      {eyesUp && (
        <Alert icon="eye" text={tr("Eyes up: the clock is held, and so is every player’s screen.")}>
          <Answer to="eyes.down" />
        </Alert>
      )}
      {direction?.blackout && (
        <Alert icon="screen" text={tr("The projector is blacked out.")}>
          <Answer to="direction.blackout" value="off">
            {tr("Show the game")}
          </Answer>
        </Alert>
      )}
      {announcements?.map(({ team, text }) => (
        <Alert
          key={team}
          icon="speech"
          text={
            teamOf(team)
              ? tr("{team} have not read: “{text}”", { team: teamOf(team)?.name, text })
              : tr("On every screen: “{text}”", { text })
          }
        >
          <Answer to="announce.take-down" value={team}>
            {tr("Take down", { meaning: "removes an announcement" })}
          </Answer>
        </Alert>
      ))}
    </div>
  );
}
