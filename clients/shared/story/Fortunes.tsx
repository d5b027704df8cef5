import { teamStyle } from "../art/colour";
import { EmblemShape } from "../art/Emblem";
import { pathOf } from "../art/geometry";
import { TeamTag } from "../art/TeamTag";
import type { WarStory } from "../wire";
import { tr } from "../words";
import { teamIn } from "./pieces";

const [WIDTH, HEIGHT] = [1000, 680];
const PLOT = { left: 80, right: 950, top: 30, bottom: 590 };
const MOST_LABELS = 12;

function roundSteps(lowest: number, highest: number): number[] {
  const rough = Math.max(1, (highest - lowest) / 6);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((times) => times * power >= rough) ?? 10) * power;
  const first = Math.floor(lowest / step);
  return Array.from({ length: Math.max(1, Math.ceil(highest / step) - first) + 1 }, (_, n) => (first + n) * step);
}

function Chart({ story: { reckonings, setting } }: { story: WarStory }) {
  const scores = reckonings.flatMap((reckoning) => Object.values(reckoning.scores));
  const steps = roundSteps(Math.min(...scores), Math.max(...scores));
  const [floor, ceiling] = [Math.min(...steps), Math.max(...steps)];
  const x = (column: number) =>
    PLOT.left + 30 + ((PLOT.right - PLOT.left - 30) * column) / (reckonings.length - 1 || 1);
  const y = (score: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (score - floor)) / (ceiling - floor);
  const every = Math.ceil(reckonings.length / MOST_LABELS);
  return (
    <svg
      class="saga-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={tr("Each team's fortunes, turn by turn")}
    >
      {steps.map((score) => (
        <g key={score}>
          <path class="saga-rule" d={`M${PLOT.left} ${y(score)}H${PLOT.right + 20}`} />
          <text x={PLOT.left - 12} y={y(score) + 9} text-anchor="end">
            {score}
          </text>
        </g>
      ))}
      {reckonings.map(
        ({ label }, column) =>
          column % every === 0 && (
            <text key={column} x={x(column)} y={PLOT.bottom + 40} text-anchor="middle">
              {label}
            </text>
          ),
      )}
      <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 10} text-anchor="middle">
        {setting.paper ? tr("Planets held at the end of each turn") : tr("Score at the end of each turn")}
      </text>
      {setting.teams.map((team) => {
        // A team's line ends where it merged into another.
        const points = reckonings
          .filter(({ scores }) => team.id in scores)
          .map(({ scores }, column) => ({ x: x(column), y: y(scores[team.id] ?? 0) }));
        return (
          <g key={team.id} class="saga-line" style={teamStyle(team)}>
            <path class="saga-trace" d={pathOf(points)} pathLength="1" />
            {points.map((point, column) => (
              <EmblemShape key={column} emblem={team.emblem} {...point} size={column === points.length - 1 ? 38 : 22} />
            ))}
          </g>
        );
      })}
    </svg>
  );
}

export function Fortunes({ story }: { story: WarStory }) {
  return (
    <div class="row wrap saga-fortunes">
      <Chart story={story} />
      <div class="stack saga-beside">
        <p class="title highlight">{story.ending}</p>
        <ol class="saga-standings">
          {story.standings.map(({ team, place, score, tie_break }) => (
            <li key={team} class="panel row">
              <span class="muted">{place}</span>
              <span class="grow">
                <TeamTag team={teamIn(story, team)} />
                {tie_break && <small class="saga-tie highlight">{tie_break}</small>}
              </span>
              <b class="title" dir="ltr">
                {score}
              </b>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
