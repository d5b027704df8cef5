// The map coordinator's desk: calling teams to the fight, entering real dice, and directing the projector.
import { FixButton } from "../overseer/Revising";
import { Die } from "../shared/art/Die";
import { TeamTag } from "../shared/art/TeamTag";
import { useSection } from "../shared/connection/seat";
import { OwnCard } from "../shared/prompts/OwnCard";
import { CorrectOwner } from "../shared/staff/CorrectOwner";
import { Coloured, Cue, MainPrompts } from "../shared/staff/Cue";
import { ProjectorControls } from "../shared/staff/Projector";
import { SheetButton, Sheets } from "../shared/staff/Sheet";
import { Steps } from "../shared/staff/Steps";
import { useStandings } from "../shared/staff/standing";
import { TurnClock, TurnName } from "../shared/staff/TurnClock";
import { valuesOf } from "../shared/theatre/figures";
import type { Duel, Side } from "../shared/wire";
import { tr } from "../shared/words";

const LAST = {
  die: tr("Your last die"),
  pick: tr("Your last pick"),
  reading: tr("Your last reading", { meaning: "numbers read from a real card" }),
};

function Standby() {
  const [scene, line] = [useSection("scene"), useSection("line")];
  if (line) return null;
  return (
    <section class="panel standby">
      <h2 class="label">{scene?.headline || tr("Stand by", { meaning: "wait" })}</h2>
      <p class="cue-line">{tr("The overseer has the floor.")}</p>
      <p class="muted">{tr("Your lines in the invasions, any real die and any slips to enter appear here.")}</p>
      <Steps />
    </section>
  );
}

function FightCard({ duel, side, job }: { duel: Duel; side: Side; job: string }) {
  return <OwnCard planet={side.planet ?? 0} card={valuesOf(duel, side)} lit={duel.strength} note={job} compact />;
}

function Fight() {
  const fight = useSection("fight");
  if (!fight) return null;
  return (
    <section class="desk-fight" aria-label={tr("The fight")}>
      <FightCard duel={fight} side={fight.attacker} job={tr("Attacking", { meaning: "over a planet's name" })} />
      <div class="desk-die title">{fight.face ? <Die value={fight.face} still /> : tr("v", { meaning: "versus" })}</div>
      <FightCard duel={fight} side={fight.defender} job={tr("Defending", { meaning: "over a planet's name" })} />
    </section>
  );
}

function OwnEntries() {
  return (
    <>
      {useSection("own_entries")?.map((action) => (
        <section key={action.fixable} class="panel row" aria-label={LAST[action.fixable || "pick"]}>
          <span class="grow">
            <Coloured text={action.label} />
          </span>
          <FixButton action={action} />
        </section>
      ))}
    </>
  );
}

function OrderOfPlay() {
  const title = useSection("order_of_play") ? tr("Order of play") : tr("Teams");
  return (
    <section class="panel" aria-label={title}>
      <h2 class="label">{title}</h2>
      <ol class="rows">
        {useStandings().map(({ team, planets, doing, awaited }) => (
          <li key={team.id}>
            <span class="desk-team">
              <TeamTag team={team} />
            </span>
            <span class={awaited ? "grow highlight" : "grow"}>{doing}</span>
            <span class="muted">{tr("{count} planet", "{count} planets", { count: planets })}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Desk() {
  const [turn, eyesUp] = [useSection("turn"), useSection("eyes_up")];
  return (
    <Sheets>
      <div class="staff">
        <header class="row wrap staff-head desk-head">
          <TurnName />
          <div class="row">
            <TurnClock />
            {(turn?.paused || eyesUp) && <b class="warn">{eyesUp ? tr("Eyes up") : tr("Paused")}</b>}
          </div>
          <SheetButton icon="flag" sheet={<CorrectOwner />}>
            {tr("Correct an owner")}
          </SheetButton>
        </header>
        <main class="staff-columns desk">
          <div class="stack staff-column">
            <Cue />
            <Standby />
            <MainPrompts />
            <Fight />
            <OwnEntries />
            <OrderOfPlay />
          </div>
          <section class="panel stack" aria-label={tr("Projector")}>
            <h2 class="label">{tr("Projector")}</h2>
            <ProjectorControls />
          </section>
        </main>
      </div>
    </Sheets>
  );
}
