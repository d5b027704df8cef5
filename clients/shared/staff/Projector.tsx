// Directing the projector, and whether the room can hear it.
import { Button } from "../art/Button";
import { Icon, type IconName } from "../art/Icon";
import { useLink, usePrompt, useSection, useSetting } from "../connection/seat";
import { GameMap } from "../pieces/GameMap";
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
    ? ["muted", "No projector is connected"]
    : direction?.muted
      ? ["warn", "Sound is muted"]
      : speaker.audible
        ? ["good", "Sound is on"]
        : ["warn", "Sound is off. Click the projector’s page once."];
  return (
    <p class={`row sound-status ${look}`} role="status">
      <Icon name={look === "good" ? "sound" : "mute"} />
      <span>{words}</span>
    </p>
  );
}

export const Mute = () => (
  <Switch name="muted" on={!!useSection("direction")?.muted} icon="mute">
    Mute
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
        <span class="grow muted">Tap a planet to spotlight it until the next step.</span>
        <select
          aria-label="Spotlight"
          value={spotlight ?? "off"}
          onChange={(event) => light(event.currentTarget.value)}
        >
          <option value="off">No spotlight</option>
          {planets.map(({ name }, planet) => (
            <option key={name} value={planet}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div class="button-grid">
        <Switch name="blackout" on={blackout} icon="screen">
          Blackout
        </Switch>
        <Switch name="light" on={theme === "light"} icon="bolt">
          Light colours
        </Switch>
        <Mute />
        <Button onClick={() => link.request("test_bell", {}).catch(link.notify)} icon="bell">
          Test the bell
        </Button>
        <Answer to="direction.replay" icon="undo" />
      </div>
      <MusicVolume />
      <SoundStatus />
    </div>
  );
}
