// Editing one of the host's own scenarios. Every change is saved on the laptop at once.
import "./editor.css";
import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { useListener } from "../../shared/browser/hooks";
import { tabStorage } from "../../shared/browser/storage";
import { spendTap } from "../../shared/browser/taps";
import { useLink, useWatch } from "../../shared/connection/seat";
import type { Change, EditorPage, EditorView } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Action, Delete, downloadScenario } from "../controls";
import { SpoilerSwitch, useSpoilers } from "../Spoilers";
import { Fields } from "./Fields";
import { Preview } from "./Preview";

const PAGE = "editor page";

function Strip({ pages, shown, onPick }: { pages: EditorPage[]; shown: string; onPick(id: string): void }) {
  return (
    <nav class="stack editor-strip" aria-label={tr("Parts of the scenario")}>
      {pages.map(({ id, title, heading, mistakes }, at) => (
        <Fragment key={id}>
          {(!at || heading !== pages[at - 1]?.heading) && <h2 class="label">{heading || tr("Settings")}</h2>}
          <Button look="quiet" data-page={id} data-brisk aria-pressed={id === shown} onClick={() => onPick(id)}>
            <bdi>{title}</bdi>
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
      {tool(tr("Add a step after"), "add")}
      {tool(tr("Earlier"), "move", -1)}
      {tool(tr("Later"), "move", 1)}
      {tool(tr("Take out"), "remove")}
      {tool(tr("Usual steps"), "reset")}
    </div>
  );
}

export function Editor({ name, onDone }: { name: string; onDone(): void }) {
  const link = useLink();
  const spoilers = useSpoilers();
  const epoch = useWatch(() => link.epoch);
  const [view, setView] = useState<EditorView>();
  const [problem, setProblem] = useState("");
  const asked = useRef(0);
  const shown = useRef(tabStorage.get(PAGE) ?? "");
  const isRearranging = useRef(false);
  // Replies come in order, and only the last matters. A change is made to the page that it was typed on.
  const ask = (page: string, change?: Change) => {
    const mine = ++asked.current;
    shown.current = page;
    return link.request("edit_scenario", { name, page, change }).then(
      (reply) => {
        if (mine !== asked.current) return;
        shown.current = reply.page;
        tabStorage.set(PAGE, reply.page);
        setView(reply);
        setProblem("");
      },
      (refusal: Error) => (change ? link.notify(refusal) : setProblem(refusal.message)),
    );
  };
  // Another window may have changed the scenario meanwhile, and a change names a list's entry by its place.
  const refresh = () => isRearranging.current || void ask(shown.current);
  useEffect(() => void refresh(), [name, epoch]);
  useListener("focus", refresh);
  const pages = view?.pages.filter(({ spoiler }) => spoilers || !spoiler) ?? [];
  const page = pages.find(({ id }) => id === view?.page);
  useEffect(() => void (view && !page && ask("")), [view, page]);
  const hiddenMistakes = !spoilers && view?.pages.some(({ spoiler, mistakes }) => spoiler && mistakes);
  const change = async (change: Change) => {
    if (!page) return;
    if (change.how === "set") return ask(page.id, change);
    // A double tap would add two, or take out whatever had moved into the first one's place.
    if (isRearranging.current) return;
    isRearranging.current = true;
    const spend = spendTap();
    await ask(page.id, change);
    isRearranging.current = false;
    spend();
  };
  return (
    <div class="editor">
      <header class="row wrap">
        <h1 class="grow clip" dir="auto">
          {view?.title}
        </h1>
        <span class="muted">{tr("Saved as you go")}</span>
        <SpoilerSwitch />
        <Action icon="book" run={() => downloadScenario(link, name)}>
          {tr("Download to pass on")}
        </Action>
        <Button look="now" onClick={onDone} icon="tick">
          {tr("Done")}
        </Button>
      </header>
      {problem && <p class="danger problems">{problem}</p>}
      {view && page && (
        <>
          <Strip pages={pages} shown={page.id} onPick={ask} />
          <main key={page.id} class="panel stack" data-page={page.id}>
            <h2 dir="auto">{page.title}</h2>
            {hiddenMistakes && <p class="danger">{tr("There is a mistake in the plot. Show spoilers to see it.")}</p>}
            {view.mistakes.map((words) => (
              <p key={words} class="danger" role="alert">
                {words}
              </p>
            ))}
            {page.movable && <StepTools page={page} change={change} />}
            {page.removable && (
              <div class="row wrap">
                <span class="muted grow">{tr("Pick when it plays under Turns.")}</span>
                <Delete
                  warning={tr("The surprise is taken out, and so is its turn.")}
                  run={() => change({ path: ["twists"], how: "remove", value: null })}
                />
              </div>
            )}
            {page.id === "turns" && (
              <div class="row wrap">
                <span class="muted">{tr("Add a surprise of your own:")}</span>
                {view.own_kinds.map(({ value, label }) => (
                  <Button key={value} look="quiet" onClick={() => change({ path: ["twists"], how: "add", value })}>
                    {label}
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
