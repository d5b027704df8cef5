import { useState } from "preact/hooks";
import { useLink } from "../shared/connection/seat";
import type { Catalogue, Choices, Invitation, SavedGames, ScenarioCard } from "../shared/wire";
import { tr } from "../shared/words";
import { Action } from "./controls";
import { GameRow, HandOver, isOver } from "./Saved";
import { ScenarioArt } from "./Scenarios";

interface Props {
  catalogue: Catalogue;
  saved: SavedGames;
  onChange(): Promise<unknown>;
}

function SoloCard({ card, onChange }: { card: ScenarioCard } & Pick<Props, "onChange">) {
  const link = useLink();
  const [invitation, setInvitation] = useState<Invitation>();
  const start = () => link.request("start_game", { choices: card.choices as Choices });
  return (
    <section class="panel stack solo-card" aria-label={card.title}>
      <div class="row">
        <ScenarioArt card={card} />
        <div class="grow">
          <h2>
            <bdi>{card.title}</bdi>
          </h2>
          <p class="muted">{card.blurb}</p>
        </div>
      </div>
      <div class="row wrap">
        <Action look="now grow" icon="play" run={async () => location.assign((await start()).path)}>
          {tr("Play here")}
        </Action>
        <Action look="grow" run={() => start().then(setInvitation).then(onChange)}>
          {invitation ? tr("Start another for the next player") : tr("Play on another device")}
        </Action>
      </div>
      {invitation && <HandOver invitation={invitation} />}
    </section>
  );
}

export function PlayAlone({ catalogue, saved, onChange }: Props) {
  const going = saved.games.filter((game) => game.summary.mode === "solo" && !isOver(game));
  return (
    <>
      <h2 class="label">{tr("One player, no overseer, no spoilers")}</h2>
      <div class="solo-cards">
        {catalogue.scenarios
          .filter(({ solo }) => solo)
          .map((card) => (
            <SoloCard key={card.name} card={card} onChange={onChange} />
          ))}
      </div>
      {going.length > 0 && <h2 class="label">{tr("Carry on")}</h2>}
      {going.map((game) => (
        <GameRow key={game.summary.id} game={game} onChange={onChange} />
      ))}
    </>
  );
}
