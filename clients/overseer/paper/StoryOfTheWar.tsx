// The closing talk. Once the game is over, the projector shows whichever page the overseer turns to.
import "./paper.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../shared/art/Icon";
import { useLink, useSection } from "../../shared/connection/seat";
import { useClicker, useNextKey } from "../../shared/staff/keys";
import { useStory } from "../../shared/story/useStory";
import type { Telling } from "../../shared/wire";
import { Downloads } from "./Downloads";

const START: Telling = { page: 0, moment: 0 };

function Reader({ finished }: { finished: boolean }) {
  const link = useLink();
  const projected = useSection("telling");
  const loaded = useStory();
  const [place, setPlace] = useState(projected ?? START);
  const unanswered = useRef(0);
  // Another console may be turning the pages too. The echoes of our own turns would only drag the scrubber back.
  useEffect(() => {
    if (projected && !unanswered.current) setPlace(projected);
  }, [projected]);

  const project = (to: Telling) => {
    unanswered.current++;
    link
      .request("tell", to)
      .catch(link.notify)
      .finally(() => unanswered.current--);
  };
  const go = (to: Telling) => {
    setPlace(to);
    if (projected) project(to);
  };
  const controls = { onScrub: (moment: number) => go({ ...place, moment }), autoplay: !!projected };
  const pages = loaded?.slides.pagesOf(loaded.story, place.moment, controls) ?? [];
  const turnTo = (page: number) => pages[page] && go({ ...place, page });
  const unprojected = finished && !projected;
  useNextKey(() => (unprojected ? project(place) : turnTo(place.page + 1)));
  useClicker("back", () => turnTo(place.page - 1));

  const page = pages[place.page];
  if (!page) return <p class="muted">Writing the story…</p>;
  const next = pages[place.page + 1];
  const titles = [...new Set(pages.map(({ title }) => title))];
  return (
    <section class="saga paper-story stack" aria-label="The story of the war">
      <div class="row wrap">
        <button type="button" class="button" disabled={!place.page} onClick={() => turnTo(place.page - 1)}>
          <Icon name="back" /> Back
        </button>
        {unprojected && (
          <button type="button" class="button now grow" onClick={() => project(place)}>
            <Icon name="screen" /> Tell the story on the projector
          </button>
        )}
        <button
          type="button"
          class={unprojected ? "button" : "button now grow"}
          disabled={!next}
          onClick={() => turnTo(place.page + 1)}
        >
          {!next ? "The end" : next.title === page.title || unprojected ? "Next" : `Next: ${next.title}`}
          <Icon name="next" />
        </button>
      </div>
      <h2>{page.title}</h2>
      <div key={page.title}>{page.body}</div>
      <nav class="row wrap" aria-label="Chapters">
        {titles.map((title) => (
          <button
            key={title}
            type="button"
            class="button"
            aria-pressed={title === page.title}
            onClick={() => turnTo(pages.findIndex((other) => other.title === title))}
          >
            {title}
          </button>
        ))}
        {projected && (
          <button
            type="button"
            class="button quiet"
            onClick={() => link.request("stop_telling", {}).catch(link.notify)}
          >
            <Icon name="close" /> Take it off the projector
          </button>
        )}
      </nav>
      {finished && <Downloads />}
    </section>
  );
}

export function StoryOfTheWar() {
  const finished = useSection("result")?.finished ?? false;
  const [peeking, setPeeking] = useState(false);
  if (finished || peeking) return <Reader key={finished} finished={finished} />;
  return (
    <div class="stack">
      <p>The story shows every team’s secrets. It can go on the projector once the last score has been shown.</p>
      <button type="button" class="button" onClick={() => setPeeking(true)}>
        <Icon name="eye" /> Read it so far, here only
      </button>
    </div>
  );
}
