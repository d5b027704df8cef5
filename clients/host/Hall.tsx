// Who and what is in the hall, and the jobs that follow from it.
import type { Duty, HouseRules, Staffing } from "../shared/wire";
import { tr } from "../shared/words";
import { Fold, OneOf, Stepper } from "./controls";
import type { Editing } from "./NewGame";

const COUNTS = [
  {
    key: "children",
    title: tr("Children"),
    fewer: tr("Fewer children"),
    more: tr("More children"),
    step: 2,
    least: 3,
    most: 300,
  },
  {
    key: "adults",
    title: tr("Adults"),
    fewer: tr("Fewer adults"),
    more: tr("More adults"),
    step: 1,
    least: 1,
    most: 100,
  },
  {
    key: "devices",
    title: tr("Phones and tablets"),
    fewer: tr("Fewer devices"),
    more: tr("More devices"),
    step: 1,
    least: 0,
    most: 100,
  },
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
      <section class="panel stack" aria-label={tr("Your hall")}>
        <div class="hall-counts">
          {COUNTS.map(({ key, title, ...range }) => (
            <div key={key}>
              <h2 class="label">{title}</h2>
              <Stepper value={hall[key]} {...range} onChange={(to) => change({ hall: { ...hall, [key]: to } })} />
            </div>
          ))}
        </div>
        <div class="row wrap">
          <div class="grow team-count">
            <h2 class="title">{tr("Teams")}</h2>
            <p class="muted" role="status">
              {staffing?.crews}
              {suggested !== team_count && (
                <b class="highlight">
                  . {tr("We suggest {count} team", "We suggest {count} teams", { count: suggested })}
                </b>
              )}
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
            <h2 class="title">{tr("Planet cards")}</h2>
            <p class="muted">
              {rules.cards === "paper" ? tr("Print them, and use real stickers") : tr("The laptop keeps count")}
            </p>
          </div>
          <OneOf<HouseRules["cards"]>
            options={[
              ["screen", tr("On screen")],
              ["paper", tr("On paper")],
            ]}
            value={rules.cards}
            onChange={(cards) => change({ rules: { ...rules, cards } })}
          />
        </div>
      </section>
      <Fold title={tr("Who does what")} hint={tr("The adults’ jobs, and where the devices go")}>
        <Duties title={tr("Adults")} duties={staffing?.adults ?? []} />
        <Duties title={tr("Devices")} duties={staffing?.devices ?? []} />
      </Fold>
    </>
  );
}
