import { useState } from "preact/hooks";
import { TeamTag } from "../shared/art/TeamTag";
import { useSection } from "../shared/seat";
import { useOpen } from "../shared/staff/Sheet";
import { type Standing, useStandings } from "../shared/staff/standing";
import { ActFor } from "./ActFor";
import { HoldButton } from "./Peek";

function Total({ team }: { team: string }) {
  const fortune = useSection("fortunes")?.find((one) => one.team === team);
  return <>{fortune?.unplaced ? `${fortune.total} + ${fortune.unplaced}` : fortune?.total}</>;
}

function TeamLine({ standing: { team, planets, doing, awaited }, held }: { standing: Standing; held: boolean }) {
  const open = useOpen();
  return (
    <li class="team-line">
      <TeamTag team={team} />
      <span class="muted team-planets">{planets === 1 ? "1 planet" : `${planets} planets`}</span>
      <b class="team-total">{held ? <Total team={team.id} /> : <span aria-hidden="true">••</span>}</b>
      <span class={awaited ? "team-doing highlight" : "team-doing"}>{doing}</span>
      <button
        type="button"
        class="button"
        aria-label={`Act for ${team.name}`}
        onClick={() => open(<ActFor seat={`team:${team.id}`} />)}
      >
        Act for them
      </button>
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
        <HoldButton onHold={setHeld}>Hold for totals</HoldButton>
      </div>
      <ul class="rows">
        {standings.map((standing) => (
          <TeamLine key={standing.team.id} standing={standing} held={held} />
        ))}
      </ul>
    </section>
  );
}
