// Who voted for whom: each voter fires a beam at the team that it named, whose card grows by a row for every vote.

import { Cadet } from "../../shared/art/cast";
import { teamStyle } from "../../shared/art/colour";
import { Emblem } from "../../shared/art/Emblem";
import { useTeams } from "../../shared/connection/seat";
import type { TeamInfo, Vote } from "../../shared/wire";
import { tr } from "../../shared/words";

/** A few teams do not make the rows any taller than this many would. */
const FEWEST_ROWS = 5;

interface Props {
  table: readonly string[];
  /** Those turned over so far. */
  votes: readonly Vote[];
  /** Whose is about to be. */
  next?: string;
}

function Name({ team }: { team: TeamInfo }) {
  return (
    <>
      <span class="row">
        <Emblem emblem={team.emblem} />
      </span>
      <bdi class="clip grow">{team.name}</bdi>
    </>
  );
}

export function Votes({ table, votes, next }: Props) {
  const teamOf = useTeams() as (id: string) => TeamInfo;
  const votersAgainst = (target: string) => votes.flatMap(({ voter, against }) => (against === target ? voter : []));
  const accused = [...new Set(votes.map(({ against }) => against))].filter(Boolean);
  accused.sort((one, other) => votersAgainst(other).length - votersAgainst(one).length);
  const rows = [...new Set([...accused.flatMap(votersAgainst), ...votersAgainst(""), ...table])];
  const share = 100 / Math.max(FEWEST_ROWS, rows.length);
  const span = (row: number, count = 1) => ({
    top: `${50 + (row - rows.length / 2) * share}%`,
    height: `${count * share}%`,
  });
  const latest = votes[votes.length - 1];
  return (
    <div class="cover votes" style={{ fontSize: `${Math.min(2.6, 15 / rows.length)}em` }}>
      {table.map((voter) => {
        const team = teamOf(voter);
        const vote = votes.find((cast) => cast.voter === voter);
        return (
          <div
            key={voter}
            class={vote ? "ballot shown" : "ballot"}
            style={{ ...teamStyle(team), ...span(rows.indexOf(voter)) }}
          >
            <p class={voter === next ? "row vote-card fit shiver" : "row vote-card fit"}>
              <Name team={team} />
            </p>
            {vote?.against ? (
              <i class="vote-beam" />
            ) : (
              <b class={voter === next ? "highlight throb" : "muted"}>{vote ? tr("No vote") : "?"}</b>
            )}
          </div>
        );
      })}
      {accused.map((target) => {
        const [team, voters] = [teamOf(target), votersAgainst(target)];
        return (
          <div
            key={target}
            class="vote-target"
            style={{ ...teamStyle(team), ...span(rows.indexOf(voters[0] as string), voters.length) }}
          >
            <p class={latest?.against === target && !next ? "row vote-card fit quake" : "row vote-card fit"}>
              <Name team={team} />
            </p>
            <b key={voters.length} class="stamp" style={{ fontSize: `${Math.min(3, 0.7 + voters.length * 0.8)}em` }}>
              {voters.length}
            </b>
            <svg viewBox="-75 -240 150 245" aria-hidden="true">
              <Cadet team={team} who={`envoy ${target}`} mood="fright" />
            </svg>
          </div>
        );
      })}
    </div>
  );
}
