// The closing talk. Once the game is over, the projector shows whichever page the overseer turns to.
import "./paper.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { Icon } from "../../shared/art/Icon";
import { useLink, usePrompt, useSection } from "../../shared/connection/seat";
import { useClicker, useNextKey } from "../../shared/staff/keys";
import { useStory } from "../../shared/story/useStory";
import type { Telling } from "../../shared/wire";
import { tr } from "../../shared/words";
import { FINEST } from "../FlagshipDesk";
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
  if (!page) return <p class="muted">{tr("Writing the story…")}</p>;
  const next = pages[place.page + 1];
  const titles = [...new Set(pages.map(({ title }) => title))];
  return (
    <section class="saga paper-story stack" aria-label={tr("The story of the war")}>
      <div class="row wrap">
        <Button disabled={!place.page} onClick={() => turnTo(place.page - 1)} icon="back">
          {tr("Back", { meaning: "to the page or step before" })}
        </Button>
        {unprojected && (
          <Button look="now grow" onClick={() => project(place)} icon="screen">
            {tr("Tell the story on the projector")}
          </Button>
        )}
        <Button look={unprojected ? "" : "now grow"} disabled={!next} onClick={() => turnTo(place.page + 1)}>
          {!next
            ? tr("The end")
            : next.title === page.title || unprojected
              ? tr("Next")
              : tr("Next: {name}", { name: next.title })}
          <Icon name="next" />
        </Button>
      </div>
      <h2>{page.title}</h2>
      <div key={page.title}>{page.body}</div>
      <nav class="row wrap" aria-label={tr("Chapters")}>
        {titles.map((title) => (
          <Button
            key={title}
            aria-pressed={title === page.title}
            onClick={() => turnTo(pages.findIndex((other) => other.title === title))}
          >
            {title}
          </Button>
        ))}
        {projected && (
          <Button look="quiet" onClick={() => link.request("stop_telling", {}).catch(link.notify)} icon="close">
            {tr("Take it off the projector")}
          </Button>
        )}
      </nav>
      {finished && <Downloads />}
    </section>
  );
}

export function StoryOfTheWar() {
  const finished = useSection("result")?.finished ?? false;
  const [peeking, setPeeking] = useState(false);
  // A flagship that is picked late adds to the story.
  const judging = !!usePrompt(FINEST);
  if (finished || peeking) return <Reader key={`${finished} ${judging}`} finished={finished} />;
  return (
    <div class="stack">
      <p>
        {tr("The story shows every team’s secrets. It can go on the projector once the last score has been shown.")}
      </p>
      <Button onClick={() => setPeeking(true)} icon="eye">
        {tr("Read it so far, here only")}
      </Button>
    </div>
  );
}
