import { Button } from "../shared/art/Button";
import { Planet } from "../shared/art/Planet";
import { useLink } from "../shared/connection/seat";
import type { Catalogue, Choices, ScenarioCard } from "../shared/wire";
import { tr } from "../shared/words";
import { Delete, duration, Fold, OpenFile } from "./controls";
import { type Edits, edited } from "./edits";
import { inAll, useForecast } from "./forecast";
import { SpoilerSwitch, useSpoilers } from "./Spoilers";

/** So that a run of taps asks once for each card, and the chosen game's own forecast never queues behind them. */
const SETTLE_MS = 500;
const COLOURS = ["#3fa7ff", "#ff9a2e", "#38d67a", "#d98bff", "#2fd9d0", "#ff6b6b", "#ff9ecb"];

export function ScenarioArt({ card }: { card: ScenarioCard }) {
  const sum = [...card.name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return <Planet name={card.title} colour={COLOURS[sum % COLOURS.length] as string} />;
}

/** How long it would take in this hall. Names change nothing, so typing one asks for no new figure. */
function Length({ card, edits }: { card: ScenarioCard; edits: Edits }) {
  const { teams, names } = card.choices as Choices;
  const forecast = useForecast({ ...edited(card.choices as Choices, edits), teams, names }, SETTLE_MS);
  if (!forecast) return <>{"\u00a0"}</>;
  return <>{forecast.time ? duration(inAll(forecast.time)) : tr("Not with these choices")}</>;
}

interface Props {
  catalogue: Catalogue;
  picked: string;
  edits: Edits;
  onPick(name: string): void;
  onAdded(name: string): unknown;
  onRemoved(): Promise<unknown>;
  onEdit(name: string): void;
}

export function Scenarios({ catalogue, picked, edits, onPick, onAdded, onRemoved, onEdit }: Props) {
  const link = useLink();
  const spoilers = useSpoilers();
  const forHall = catalogue.scenarios.filter(({ solo }) => !solo);
  const masked = (card: ScenarioCard) => card.spoiler && !spoilers;
  const shown = forHall.filter(
    (card) => card.choices && (card.name === picked || (card.offer !== "add-on" && !masked(card))),
  );
  const isFirst = (card: ScenarioCard) => (card.offer ?? "first") === "first";
  const hasTwin = (card: ScenarioCard) => shown.some((other) => other !== card && other.title === card.title);
  const faulty = forHall.filter(({ choices }) => !choices);
  const hidden = forHall.filter((card) => card.choices && card.offer !== "add-on" && !shown.includes(card)).length;
  const cardOf = (card: ScenarioCard) => (
    <button
      type="button"
      key={card.name}
      class={card.name === picked ? "panel stack scenario-card selected" : "panel stack scenario-card"}
      aria-pressed={card.name === picked}
      onClick={() => onPick(card.name)}
    >
      <span class="row">
        <ScenarioArt card={card} />
        <span class="grow">
          <bdi class="title">{masked(card) ? tr("A secret adventure") : card.title}</bdi>
          <span class="highlight">
            <Length card={card} edits={edits} />
            {card.own &&
              ` · ${hasTwin(card) && !masked(card) ? card.name : tr("yours", { meaning: "an adventure of the host's own" })}`}
          </span>
        </span>
      </span>
      <span class="muted" dir="auto">
        {!masked(card) && card.blurb}
      </span>
    </button>
  );
  const remove = (name: string) => (
    <Delete
      key={name}
      warning={tr("The scenario's file is deleted. Games already started from it are not affected.")}
      run={() => link.request("remove_scenario", { name }).then(onRemoved)}
    />
  );
  return (
    <section class="stack" aria-label={tr("Scenarios")}>
      <h2 class="label">{tr("Pick an adventure")}</h2>
      <div class="scenario-cards">{shown.filter(isFirst).map(cardOf)}</div>
      {faulty.map((card) => (
        <div key={card.name} class="panel row wrap">
          <p class="danger problems grow">
            {spoilers ? card.blurb : tr("One of your scenario files has mistakes. Show spoilers to read them.")}
          </p>
          <Button look="quiet" onClick={() => onEdit(card.name)}>
            {tr("Edit")}
          </Button>
          {remove(card.name)}
        </div>
      ))}
      <Fold
        title={tr("More adventures")}
        hint={
          shown.find((card) => card.name === picked && !isFirst(card))
            ? tr("One of these is picked")
            : tr("And your own files")
        }
      >
        <div class="scenario-cards">{shown.filter((card) => !isFirst(card)).map(cardOf)}</div>
        <div class="row wrap">
          <SpoilerSwitch>
            {hidden
              ? tr("Show {count} more (spoilers)", "Show {count} more (spoilers)", { count: hidden })
              : tr("Show spoilers")}
          </SpoilerSwitch>
          <OpenFile path="/scenarios" label={tr("Open a scenario file")} onOpened={onAdded} />
          {shown.some(({ name, own }) => own && name === picked) && remove(picked)}
        </div>
      </Fold>
    </section>
  );
}
