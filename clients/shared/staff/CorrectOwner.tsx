import { useState } from "preact/hooks";
import { Button } from "../art/Button";
import { TeamTag } from "../art/TeamTag";
import { useEmpires, usePrompt, useSection, useSetting, useTeams } from "../connection/seat";
import { TextEntry } from "../prompts/TextWidget";
import type { Prompt, Text } from "../wire";
import { tr } from "../words";
import { Answer } from "./Answer";
import { Sheet, useOpen } from "./Sheet";

/** The "why" that ends the form of every correction. */
export function Reason({ prompt, text, onChange }: { prompt: Prompt; text: string; onChange(text: string): void }) {
  const field = prompt.ask.kind === "form" ? prompt.ask.fields.find(({ name }) => name === "reason") : undefined;
  return field ? (
    <>
      <h3>{field.title}</h3>
      <TextEntry ask={field.ask as Text} title={field.title} text={text} onChange={onChange} />
    </>
  ) : null;
}

export function CorrectOwner({ planet: first }: { planet?: number }) {
  const open = useOpen();
  const [teams, { planets }] = [useEmpires(), useSetting()];
  const teamOf = useTeams();
  const owners = useSection("board")?.owners ?? [];
  const prompt = usePrompt("corrections.owner");
  const [planet, setPlanet] = useState(first ?? 0);
  const [team, setTeam] = useState("");
  const [reason, setReason] = useState("");
  const [owner, taker] = [teamOf(owners[planet]), teamOf(team)];
  return (
    <Sheet title={tr("Correct an owner")}>
      {prompt ? (
        <div class="stack">
          <h3>{tr("Which planet?")}</h3>
          <select
            aria-label={tr("Which planet?")}
            value={planet}
            onChange={(e) => setPlanet(Number(e.currentTarget.value))}
          >
            {planets.map(({ name }, id) => (
              <option key={name} value={id}>
                {tr("{planet} ({team})", { planet: name, team: teamOf(owners[id])?.name })}
              </option>
            ))}
          </select>
          <h3>{tr("Who should own it?")}</h3>
          <div class="button-grid">
            {teams.map((other) => (
              <Button
                key={other.id}
                disabled={other === owner}
                aria-pressed={other === taker && other !== owner}
                onClick={() => setTeam(other.id)}
              >
                <TeamTag team={other} />
              </Button>
            ))}
          </div>
          <Reason prompt={prompt} text={reason} onChange={setReason} />
          {taker && taker !== owner && (
            <>
              <p class="muted">
                {tr("With real cards: {giver} hand {planet} to {taker}, stickers and all.", {
                  giver: owner?.name,
                  planet: planets[planet]?.name,
                  taker: taker.name,
                })}
              </p>
              <Answer
                to={prompt.key}
                value={{ planet: String(planet), team, reason }}
                look="now"
                onDone={() => open(null)}
              >
                {tr("Give {planet} to {team}", { planet: planets[planet]?.name, team: taker.name })}
              </Answer>
            </>
          )}
        </div>
      ) : (
        <p>{tr("The war is over, so the map can no longer change.")}</p>
      )}
    </Sheet>
  );
}
