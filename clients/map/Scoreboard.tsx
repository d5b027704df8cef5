import { Cadet } from "../shared/art/cast";
import { teamStyle } from "../shared/art/colour";
import { Ship } from "../shared/art/Flight";
import { Icon } from "../shared/art/Icon";
import { tune } from "../shared/art/sound";
import { TeamTag } from "../shared/art/TeamTag";
import { NearPlanet, Vista } from "../shared/battle/Vista";
import { useEmpires, useSection, useTeams } from "../shared/connection/seat";
import { StageFrame } from "../shared/theatre/StageFrame";
import { useDrumRoll, useLive, useMarks, useScene, useSound } from "../shared/theatre/timing";
import type { ResultView, Standing } from "../shared/wire";
import { tr } from "../shared/words";
import { Champions } from "./Champions";
import "./scoreboard.css";

/** Seconds for which the winners have the screen to themselves. */
const CHEERING = 8;

function Row({
  standing: { team, place, score, lines, tie_break },
  best,
  prize,
  newest,
}: {
  standing: Standing;
  best: number;
  prize: boolean;
  newest: boolean;
}) {
  const info = useTeams()(team);
  const honoured = lines.some((line) => line.honoured);
  return (
    <li class={prize ? "score prize" : "score"} style={teamStyle(info)}>
      <i class="cover score-bar" style={{ "--share": Math.max(0, score) / best }}>
        <i class="cover" />
        <svg viewBox="-24 -20 48 40" aria-hidden="true">
          <Ship />
        </svg>
      </i>
      <b class="score-place title">{prize ? <Icon name="trophy" /> : place}</b>
      <svg class="score-cadet" viewBox="-70 -225 140 225" aria-hidden="true">
        <Cadet team={info} who={info.leader} mood={prize || honoured || newest ? "cheer" : "calm"} />
      </svg>
      <TeamTag team={info} solid />
      <span class="score-lines fit">
        {lines.map(({ label, amount, honoured }, at) => (
          <span key={at} class={honoured ? "highlight honoured" : undefined}>
            <b dir="ltr">
              {amount < 0 ? "−" : at ? "+" : ""}
              {Math.abs(amount)}
            </b>{" "}
            <bdi>{label}</bdi>
          </span>
        ))}
        {tie_break && <b class="highlight">{tie_break}</b>}
      </span>
      <b class="score-total title stamp">
        {honoured ? <Icon name="heart" /> : lines.length > 1 && <small>= </small>}
        <bdi dir="ltr">{score}</bdi>
      </b>
    </li>
  );
}

/** The places fill from the bottom. Bars are scaled to the best score shown so far, so they give nothing away. */
export function Scoreboard() {
  const teams = useEmpires();
  const { standings: counted, outcome } = useSection("result") as ResultView;
  const latest = counted[counted.length - 1]?.place;
  const standings = useDrumRoll(counted, counted.filter(({ place }) => place === latest).length);
  const best = Math.max(1, ...standings.map(({ score }) => score));
  const isPrize = ({ place }: Standing) => place === 1 && outcome !== "lost";
  const winners = teams.filter(({ id }) => standings.some((standing) => standing.team === id && isPrize(standing)));
  const glory = winners[0]?.colour;
  useSound(standings.length < teams.length && standings.length, () =>
    tune(
      [0, 7].map((note) => note + standings.length * 2),
      0.14,
    ),
  );
  const { count, suspense = 0 } = useScene();
  const cheered = useMarks(count, [suspense + CHEERING], useLive());
  if (glory && !cheered) return <Champions teams={winners} score={best} />;
  return (
    <StageFrame teaser={tr("The final count")} sky={glory ? [glory, glory] : undefined}>
      <Vista>
        <NearPlanet x={0} y={48} r={42} name="Far future" colour={glory ?? "#2440c8"} />
      </Vista>
      <ol class={teams.length > 5 ? "stack scoreboard crowded" : "stack scoreboard"}>
        {teams.slice(standings.length).map((_, at) => (
          <li key={at} class="score unknown">
            <b class="score-place title">{at + 1}</b>
            <b class={at < teams.length - counted.length ? "score-total title" : "score-total title highlight shiver"}>
              ?
            </b>
          </li>
        ))}
        {[...standings].reverse().map((standing, at) => (
          <Row
            key={standing.team}
            standing={standing}
            best={best}
            prize={isPrize(standing)}
            newest={!at && outcome !== "lost"}
          />
        ))}
      </ol>
    </StageFrame>
  );
}
