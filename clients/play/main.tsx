// The screen of a seat that a module adds. The module's script draws all of it.
import "../shared/art/theme.css";
import { useEffect } from "preact/hooks";
import { mount } from "../shared/connection/Connected";
import { useLink, useSection } from "../shared/connection/seat";
import { useTwists } from "../shared/connection/twists";
import { tr } from "../shared/words";
import { goToNextGame } from "./next";

function Play() {
  const module = useSection("me")?.module ?? "";
  const Page = useTwists()[module]?.Page;
  const [link, outdated] = [useLink(), useSection("solo_has_next_game")];
  useEffect(() => {
    if (outdated) goToNextGame(link);
  }, [outdated]);
  if (Page && !outdated) return <Page />;
  return (
    <main class="link-waiting">
      <h1>{tr("Space Quest")}</h1>
      <p>{outdated ? tr("Finding your latest game…") : tr("Nothing to do here yet. Watch the big screen.")}</p>
    </main>
  );
}

mount(Play);
