// One sheet for every secret choice: a row for each team with no device. What is entered is hidden at once.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../art/Button";
import { Icon } from "../art/Icon";
import { TeamTag } from "../art/TeamTag";
import { useLink, usePrompts, useSection, useSending, useSetting } from "../connection/seat";
import type { Prompt, TeamInfo } from "../wire";
import { tr } from "../words";
import { Answer } from "./Answer";
import { HoldButton } from "./HoldButton";
import { Sheet, useOpen } from "./Sheet";
import { SlipEntry } from "./SlipEntry";

export const isPlacing = ({ key }: Prompt): boolean => key.startsWith("slips.place/");

function Row({ team, prompt, peeking }: { team: TeamInfo; prompt: Prompt; peeking: boolean }) {
  const [link, sending] = [useLink(), useSending(prompt)];
  const [changingAt, change] = useState<number>();
  // The server never says what a slip held, so only the screen that entered it can show it again.
  const [entered, remember] = useState({ round: -1, words: "" });
  const hidden = !!prompt.given && changingAt !== prompt.round;
  const send = async (value: unknown, words: string) => {
    if (await link.answer(prompt, value)) remember({ round: prompt.round + 1, words });
  };
  const secret = entered.round === prompt.round ? entered.words : tr("Entered earlier");
  return (
    <li class="slip" data-prompt={prompt.key} data-team={team.id} data-round={prompt.round} aria-busy={sending}>
      <TeamTag team={team} />
      <div class="slip-body">
        {/* A choice keeps its room when hidden, so that the rows below stay under the finger. */}
        {(!hidden || prompt.ask.kind === "choice") && (
          <div class={hidden ? "slip-hidden" : undefined}>
            <SlipEntry key={prompt.round} prompt={prompt} send={send} onDone={() => change(undefined)} />
          </div>
        )}
        {hidden && (
          <div class="row slip-entered">
            <b class="good grow">
              <Icon name="tick" /> {peeking ? secret : tr("Entered", { meaning: "a slip has been recorded" })}
            </b>
            <Button onClick={() => change(prompt.round)}>{tr("Change", { meaning: "a button" })}</Button>
          </div>
        )}
      </div>
    </li>
  );
}

function OnTablet({ team }: { team: TeamInfo }) {
  return (
    <li class="slip">
      <TeamTag team={team} />
      <div class="row wrap">
        <span class="muted grow">{tr("Still to answer on their tablet")}</span>
        <Answer to="devices.put-away" value={`team:${team.id}`}>
          {tr("Their tablet is dead")}
        </Answer>
      </div>
    </li>
  );
}

export function Slips({ placing }: { placing: boolean }) {
  const open = useOpen();
  const { teams } = useSetting();
  const [scene, waiting = []] = [useSection("scene"), useSection("waiting")];
  const rows = usePrompts("slips").filter((prompt) => isPlacing(prompt) === placing);
  const [peeking, peek] = useState(false);
  const [openedAt] = useState(scene?.count);
  const over = !rows.length || (!placing && scene?.count !== openedAt);
  useLayoutEffect(() => void (over && open(null)), [over]);
  return (
    <Sheet title={placing ? tr("Stickers to place") : tr("The slips")} size="wide">
      <div>
        <div class="row">
          <h3 class="grow">{placing ? tr("Any that are left are spread evenly at a later bell.") : rows[0]?.title}</h3>
          {!placing && <HoldButton onHold={peek}>{tr("Hold to check")}</HoldButton>}
        </div>
        <ul class="rows">
          {teams.flatMap((team) => {
            const own = rows.filter((prompt) => prompt.team === team.id);
            if (!own.length && !placing && waiting.includes(team.id)) return <OnTablet key={team.id} team={team} />;
            return own.map((prompt) => <Row key={prompt.key} team={team} prompt={prompt} peeking={peeking} />);
          })}
        </ul>
        {!placing && !waiting.length && (
          <Button look="now slips-done" onClick={() => open(null)}>
            {tr("Everyone has answered")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
