import "../shared/art/theme.css";
import "./host.css";
import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "../shared/art/Icon";
import { tabStorage } from "../shared/browser/storage";
import { mount } from "../shared/connection/Connected";
import { useLink, useWatch } from "../shared/connection/seat";
import type { Catalogue, SavedGames } from "../shared/wire";
import { tr } from "../shared/words";
import { Editor } from "./editor/Editor";
import { GuideLink } from "./GuideLink";
import { Languages } from "./Languages";
import { NewGame } from "./NewGame";
import { PlayAlone } from "./PlayAlone";
import { Quit } from "./Quit";
import { Saved, Unfinished } from "./Saved";
import { Spoilers } from "./Spoilers";

const EDITING = "editing";
const TABS: [string, IconName][] = [
  [tr("New game"), "rocket"],
  [tr("Saved games"), "book"],
  [tr("Play alone"), "planet"],
];

function SetUp() {
  const link = useLink();
  const epoch = useWatch(() => link.epoch);
  const [tab, setTab] = useState(0);
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const [saved, setSaved] = useState<SavedGames>();
  const [editing, setEditing] = useState(tabStorage.get(EDITING) ?? "");
  const edit = (name: string) => {
    tabStorage.set(EDITING, name);
    setEditing(name);
  };
  const readShelf = () => link.request("catalogue", {}).then(setCatalogue, link.notify);
  const readSaves = () => link.request("saved_games", {}).then(setSaved, link.notify);
  useEffect(() => void readSaves(), [epoch, tab]);
  useEffect(() => void readShelf(), [epoch]);
  if (editing) return <Editor name={editing} onDone={() => readShelf().then(() => edit(""))} />;
  return (
    <div class="set-up">
      <header class="row wrap">
        <h1 class="grow">{tr("Space Quest")}</h1>
        <nav class="tabs" aria-label={tr("Set-up")}>
          {TABS.map(([label, icon], index) => (
            <button type="button" key={label} aria-pressed={tab === index} onClick={() => setTab(index)}>
              <Icon name={icon} /> {label}
            </button>
          ))}
        </nav>
        <GuideLink />
      </header>
      <main class="stack">
        {tab !== 1 && <Languages />}
        {tab === 0 && saved && <Unfinished saved={saved} onChange={readSaves} />}
        {tab === 0 && catalogue && saved && <NewGame catalogue={catalogue} onShelfChange={readShelf} onEdit={edit} />}
        {tab === 1 && saved && <Saved saved={saved} onChange={readSaves} />}
        {tab === 2 && catalogue && saved && <PlayAlone catalogue={catalogue} saved={saved} onChange={readSaves} />}
      </main>
      {catalogue && <Quit />}
    </div>
  );
}

mount(() => (
  <Spoilers>
    <SetUp />
  </Spoilers>
));
