// The strip in the team's colour, and the messages that hang from it.

import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { Emblem } from "../shared/art/Emblem";
import { bell, enableSound, setMuted } from "../shared/art/sound";
import { useLink, usePrompt, useSection, useSending, useSetting } from "../shared/connection/seat";
import { Banner, RoomAnnouncement, TurnClock } from "../shared/handheld/frame";
import { useSound } from "../shared/theatre/timing";
import type { Prompt, TeamInfo } from "../shared/wire";
import { rich, tr } from "../shared/words";

function Reply({ prompt }: { prompt: Prompt }) {
  const link = useLink();
  const sending = useSending(prompt);
  return (
    <Button disabled={sending} onClick={() => link.answer(prompt, true)}>
      {"label" in prompt.ask && prompt.ask.label}
    </Button>
  );
}

function RefereeButton() {
  const link = useLink();
  const call = usePrompt("referee.call");
  return (
    <Button
      look="team-help"
      aria-label={tr("Call the referee")}
      disabled={!call}
      onClick={() => call && link.answer(call, true)}
      icon="flag"
    >
      {tr("Referee")}
    </Button>
  );
}

/** A solo game has no projector, so the tablet is the speaker. */
function SoundButton() {
  const [silent, setSilent] = useState(false);
  useEffect(() => addEventListener("click", () => enableSound(), { once: true }), []);
  useEffect(() => setMuted(silent), [silent]);
  useSound(useSection("turn")?.number, bell);
  return (
    <Button look="team-help" onClick={() => setSilent(!silent)} icon={silent ? "mute" : "sound"}>
      {silent ? tr("Muted") : tr("Sound")}
    </Button>
  );
}

export function TeamHead({ team, byStaff }: { team: TeamInfo; byStaff?: boolean }) {
  const { solo } = useSetting();
  const message = useSection("team_announcement");
  const read = usePrompt("announce.read");
  const called = usePrompt("referee.cancel");
  return (
    <header>
      <div class="handheld-head">
        <span class="team-emblem">
          <Emblem emblem={team.emblem} />
        </span>
        <h1 class="clip" dir="auto">
          {team.name}
        </h1>
        {team.leader && <p class="team-leader clip">{rich("with {leader}", { leader: team.leader })}</p>}
        <TurnClock />
        {!byStaff && (solo ? <SoundButton /> : <RefereeButton />)}
      </div>
      <RoomAnnouncement />
      {message?.text && (
        <Banner key={message.count} icon="speech" text={message.text}>
          {read && <Reply prompt={read} />}
        </Banner>
      )}
      {called && !byStaff && (
        <Banner icon="flag" text={called.title}>
          <Reply prompt={called} />
        </Banner>
      )}
    </header>
  );
}
