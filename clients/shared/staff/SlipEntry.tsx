// The controls in one row of the sheet of slips, in as few taps as its question allows.

import { useState } from "preact/hooks";
import { Button } from "../art/Button";
import { TeamTag } from "../art/TeamTag";
import { useTeams } from "../connection/seat";
import { PromptView } from "../prompts/PromptView";
import type { Choice, Form, Prompt, Spread } from "../wire";
import { tr } from "../words";

/** `words` is what was entered, for a later check against the slip. */
type Send = (value: unknown, words: string) => void;

function Chips({ ask, picked, onPick }: { ask: Choice; picked?: unknown; onPick: Send }) {
  const teamOf = useTeams();
  return (
    <div class="slip-chips">
      {ask.options.map(({ id, label, detail, team: teamId }) => {
        const team = teamOf(teamId);
        return (
          <Button
            key={id}
            data-option={id}
            data-instant={picked === undefined}
            aria-pressed={picked === undefined ? undefined : picked === id}
            onClick={() => onPick(id, label)}
          >
            {team?.name === label ? (
              <TeamTag team={team} />
            ) : (
              <span class="option-words">
                <bdi>{label}</bdi>
                {detail && <span class="option-detail">{detail}</span>}
              </span>
            )}
          </Button>
        );
      })}
    </div>
  );
}

function Fields({ fields, start, send }: { fields: Form["fields"]; start: unknown; send: Send }) {
  const [written, write] = useState((start ?? {}) as Record<string, string>);
  const lines = fields.map(({ name, title, ask }) => {
    const text = written[name] ?? "";
    if (ask.kind === "choice") {
      const option = ask.options.find(({ id }) => id === text);
      return { name, title, ask, value: text, words: option?.label, legal: !!option };
    }
    const value = Number(text);
    const legal = ask.kind === "number" && Number.isInteger(value) && value >= ask.low && value <= ask.high;
    return { name, title, ask, value, words: value, legal };
  });
  const enter = (event: Event) => {
    event.preventDefault();
    send(
      Object.fromEntries(lines.map(({ name, value }) => [name, value])),
      lines.map(({ title, words }) => `${title}: ${words}`).join(" · "),
    );
  };
  return (
    <form class="slip-fields" onSubmit={enter}>
      {lines.map(({ name, title, ask, value, legal }) =>
        ask.kind === "choice" ? (
          <fieldset key={name} data-field={name}>
            <legend>{title}</legend>
            <Chips ask={ask} picked={value} onPick={(id) => write({ ...written, [name]: id as string })} />
          </fieldset>
        ) : (
          <label key={name}>
            <span class="clip">{title}</span>
            <input
              inputMode="numeric"
              autocomplete="off"
              placeholder="0"
              aria-invalid={!legal}
              value={written[name] ?? ""}
              onInput={({ currentTarget }) => write({ ...written, [name]: currentTarget.value })}
            />
          </label>
        ),
      )}
      <button type="submit" class="button" data-submit disabled={lines.some(({ legal }) => !legal)}>
        {tr("Enter", { meaning: "a button that records a slip" })}
      </button>
    </form>
  );
}

function Placing({ prompt, ask, send }: { prompt: Prompt; ask: Spread; send: Send }) {
  const [choosing, choose] = useState(false);
  if (choosing) return <PromptView prompt={prompt} />;
  const evenly = (ask.suggested ?? []).map(([planet, row]) => [planet, row, 1]);
  return (
    <div class="slip-chips">
      <Button onClick={() => send(evenly, "")}>{tr("Spread {stickers} evenly", { stickers: ask.high })}</Button>
      <Button onClick={() => choose(true)}>{tr("Show their cards")}</Button>
    </div>
  );
}

export function SlipEntry({ prompt, send, onDone }: { prompt: Prompt; send: Send; onDone(): void }) {
  const { ask } = prompt;
  if (ask.kind === "choice") return <Chips ask={ask} onPick={send} />;
  if (ask.kind === "spread" && !ask.taking) return <Placing prompt={prompt} ask={ask} send={send} />;
  if (ask.kind === "number") {
    const fields = [{ name: "count", title: tr("How many"), ask }];
    return (
      <Fields fields={fields} start={{}} send={(value, words) => send((value as { count: number }).count, words)} />
    );
  }
  if (ask.kind === "form" && ask.fields.every(({ ask: { kind } }) => kind === "choice" || kind === "number")) {
    return <Fields fields={ask.fields} start={prompt.default} send={send} />;
  }
  return <PromptView prompt={{ ...prompt, title: "", given: "" }} onDone={onDone} />;
}
