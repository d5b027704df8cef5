// Becoming a pilot in three taps, with nothing to type.

import { useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { useLink, useSending } from "../../shared/connection/seat";
import type { Option, Prompt } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Face } from "./parts";
import type { Race } from "./types";

const NAMES_AT_ONCE = 6;

export function Enlist({ prompt, onDone }: { prompt: Prompt; onDone?: (name: string) => void }) {
  const link = useLink();
  const [race, setRace] = useState<Race>("human");
  const [look, setLook] = useState(0);
  const [races, looks, names] = prompt.ask.kind === "form" ? prompt.ask.fields : [];
  const options = (field: typeof races): Option[] => (field?.ask.kind === "choice" ? field.ask.options : []);
  const free = options(names).map(({ id }) => id);
  // Drawn at random, so that neighbours seldom reach for the same name. One that is taken keeps its place.
  const from = (first: number) => [...free, ...free].slice(first).slice(0, Math.min(NAMES_AT_ONCE, free.length));
  const [shown, setShown] = useState(() => from(Math.floor(Math.random() * free.length)));
  const [chosen, choose] = useState(shown[0] ?? "");
  const more = () => setShown(from(Math.max(...shown.map((name) => free.indexOf(name))) + 1));
  const sending = useSending(prompt);
  const taken = !free.includes(chosen);
  const enlist = async () => (await link.answer(prompt, { race, look, name: chosen })) && onDone?.(chosen);
  return (
    <div class="sv-enlist stack">
      <h2 class="label">{races?.title}</h2>
      <div class="sv-picks">
        {options(races).map(({ id, label }) => (
          <Button key={id} aria-pressed={id === race} onClick={() => setRace(id as Race)}>
            <Face who={{ race: id as Race, look }} />
            {label}
          </Button>
        ))}
      </div>
      <p class="muted">{options(races).find(({ id }) => id === race)?.detail}</p>
      <h2 class="label">{looks?.title}</h2>
      <div class="sv-picks">
        {Array.from({ length: looks?.ask.kind === "number" ? looks.ask.high + 1 : 0 }, (_, face) => (
          <Button
            key={face}
            aria-label={tr("Face {number}", { meaning: "a pilot’s portrait", number: face + 1 })}
            aria-pressed={face === look}
            onClick={() => setLook(face)}
          >
            <Face who={{ race, look: face }} />
          </Button>
        ))}
      </div>
      <div class="row">
        <h2 class="label grow">{names?.title}</h2>
        <Button look="quiet" onClick={more}>
          {tr("More", { meaning: "other names" })}
        </Button>
      </div>
      <div class="sv-names">
        {shown.map((each) => (
          <Button
            key={each}
            aria-pressed={each === chosen && !taken}
            disabled={!free.includes(each)}
            onClick={() => choose(each)}
          >
            <bdi class="clip">{each}</bdi>
          </Button>
        ))}
      </div>
      <Button look="now" disabled={taken || sending} onClick={enlist}>
        {taken && !sending
          ? tr("{name} is taken. Pick another", { name: chosen })
          : tr("Fly as {name}", { name: chosen })}
      </Button>
    </div>
  );
}
