// The story a page at a time, for the projector and the console that drives it.
import "./story.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Chapter, Deed, Telling, WarStory } from "../wire";
import { tr } from "../words";
import { Awards, ChapterPage, headingsOf, Questions } from "./Chapters";
import { Fortunes } from "./Fortunes";
import { type Controls, TimeLapse } from "./TimeLapse";

const SMALLEST_SCALE = 0.4;
/** Under headings, on one page. More would be too small to read from the back. */
const MOST_DEEDS = 18;

interface Page {
  title: string;
  body: ComponentChildren;
}

/** Deeds under one heading stay together, and those under none close the last page. */
function inPages(chapter: Chapter): Chapter[] {
  const under = (heading?: string) => chapter.deeds.filter((deed) => deed.heading === heading);
  const pages: Deed[][] = [];
  let page: Deed[] = [];
  for (const heading of headingsOf(chapter)) {
    if (page.length && page.length + under(heading).length > MOST_DEEDS) {
      pages.push(page);
      page = [];
    }
    page.push(...under(heading));
  }
  return [...pages, [...page, ...under()]].map((deeds) => ({ ...chapter, deeds }));
}

export function pagesOf(story: WarStory, moment: number, controls?: Controls): Page[] {
  return [
    { title: tr("The story of the war"), body: <TimeLapse story={story} moment={moment} controls={controls} /> },
    { title: tr("Fortunes", { meaning: "how each team's score rose and fell" }), body: <Fortunes story={story} /> },
    ...story.chapters.flatMap(inPages).map((chapter) => ({
      title: chapter.title,
      body: <ChapterPage story={story} chapter={chapter} />,
    })),
    ...story.awards.map((_, at) => ({ title: tr("Awards"), body: <Awards story={story} shown={at + 1} /> })),
    ...story.questions.map((question) => ({
      title: tr("Talk it over"),
      body: <Questions story={story} questions={[question]} />,
    })),
  ];
}

/** Fills the screen. Nobody can scroll a projector, so a page that is too long shrinks until it fits. */
export function Slide({ story, place }: { story: WarStory; place: Telling }) {
  const page = pagesOf(story, place.moment)[place.page];
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current as HTMLDivElement;
    const fit = () => {
      for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.04) {
        box.style.fontSize = `${scale}em`;
        if (((box.firstElementChild as HTMLElement | null)?.offsetHeight ?? 0) <= box.clientHeight) return;
      }
    };
    fit();
    // The page grows when a font arrives or a long name wraps. Refitting inside the observer would be a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const watched of [box, ...box.children]) observer.observe(watched);
    return () => observer.disconnect();
  }, [story, place.page, place.moment]);
  return (
    <main class="saga stack saga-slide">
      <h1>{page?.title}</h1>
      <div class="saga-frame" ref={frame} key={page?.title}>
        {page?.body}
      </div>
    </main>
  );
}
