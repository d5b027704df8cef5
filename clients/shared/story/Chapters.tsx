import { teamStyle } from "../art/colour";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { TeamTag } from "../art/TeamTag";
import type { Chapter, Deed, WarStory } from "../wire";
import { tr } from "../words";
import { Bar, Sentence, teamIn } from "./pieces";

/** Past this many, a list is set in two columns. */
const LONG_LIST = 8;

function DeedRow({ story, deed, most }: { story: WarStory; deed: Deed; most: number }) {
  const text = <Sentence story={story} text={deed.text} />;
  if (!deed.team) return <li class="saga-verdict">{text}</li>;
  const team = teamIn(story, deed.team);
  if (deed.against) {
    return (
      <li class="saga-arrow">
        <TeamTag team={team} />
        <Icon name="next" />
        <span class="unseen">{tr("against", { meaning: "between two teams' names" })}</span>
        <TeamTag team={teamIn(story, deed.against)} solid />
      </li>
    );
  }
  return (
    <li class="saga-deed" style={teamStyle(team)}>
      <Emblem emblem={team.emblem} />
      <span>{text}</span>
      {deed.amount !== undefined && <Bar share={deed.amount / most} />}
    </li>
  );
}

export const headingsOf = ({ deeds }: Chapter) => [...new Set(deeds.flatMap(({ heading }) => heading || []))];

export function ChapterPage({ story, chapter }: { story: WarStory; chapter: Chapter }) {
  const [{ deeds }, headings] = [chapter, headingsOf(chapter)];
  const most = Math.max(1, ...deeds.map(({ amount }) => amount ?? 0));
  const list = (heading?: string) => {
    const rows = deeds.filter((deed) => deed.heading === heading);
    return (
      <ul class={!heading && rows.length > LONG_LIST ? "saga-deeds long" : "saga-deeds"}>
        {rows.map((deed, at) => (
          <DeedRow key={at} story={story} deed={deed} most={most} />
        ))}
      </ul>
    );
  };
  return (
    <div class="saga-chapter stack">
      {headings.length > 0 && (
        <div class="saga-cards">
          {headings.map((heading) => (
            <div key={heading} class="panel rise">
              <h3 class="label">{heading}</h3>
              {list(heading)}
            </div>
          ))}
        </div>
      )}
      {deeds.some(({ heading }) => !heading) && list()}
    </div>
  );
}

/** The first `shown` are turned over; the rest wait face down. */
export function Awards({ story, shown = story.awards.length }: { story: WarStory; shown?: number }) {
  return (
    <ul class="saga-cards saga-awards">
      {story.awards.map((award, at) => {
        const team = teamIn(story, award.team);
        return (
          <li
            key={`${award.team} ${at < shown}`}
            class={at < shown ? "panel stack won pop" : "panel stack"}
            style={teamStyle(team)}
          >
            <Icon name="trophy" />
            <TeamTag team={team} solid />
            <h3>
              <Sentence story={story} text={award.title} />
            </h3>
            <p>
              <Sentence story={story} text={award.reason} />
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function Questions({ story, questions }: { story: WarStory; questions: string[] }) {
  return (
    <ul class={questions.length > 1 ? "saga-questions" : "saga-questions alone"}>
      {questions.map((question) => (
        <li key={question} class="panel row rise">
          <Icon name="speech" />
          <p>
            <Sentence story={story} text={question} />
          </p>
        </li>
      ))}
    </ul>
  );
}
