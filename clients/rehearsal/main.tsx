// Every screen of a practice game, side by side. Each is the real page, at its real size, scaled to fit.
// A phone shows one at a time.
import "../shared/art/theme.css";
import "./rehearsal.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { useMeasured } from "../shared/browser/hooks";
import { mount } from "../shared/connection/Connected";
import { useRequest, useSection } from "../shared/connection/seat";
import { tr } from "../shared/words";

/** rehearsal.css has the same. */
const NARROW = "(max-width: 860px), (max-height: 500px)";

interface Props {
  seat: string;
  title: string;
  /** The least width and height, in CSS pixels, at which the page is laid out. */
  size: [number, number];
  area: string;
  /** The area that a phone has room for. */
  shown: string;
  children?: ComponentChildren;
}

function Monitor({ seat, title, size, area, shown, children }: Props) {
  const path = useRequest("invite", { seat })?.path ?? "";
  const [[across, down], setRoom] = useState(size);
  const glass = useMeasured(({ clientWidth, clientHeight }) => setRoom([clientWidth, clientHeight]));
  // So that the space bar takes the next step, as it does on the night.
  const takeKeys = ({ currentTarget }: { currentTarget: HTMLIFrameElement }) =>
    seat === "overseer" && currentTarget.contentWindow?.focus();
  // On a phone each page lays itself out for the phone. Only the projector is a picture of a larger screen.
  const scale = matchMedia(NARROW).matches && seat !== "map" ? 1 : Math.min(1, across / size[0], down / size[1]);
  const style = { width: across / scale, height: down / scale, transform: `scale(${scale})` };
  return (
    <section
      class={area === shown ? "monitor shown" : "monitor"}
      style={{ gridArea: area }}
      data-area={area}
      aria-label={title}
    >
      <header class="row">
        <h2 class="label grow clip">{title}</h2>
        {children}
        <a href={path} target="_blank" rel="noreferrer" aria-label={tr("{title}: open full size", { title })}>
          {tr("Full size")}
        </a>
      </header>
      <div ref={glass}>{path && <iframe key={path} title={title} src={path} style={style} onLoad={takeKeys} />}</div>
    </section>
  );
}

const TABS = {
  console: tr("Console", { meaning: "the overseer's screen" }),
  map: tr("Projector"),
  team: tr("Tablet"),
  station: tr("Station"),
  desk: tr("Map desk"),
};

function Rehearsal() {
  const [shown, show] = useState("console");
  const teams = (useSection("guests") ?? []).filter(({ id }) => id.startsWith("team:"));
  const [team, setTeam] = useState(teams[0]?.id ?? "");
  const [paper, noDevice] = [useSection("setting")?.paper, useSection("no_device")];

  return (
    <main class="rehearsal">
      <header class="row wrap">
        <h1 class="warn">{tr("Rehearsal")}</h1>
        <p class="grow muted">
          {tr("You are the overseer: press the yellow button. Bots play the rest, on a fast clock.")}{" "}
          {noDevice && tr("Make up what teams with no tablet say.")} {paper && tr("Make up the cards’ numbers.")}
        </p>
        {history.length > 1 && <Button onClick={() => history.back()}>{tr("Back to set-up")}</Button>}
      </header>
      <Monitor seat="overseer" title={tr("Your console")} size={[1000, 700]} area="console" shown={shown} />
      <Monitor seat="map" title={tr("The projector")} size={[1280, 720]} area="map" shown={shown} />
      <Monitor seat={team} title={tr("A team's tablet")} size={[900, 600]} area="team" shown={shown}>
        <select
          aria-label={tr("Which team")}
          value={team}
          onChange={({ currentTarget }) => setTeam(currentTarget.value)}
        >
          {teams.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Monitor>
      <Monitor seat="station" title={tr("The Station")} size={[900, 520]} area="station" shown={shown} />
      <Monitor seat="coordinator" title={tr("The map coordinator")} size={[900, 520]} area="desk" shown={shown} />
      <nav aria-label={tr("Screens")}>
        {Object.entries(TABS).map(([area, label]) => (
          <Button
            key={area}
            look={area === shown ? "selected" : ""}
            aria-pressed={area === shown}
            onClick={() => show(area)}
          >
            {label}
          </Button>
        ))}
      </nav>
    </main>
  );
}

mount(Rehearsal);
