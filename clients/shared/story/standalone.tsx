// The exported page: the whole story at once, from the data that the page itself holds.
import "../art/theme.css";
import "./story.css";
import { render } from "preact";
import { useState } from "preact/hooks";
import type { WarStory } from "../wire";
import { Awards, Questions } from "./Chapters";
import { pagesOf } from "./Slides";

function WholeStory({ story }: { story: WarStory }) {
  const [moment, setMoment] = useState(0);
  const [lapse, ...told] = pagesOf({ ...story, awards: [], questions: [] }, moment, { onScrub: setMoment });
  const sections = [
    ...told,
    { title: "Awards", body: <Awards story={story} /> },
    { title: "Talk it over", body: <Questions story={story} questions={story.questions} /> },
  ];
  return (
    <main class="saga saga-whole">
      <header>
        <p class="label">
          <bdi>{story.setting.title}</bdi> · <bdi>{story.title}</bdi>
        </p>
        <h1>{lapse?.title}</h1>
      </header>
      {lapse?.body}
      {sections.map(({ title, body }, at) => (
        <section key={at}>
          <h2>{title}</h2>
          {body}
        </section>
      ))}
    </main>
  );
}

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<WholeStory story={JSON.parse(document.getElementById("story")?.textContent ?? "")} />, root);
