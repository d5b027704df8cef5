import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { TeamTag } from "../shared/art/TeamTag";
import { usePrompt, useSection, useSetting } from "../shared/connection/seat";
import { Jobs } from "../shared/pieces/Jobs";
import { HoldButton } from "../shared/staff/HoldButton";
import { SheetButton, useOpen } from "../shared/staff/Sheet";
import { type Standing, useStandings } from "../shared/staff/standing";
import { ActFor } from "./ActFor";
import { HasDevice, useHasDevice } from "./HasDevice";
import { TeamChanges } from "./TeamChanges";

function Total({ team }: { team: string }) {
  const fortune = useSection("fortunes")?.find((one) => one.team === team);
  return <>{fortune?.unplaced ? `${fortune.total} + ${fortune.unplaced}` : fortune?.total}</>;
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
      <span class="muted team-planets">{planets === 1 ? "1 planet" : `${planets} planets`}</span>
      <b class="team-total">{held ? <Total team={team.id} /> : !paper && <span aria-hidden="true">••</span>}</b>
      <span class="row wrap team-doing">
        <span class={awaited ? "highlight" : undefined}>{doing}</span>
        {silent && hasDevice && <span class="danger">Tablet has gone silent</span>}
        <HasDevice seat={seat} name={team.name} />
      </span>
      <Button onClick={() => open(<ActFor seat={seat} />)}>
        <span class="clip">
          Act for <bdi>{team.name}</bdi>
        </span>
      </Button>
      <Jobs team={team.id} />
    </li>
  );
}

export function Teams() {
  const [held, setHeld] = useState(false);
  const standings = useStandings();
  return (
    <section class="panel teams" aria-label="Teams">
      <div class="row">
        <h2 class="label grow">Teams</h2>
        {usePrompt("teams.rest") && <SheetButton sheet={<TeamChanges />}>Sit out…</SheetButton>}
        {!useSetting().paper && <HoldButton onHold={setHeld}>Hold for totals</HoldButton>}
      </div>
      <ul class="rows">
        {standings.map((standing) => (
          <TeamLine key={standing.team.id} standing={standing} held={held} />
        ))}
      </ul>
    </section>
  );
}
