// Who and what is in the hall, and the jobs that follow from it.
import type { Duty, HouseRules, Staffing } from "../shared/wire";
import { Fold, OneOf, Stepper } from "./controls";
import type { Editing } from "./NewGame";

const COUNTS = [
  { key: "children", title: "Children", step: 2, least: 3, most: 300 },
  { key: "adults", title: "Adults", step: 1, least: 1, most: 100 },
  { key: "devices", title: "Phones and tablets", step: 1, least: 0, most: 100 },
] as const;

const Duties = ({ title, duties }: { title: string; duties: readonly Duty[] }) => (
  <section>
    <h3 class="label">{title}</h3>
    <dl class="duties">
      {duties.map(({ who, does }) => (
        <div key={who}>
          <dt>{who}</dt>
          <dd class="muted">{does}</dd>
        </div>
      ))}
    </dl>
  </section>
);

export function Hall({ choices, change, catalogue, staffing }: Editing & { staffing?: Staffing }) {
  const { hall, rules, team_count } = choices;
  const most = Math.min(catalogue.most_teams, choices.teams.length);
  const counts = Array.from({ length: most + 1 }, (_, count) => count).slice(catalogue.fewest_teams);
  const suggested = Math.min(most, staffing?.suggested_teams ?? team_count);
  return (
    <>
      <section class="panel stack" aria-label="Your hall">
        <div class="hall-counts">
          {COUNTS.map(({ key, title, ...range }) => (
            <div key={key}>
              <h2 class="label">{title}</h2>
              <Stepper
                what={key}
                value={hall[key]}
                {...range}
                onChange={(to) => change({ hall: { ...hall, [key]: to } })}
              />
            </div>
          ))}
        </div>
        <div class="row wrap">
          <div class="grow team-count">
            <h2 class="title">Teams</h2>
            <p class="muted" role="status">
              {staffing?.crews}
              {suggested !== team_count && <b class="highlight">{`. We suggest ${suggested} teams`}</b>}
            </p>
          </div>
          <OneOf
            options={counts.map((count) => [count, String(count)])}
            value={team_count}
            onChange={(team_count) => change({ team_count })}
          />
        </div>
        <div class="row wrap">
          <div class="grow team-count">
            <h2 class="title">Planet cards</h2>
            <p class="muted">
              {rules.cards === "paper" ? "Print them, and use real stickers" : "The laptop keeps count"}
            </p>
          </div>
          <OneOf<HouseRules["cards"]>
            options={[
              ["screen", "On screen"],
              ["paper", "On paper"],
            ]}
            value={rules.cards}
            onChange={(cards) => change({ rules: { ...rules, cards } })}
          />
        </div>
      </section>
      <Fold title="Who does what" hint="The adults’ jobs, and where the devices go">
        <Duties title="Adults" duties={staffing?.adults ?? []} />
        <Duties title="Devices" duties={staffing?.devices ?? []} />
      </Fold>
    </>
  );
}
