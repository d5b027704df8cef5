// Editing one of the host's own scenarios. Every change is saved on the laptop at once.
import "./editor.css";
import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { tabStorage } from "../../shared/browser/storage";
import { useLink } from "../../shared/connection/seat";
import type { Change, EditorPage, EditorView } from "../../shared/wire";
import { Action, downloadScenario } from "../controls";
import { SpoilerSwitch, useSpoilers } from "../Spoilers";
import { Fields } from "./Fields";
import { Preview } from "./Preview";

const PAGE = "editor page";

function Strip({ pages, shown, onPick }: { pages: EditorPage[]; shown: string; onPick(id: string): void }) {
  return (
    <nav class="editor-strip" aria-label="Parts of the scenario">
      {pages.map(({ id, title, heading, mistakes }, at) => (
        <Fragment key={id}>
          {(!at || heading !== pages[at - 1]?.heading) && <h2 class="label">{heading || "Settings"}</h2>}
          <Button look="quiet" data-page={id} data-brisk aria-pressed={id === shown} onClick={() => onPick(id)}>
            <bdi class="clip">{title}</bdi>
            {!!mistakes && <b class="danger">{mistakes}</b>}
          </Button>
        </Fragment>
      ))}
    </nav>
  );
}

function StepTools({ page, change }: { page: EditorPage; change(change: Change): void }) {
  const path = ["rules", "opening", page.id.split("/")[2]];
  const tool = (words: string, how: Change["how"], value?: number) => (
    <Button look="quiet" onClick={() => change({ path, how, value })}>
      {words}
    </Button>
  );
  return (
    <div class="row wrap">
      {tool("Add a step after", "add")}
      {tool("Earlier", "move", -1)}
      {tool("Later", "move", 1)}
      {tool("Take out", "remove")}
      {tool("Usual steps", "reset")}
    </div>
  );
}

export function Editor({ name, onDone }: { name: string; onDone(): void }) {
  const link = useLink();
  const spoilers = useSpoilers();
  const [view, setView] = useState<EditorView>();
  const [problem, setProblem] = useState("");
  const asked = useRef(0);
  // Replies come in order, and only the last matters. A change is made to the page that it was typed on.
  const ask = (page: string, change?: Change) => {
    const mine = ++asked.current;
    link.request("edit_scenario", { name, page, change }).then(
      (reply) => {
        if (mine !== asked.current) return;
        tabStorage.set(PAGE, reply.page);
        setView(reply);
      },
      (refusal: Error) => (view ? link.notify(refusal) : setProblem(refusal.message)),
    );
  };
  useEffect(() => ask(tabStorage.get(PAGE) ?? ""), [name]);
  const pages = view?.pages.filter(({ spoiler }) => spoilers || !spoiler) ?? [];
  const page = pages.find(({ id }) => id === view?.page);
  useEffect(() => void (view && !page && ask("")), [view, page]);
  const hiddenMistakes = !spoilers && view?.pages.some(({ spoiler, mistakes }) => spoiler && mistakes);
  const change = (change: Change) => page && ask(page.id, change);
  return (
    <div class="editor">
      <header class="row wrap">
        <h1 class="grow clip" dir="auto">
          {view?.title}
        </h1>
        <span class="muted">Saved as you go</span>
        <SpoilerSwitch />
        <Action icon="book" run={() => downloadScenario(link, name)}>
          Download to pass on
        </Action>
        <Button look="now" onClick={onDone} icon="tick">
          Done
        </Button>
      </header>
      {problem && <p class="danger problems">{problem}</p>}
      {view && page && (
        <>
          <Strip pages={pages} shown={page.id} onPick={ask} />
          <main key={page.id} class="panel stack" data-page={page.id}>
            <h2 dir="auto">{page.title}</h2>
            {hiddenMistakes && <p class="danger">There is a mistake in the plot. Show spoilers to see it.</p>}
            {view.mistakes.map((words) => (
              <p key={words} class="danger" role="alert">
                {words}
              </p>
            ))}
            {page.movable && <StepTools page={page} change={change} />}
            {page.id === "turns" && (
              <div class="row wrap">
                <span class="muted">Add a surprise of your own:</span>
                {view.own_kinds.map((value) => (
                  <Button key={value} look="quiet" onClick={() => change({ path: ["twists"], how: "add", value })}>
                    {value}
                  </Button>
                ))}
              </div>
            )}
            <Fields fields={view.fields} placeholders={view.placeholders} change={change} />
          </main>
          <Preview name={name} page={page.id} when={view} />
        </>
      )}
    </div>
  );
}
