// The exported page: the whole story at once, from the data that the page itself holds.
import "../art/theme.css";
import "./story.css";
import { render } from "preact";
import { useState } from "preact/hooks";
import { TeamTag } from "../art/TeamTag";
import type { WarStory } from "../wire";
import { tr } from "../words";
import { Awards, Questions } from "./Chapters";
import { teamIn } from "./pieces";
import { pagesOf } from "./Slides";
import { TimeLapse } from "./TimeLapse";

interface Props {
  story: WarStory;
  /** Null unless this is the page for parents. */
  photos: { team: string; picture: string }[] | null;
}

function Photos({ story, photos }: Props) {
  return (
    <ul class="saga-photos">
      {photos?.map(({ team, picture }, at) => (
        <li key={at}>
          <img src={picture} alt={tr("Built by {team}", { team: teamIn(story, team).name })} />
          <TeamTag team={teamIn(story, team)} />
        </li>
      ))}
    </ul>
  );
}

function WholeStory({ story, photos }: Props) {
  const [moment, setMoment] = useState(0);
  const [lapse, ...told] = pagesOf({ ...story, awards: [], questions: [] }, moment);
  const awards = { title: tr("Awards"), body: <Awards story={story} /> };
  const sections = photos
    ? [
        awards,
        ...(photos.length ? [{ title: tr("What we built"), body: <Photos story={story} photos={photos} /> }] : []),
      ]
    : [...told, awards, { title: tr("Talk it over"), body: <Questions story={story} questions={story.questions} /> }];
  return (
    <main class="saga saga-whole">
      <header>
        <p class="label">
          <bdi>{story.setting.title}</bdi>
          {!photos && (
            <>
              {" "}
              · <bdi>{story.title}</bdi>
            </>
          )}
        </p>
        <h1>{lapse?.title}</h1>
      </header>
      <TimeLapse story={story} moment={moment} controls={{ onScrub: setMoment }} uncounted={!!photos} />
      {sections.map(({ title, body }, at) => (
        <section key={at}>
          {title !== sections[at - 1]?.title && <h2>{title}</h2>}
          {body}
        </section>
      ))}
    </main>
  );
}

// Printers leave out backgrounds, so pale words would be lost on white paper.
addEventListener("beforeprint", () => document.documentElement.setAttribute("data-theme", "light"));
addEventListener("afterprint", () => document.documentElement.removeAttribute("data-theme"));

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<WholeStory {...JSON.parse(document.getElementById("story")?.textContent ?? "")} />, root);
