// Directing the projector, and whether the room can hear it.
import { Button } from "../art/Button";
import { Icon, type IconName } from "../art/Icon";
import { useLink, usePrompt, useSection, useSetting } from "../connection/seat";
import { GameMap } from "../pieces/GameMap";
import { tr } from "../words";
import { Answer } from "./Answer";

function Switch({
  name,
  on,
  icon,
  children,
}: {
  name: "light" | "blackout" | "muted";
  on: boolean;
  icon: IconName;
  children: string;
}) {
  return (
    <Answer to={`direction.${name}`} value={on ? "off" : "on"} pressed={on} icon={icon}>
      {children}
    </Answer>
  );
}

export function SoundStatus() {
  const [speaker, direction] = [useSection("speaker"), useSection("direction")];
  const [look, words] = !speaker
    ? ["muted", tr("No projector is connected")]
    : direction?.muted
      ? ["warn", tr("Sound is muted")]
      : speaker.audible
        ? ["good", tr("Sound is on")]
        : ["warn", tr("Sound is off. Click the projector’s page once.")];
  return (
    <p class={`row sound-status ${look}`} role="status">
      <Icon name={look === "good" ? "sound" : "mute"} />
      <span>{words}</span>
    </p>
  );
}

export const Mute = () => (
  <Switch name="muted" on={!!useSection("direction")?.muted} icon="mute">
    {tr("Mute", { meaning: "a button that turns the sound off" })}
  </Switch>
);

function MusicVolume() {
  const link = useLink();
  const prompt = usePrompt("music.volume");
  if (prompt?.ask.kind !== "choice") return null;
  return (
    <label class="row">
      <span class="grow">{prompt.title}</span>
      <select value={String(prompt.chosen)} onChange={(event) => link.answer(prompt, event.currentTarget.value)}>
        {prompt.ask.options.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ProjectorControls() {
  const link = useLink();
  const { planets } = useSetting();
  const { theme, blackout = false, spotlight } = useSection("direction") ?? {};
  const prompt = usePrompt("direction.spotlight");
  const light = (planet: string) => prompt && link.answer(prompt, planet);
  return (
    <div class="stack">
      <div class="staff-map">
        <GameMap
          spotlight={spotlight === undefined ? null : [spotlight]}
          onTap={(planet) => light(planet === spotlight ? "off" : String(planet))}
        />
      </div>
      <label class="row">
        <span class="grow muted">{tr("Tap a planet to spotlight it until the next step.")}</span>
        <select
          aria-label={tr("Spotlight", { meaning: "a light on one planet" })}
          value={spotlight ?? "off"}
          onChange={(event) => light(event.currentTarget.value)}
        >
          <option value="off">{tr("No spotlight")}</option>
          {planets.map(({ name }, planet) => (
            <option key={name} value={planet}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div class="button-grid">
        <Switch name="blackout" on={blackout} icon="screen">
          {tr("Blackout", { meaning: "turns the projector black" })}
        </Switch>
        <Switch name="light" on={theme === "light"} icon="bolt">
          {tr("Light colours", { meaning: "the projector's daylight theme" })}
        </Switch>
        <Mute />
        <Button onClick={() => link.request("test_bell", {}).catch(link.notify)} icon="bell">
          {tr("Test the bell")}
        </Button>
        <Answer to="direction.replay" icon="undo" />
      </div>
      <MusicVolume />
      <SoundStatus />
    </div>
  );
}
