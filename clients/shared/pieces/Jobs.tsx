import { useSection } from "../connection/seat";

/** Whose go it is at each of a team's jobs this turn. Nothing, unless the overseer has entered the children's names. */
export function Jobs({ team }: { team: string }) {
  const jobs = useSection("jobs")?.[team];
  if (!jobs?.length) return null;
  return (
    <p class="jobs muted">
      {jobs.map(({ title, child }, place) => (
        <span key={title}>
          {place > 0 && " · "}
          {title}:{"\u00a0"}
          <b>
            <bdi>{child}</bdi>
          </b>
        </span>
      ))}
    </p>
  );
}
