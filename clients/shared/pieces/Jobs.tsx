import { useSection } from "../connection/seat";
import { tr } from "../words";

/** Whose go it is at each of a team's jobs this turn. Nothing, unless the overseer has entered the children's names. */
export function Jobs({ team }: { team: string }) {
  const [jobs = [], ours] = [useSection("jobs")?.[team], useSection("me")?.team === team];
  if (!jobs.length) return null;
  const posts = jobs
    .filter((job, place) => job.title !== jobs[place - 1]?.title)
    .map(({ title, does }) => {
      const children = jobs.filter((job) => job.title === title).map(({ child }) => `\u2068${child}\u2069`);
      const holder = (
        <>
          {`${title}:\u00a0`}
          <b>{children.join(", ")}</b>
        </>
      );
      return { title, does, holder };
    });
  const line = posts.map(({ title, holder }, place) => (
    <span key={title}>
      {place > 0 && " · "}
      {holder}
    </span>
  ));
  if (!ours) return <p class="jobs muted">{line}</p>;
  return (
    <details class="jobs muted">
      <summary>
        {line} · <u>{tr("What do we do?")}</u>
      </summary>
      {posts.map(({ title, does }) => (
        <p key={title}>
          <b>{title}.</b> {does}
        </p>
      ))}
    </details>
  );
}
