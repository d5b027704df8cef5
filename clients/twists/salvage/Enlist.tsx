// Becoming a pilot in three taps, with nothing to type.
import { useState } from "preact/hooks";
import { useLink } from "../../shared/seat";
import type { Option, Prompt } from "../../shared/wire";
import { Face } from "./parts";
import type { Race } from "./types";

const NAMES_AT_ONCE = 6;

export function Enlist({ prompt, onDone }: { prompt: Prompt; onDone?: (name: string) => void }) {
  const link = useLink();
  const [race, setRace] = useState<Race>("human");
  const [look, setLook] = useState(0);
  const [name, setName] = useState("");
  // Each device starts somewhere else, so that neighbours seldom reach for the same name.
  const [first, setFirst] = useState(() => Math.floor(Math.random() * 1000));
  if (prompt.ask.kind !== "form") return null;
  const [races, looks, names] = prompt.ask.fields;
  const options = (field: typeof races): Option[] => (field?.ask.kind === "choice" ? field.ask.options : []);
  const free = options(names).map(({ id }) => id);
  const shown = [...free, ...free].slice(first % free.length).slice(0, Math.min(NAMES_AT_ONCE, free.length));
  const chosen = free.includes(name) ? name : (shown[0] ?? "");
  const enlist = async () => (await link.answer(prompt, { race, look, name: chosen })) && onDone?.(chosen);
  return (
    <div class="sv-enlist stack">
      <h2 class="label">{races?.title}</h2>
      <div class="sv-picks">
        {options(races).map(({ id, label }) => (
          <button key={id} type="button" class="button" aria-pressed={id === race} onClick={() => setRace(id as Race)}>
            <Face who={{ race: id as Race, look }} />
            {label}
          </button>
        ))}
      </div>
      <p class="muted">{options(races).find(({ id }) => id === race)?.detail}</p>
      <h2 class="label">{looks?.title}</h2>
      <div class="sv-picks">
        {Array.from({ length: looks?.ask.kind === "number" ? looks.ask.high + 1 : 0 }, (_, face) => (
          <button
            key={face}
            type="button"
            class="button"
            aria-label={`Face ${face + 1}`}
            aria-pressed={face === look}
            onClick={() => setLook(face)}
          >
            <Face who={{ race, look: face }} />
          </button>
        ))}
      </div>
      <div class="row">
        <h2 class="label grow">{names?.title}</h2>
        <button type="button" class="button quiet" onClick={() => setFirst(first + NAMES_AT_ONCE)}>
          More
        </button>
      </div>
      <div class="sv-names">
        {shown.map((each) => (
          <button key={each} type="button" class="button" aria-pressed={each === chosen} onClick={() => setName(each)}>
            <bdi class="clip">{each}</bdi>
          </button>
        ))}
      </div>
      <button type="button" class="button now" onClick={enlist}>
        Fly as <bdi>{chosen}</bdi>
      </button>
    </div>
  );
}
