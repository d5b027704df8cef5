// Every card, a team at a time, and correcting one.

import { useState } from "preact/hooks";
import { Button } from "../shared/art/Button";
import { TeamTag } from "../shared/art/TeamTag";
import { useEmpires, usePrompt, useSection, useSetting } from "../shared/connection/seat";
import { OwnCard } from "../shared/prompts/OwnCard";
import { Stepper } from "../shared/prompts/widget";
import { Answer } from "../shared/staff/Answer";
import { CorrectOwner, Reason } from "../shared/staff/CorrectOwner";
import { HoldButton } from "../shared/staff/HoldButton";
import { Sheet, SheetButton, useOpen } from "../shared/staff/Sheet";
import { tr } from "../shared/words";
import { RealMoves } from "./RealMoves";

function CorrectCard({ planet }: { planet: number }) {
  const open = useOpen();
  const { planets, strengths } = useSetting();
  const prompt = usePrompt("corrections.card");
  const card = useSection("every_card")?.[planet] ?? [];
  const team = useSection("board")?.owners[planet] ?? "";
  const [by, setBy] = useState(card.map(() => 0));
  const [reason, setReason] = useState("");
  const wanted = card.map((value, row) => Math.max(0, value + (by[row] ?? 0)));
  const rows = Object.fromEntries(wanted.map((value, row) => [`strength${row}`, value]));
  return (
    <Sheet title={tr("Correct {planet}", { planet: planets[planet]?.name })}>
      <ul class="rows card-editor">
        {strengths.map((name, row) => (
          <li key={name}>
            <bdi class="grow">{name}</bdi>
            <Stepper
              name={name}
              canLower={!!wanted[row]}
              canRaise
              onStep={(step) => setBy(by.map((change, at) => (at === row ? change + step : change)))}
            >
              <b class={by[row] ? "title highlight" : "title"}>{wanted[row]}</b>
            </Stepper>
          </li>
        ))}
      </ul>
      {prompt && <Reason prompt={prompt} text={reason} onChange={setReason} />}
      {by.some(Boolean) && (
        <>
          <RealMoves stickers={[{ planet, team, by }]} />
          <Answer
            to="corrections.card"
            value={{ planet: String(planet), ...rows, reason }}
            look="now"
            onDone={() => open(<Cards planet={planet} />)}
          >
            {tr("Correct the card")}
          </Answer>
        </>
      )}
    </Sheet>
  );
}

/** Of paper cards, the laptop knows only who holds each. */
export const Cards = ({ planet }: { planet?: number }) =>
  useSetting().paper ? <CorrectOwner planet={planet} /> : <ScreenCards planet={planet} />;

function ScreenCards({ planet: tapped }: { planet?: number }) {
  const teams = useEmpires();
  const cards = useSection("every_card") ?? [];
  const owners = useSection("board")?.owners ?? [];
  const correctable = !!usePrompt("corrections.card");
  const [team, setTeam] = useState(owners[tapped ?? 0]);
  const [held, setHeld] = useState(false);
  return (
    <Sheet title={tr("Cards")} size="wide" head={<HoldButton onHold={setHeld} />}>
      <div class="row wrap">
        {teams.map((one) => (
          <Button key={one.id} aria-pressed={one.id === team} onClick={() => setTeam(one.id)}>
            <TeamTag team={one} />
          </Button>
        ))}
      </div>
      <div class={held ? "console-cards" : "console-cards masked"}>
        {cards.map(
          (card, planet) =>
            owners[planet] === team && (
              <OwnCard
                key={planet}
                planet={planet}
                card={held ? card : card.map(() => null)}
                selected={planet === tapped}
              >
                {correctable && (
                  <div class="card-tools">
                    <SheetButton sheet={<CorrectCard planet={planet} />}>{tr("Correct stickers")}</SheetButton>
                    <SheetButton sheet={<CorrectOwner planet={planet} />}>{tr("Owner")}</SheetButton>
                  </div>
                )}
              </OwnCard>
            ),
        )}
      </div>
    </Sheet>
  );
}
