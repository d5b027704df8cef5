import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { TeamTag } from "../shared/art/TeamTag";
import { usePrompt, useSection, useSetting } from "../shared/connection/seat";
import { Jobs } from "../shared/pieces/Jobs";
import { HoldButton } from "../shared/staff/HoldButton";
import { SheetButton, useOpen } from "../shared/staff/Sheet";
import { type Standing, useStandings } from "../shared/staff/standing";
import { rich, tr } from "../shared/words";
import { ActFor } from "./ActFor";
import { HasDevice, useHasDevice } from "./HasDevice";
import { TeamChanges } from "./TeamChanges";

function Total({ team }: { team: string }) {
  const fortune = useSection("fortunes")?.find((one) => one.team === team);
  return <bdi dir="ltr">{fortune?.unplaced ? `${fortune.total} + ${fortune.unplaced}` : fortune?.total}</bdi>;
}

function TeamLine({ standing: { team, planets, doing, awaited }, held }: { standing: Standing; held: boolean }) {
  const [open, { paper }] = [useOpen(), useSetting()];
  const seat = `team:${team.id}`;
  const online = useSection("online")?.includes(seat);
  const hasDevice = useHasDevice(seat);
  const silent =
    useSection("devices")?.some((device) => device.seat === seat && device.lost_at) && !online && !team.resting;
  return (
    <li class="team-line">
      <TeamTag team={team} />
      <span class="muted team-planets">{tr("{count} planet", "{count} planets", { count: planets })}</span>
      <b class="team-total">{held ? <Total team={team.id} /> : !paper && <span aria-hidden="true">••</span>}</b>
      <span class="row wrap team-doing">
        <span class={awaited ? "highlight" : undefined}>{doing}</span>
        {silent && hasDevice && <span class="danger">{tr("Tablet has gone silent")}</span>}
        <HasDevice seat={seat} name={team.name} />
      </span>
      <Button onClick={() => open(<ActFor seat={seat} />)}>
        <span class="two-lines">{rich("Act for {team}", { team: team.name })}</span>
      </Button>
      <Jobs team={team.id} />
    </li>
  );
}

export function Teams() {
  const [held, setHeld] = useState(false);
  const standings = useStandings();
  return (
    <section class="panel teams" aria-label={tr("Teams")}>
      <div class="row wrap">
        <h2 class="label grow">{tr("Teams")}</h2>
        {usePrompt("teams.rest") && (
          <SheetButton sheet={<TeamChanges />}>{tr("Sit out…", { meaning: "a team takes a break" })}</SheetButton>
        )}
        {!useSetting().paper && <HoldButton onHold={setHeld}>{tr("Hold for totals")}</HoldButton>}
      </div>
      <ul class="rows">
        {standings.map((standing) => (
          <TeamLine key={standing.team.id} standing={standing} held={held} />
        ))}
      </ul>
    </section>
  );
}
