// The hunt on a team's tablet and on the console: the code that pilots scan, and how they are doing.

import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { TeamTag } from "../../shared/art/TeamTag";
import { useEmpires, useRequest, useSection, useSetting, useTeams, useWatch } from "../../shared/connection/seat";
import { Qr } from "../../shared/pieces/Qr";
import { tr } from "../../shared/words";
import { PilotScreen } from "./Page";
import { Face, PieceRow } from "./parts";
import type { Badge } from "./types";

function AirlockCode({ team }: { team: string }) {
  const invitation = useRequest("invite", { seat: `airlock:${team}` });
  return (
    <div class="sv-code" data-link={invitation?.link}>
      {invitation && <Qr code={invitation.qr} label={tr("The code that new pilots scan")} />}
    </div>
  );
}

export function Aces({ pilots }: { pilots: Badge[] }) {
  const teamOf = useTeams();
  return (
    <ol class="sv-aces">
      {pilots.map(({ who, wins }) => {
        const team = teamOf(who.team);
        return (
          <li key={who.seat} class="rise">
            <Face who={who} />
            <span class="grow clip">{team ? <TeamTag team={{ ...team, name: who.name }} /> : who.name}</span>
            <b>{tr("{count} win", "{count} wins", { count: wins })}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** The tablet as a cockpit. It gives way when the war asks something new, and shows any answer still owed. */
function Borrowed({ onClose }: { onClose: () => void }) {
  const owed = useWatch((link) => link.prompts().filter(({ wanted }) => wanted));
  const needed = owed.map(({ key, round }) => `${key} ${round}`);
  const [known] = useState(needed);
  const called = needed.some((prompt) => !known.includes(prompt));
  useEffect(() => {
    if (called) onClose();
  }, [called]);
  return (
    <div class="sv-page sv-borrowed">
      <Button look={owed.length ? "now" : ""} onClick={onClose}>
        {owed.length ? tr("Your team is needed!") : tr("Back to the war")}
        <small class="clip">{owed[0]?.title}</small>
      </Button>
      <PilotScreen />
    </div>
  );
}

export function Squadron() {
  const team = useSection("me")?.team ?? "";
  const squadron = useSection("salvage_squadron");
  const phase = useSection("salvage")?.phase;
  const [flying, setFlying] = useState(false);
  if (!squadron) return null;
  return (
    <section class="panel sv-squadron">
      {phase === "open" && <AirlockCode team={team} />}
      <div class="stack">
        <h2>
          {phase === "open" ? tr("Scan to be a pilot") : phase === "waiting" ? tr("Stand by") : tr("The hunt is over")}
        </h2>
        <PieceRow />
        <p class="muted">
          {tr(
            "Your pilots have bought {bought} of {count} sticker.",
            "Your pilots have bought {bought} of {count} stickers.",
            { bought: squadron.stickers, count: squadron.most_stickers },
          )}
        </p>
        <Aces pilots={squadron.pilots} />
        {phase === "open" && <Button onClick={() => setFlying(true)}>{tr("Fly on this tablet")}</Button>}
      </div>
      {flying && <Borrowed onClose={() => setFlying(false)} />}
    </section>
  );
}

export function Tablet() {
  const pilots = useSection("salvage_squadron")?.pilots ?? [];
  const team = useSection("me")?.team ?? "";
  const [step, task] = [useSection("scene")?.step, useSection("task")];
  if (step !== "launch") return step === "rules" ? null : <PieceRow />;
  return (
    <>
      <p class="team-task">{task}</p>
      <AirlockCode team={team} />
      <Aces pilots={pilots} />
    </>
  );
}

export function Desk() {
  const hunt = useSection("salvage");
  const pilots = useSection("salvage_squadron")?.pilots ?? [];
  const [teams, { solo }] = [useEmpires(), useSetting()];
  const [shown, setShown] = useState("");
  if (hunt?.phase !== "open" || solo) return null;
  return (
    <section class="panel stack">
      <h2 class="label">{tr("Salvage", { meaning: "the hunt for the warp drive" })}</h2>
      <PieceRow />
      <p>
        {tr("{count} pilot, {flying} flying now.", "{count} pilots, {flying} flying now.", {
          count: pilots.length,
          flying: pilots.filter(({ site }) => site).length,
        })}{" "}
        {tr("{done} of {all} sectors complete. Tap a team for its pilots’ code.", {
          done: hunt.completed.length,
          all: hunt.flights.length,
        })}
      </p>
      <div class="row wrap">
        {teams.map((team) => (
          <Button
            key={team.id}
            aria-pressed={shown === team.id}
            onClick={() => setShown(shown === team.id ? "" : team.id)}
          >
            <TeamTag team={team} />
          </Button>
        ))}
      </div>
      {shown && <AirlockCode key={shown} team={shown} />}
    </section>
  );
}
