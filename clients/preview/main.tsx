// The real projector or tablet, showing a view that the scenario editor hands it.
import "../shared/art/theme.css";
import { render } from "preact";
import { Projector } from "../map/Projector";
import { show } from "../shared/connection/Connected";
import { Link } from "../shared/connection/link";
import { Staged } from "../shared/connection/media";
import { LinkContext } from "../shared/connection/seat";
import { TeamScreen } from "../team/TeamScreen";

/** Never connects, so nothing that is tapped is sent. Its pictures are the scenario's own files. */
class StillLink extends Link {
  protected override connect(): void {}

  override fetch(path: string, init?: RequestInit): Promise<Response> {
    return super.fetch(path.replace(/^\/media\//, "/scenarios/media?name="), init);
  }

  put(sections: Record<string, unknown>, now: number): void {
    this.receive({ type: "view", sections });
    this.receive({ type: "time", now, rate: 0 });
    this.changed();
  }
}

const link = new StillLink(location.hash.slice(1));
const Screen = location.search.includes("tablet") ? TeamScreen : Projector;
document.body.style.pointerEvents = "none";
// The first view may be slow to come, and the page would meanwhile call the browser too old.
show(null);

addEventListener("message", ({ origin, data }) => {
  if (origin !== location.origin) return;
  const isFirst = !link.epoch;
  link.put(data.view, data.now);
  if (!isFirst) return;
  render(
    <LinkContext.Provider value={link}>
      <Staged>
        <Screen />
      </Staged>
    </LinkContext.Provider>,
    document.getElementById("app") as HTMLElement,
  );
});
