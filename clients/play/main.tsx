// The screen of a seat that a module adds. The module's script draws all of it.
import "../shared/art/theme.css";
import { mount } from "../shared/Connected";
import { useSection } from "../shared/seat";
import { useTwists } from "../shared/twists";

function Play() {
  const module = useSection("me")?.module ?? "";
  const Page = useTwists()[module]?.Page;
  if (Page) return <Page />;
  return (
    <main class="link-waiting">
      <h1>Space Quest</h1>
      <p>Nothing to do here yet. Watch the big screen.</p>
    </main>
  );
}

mount(Play);
