// Between two sittings: who holds most planets, and then what the room should remember.
import { Cadet } from "../shared/art/cast";
import { teamStyle } from "../shared/art/colour";
import { FarWorld } from "../shared/art/Sky";
import { TeamTag } from "../shared/art/TeamTag";
import { useSection, useTeams } from "../shared/connection/seat";
import { GameMap } from "../shared/pieces/GameMap";
import { Coloured } from "../shared/staff/Cue";
import type { BetweenSittings } from "../shared/wire";
import { tr } from "../shared/words";
import { JoinPanel } from "./JoinCode";
import "./sitting.css";

function Standings({ standings }: BetweenSittings) {
  const teamOf = useTeams();
  return (
    <ol class="sitting-standings">
      {standings.map(({ team: id, place, planets }, at) => {
        const team = teamOf(id);
        if (!team) return null;
        const animationDelay = `${(standings.length - at) * 0.25}s`;
        return (
          <li key={id} class={place === 1 ? "rise leads" : "rise"} style={{ ...teamStyle(team), animationDelay }}>
            <b class="muted">{place}</b>
            <svg viewBox="-70 -225 140 225" aria-hidden="true">
              <Cadet team={team} who={team.leader} mood={place === 1 ? "cheer" : "calm"} />
            </svg>
            <span class="grow">
              <TeamTag team={team} />
            </span>
            <b>{planets}</b>
          </li>
        );
      })}
    </ol>
  );
}

export function Sitting(sitting: BetweenSittings) {
  const join = useSection("join");
  const ended = sitting.phase === "ended";
  return (
    <div class="row sitting" key={sitting.phase}>
      <FarWorld />
      <div class="grow sitting-map">
        <GameMap traffic route={null} names={ended} />
      </div>
      <div class="stack sitting-words fit">
        <h1 class="pop">{ended ? tr("To be continued") : tr("Previously…")}</h1>
        {ended && <p class="label">{tr("Planets held in turn {turn}", { turn: sitting.turn })}</p>}
        {ended && <Standings {...sitting} />}
        {sitting.previously?.map((line, at) => (
          <p key={line} class="sitting-line rise" style={{ animationDelay: `${0.6 + at * 0.9}s` }}>
            <Coloured text={line} />
          </p>
        ))}
      </div>
      {!ended && join && <JoinPanel join={join} />}
    </div>
  );
}
