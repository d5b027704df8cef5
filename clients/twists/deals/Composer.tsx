// Putting a deal together, one tap for each blank. A team's offer and the overseer's entry both use it.
import { Button } from "../../shared/art/Button";
import { teamStyle } from "../../shared/art/colour";
import { Icon, type IconName } from "../../shared/art/Icon";
import { useLink, useSection, useSending, useTeams } from "../../shared/connection/seat";
import { OptionFace } from "../../shared/prompts/ChoiceWidget";
import { discard, draftName, useDraft } from "../../shared/prompts/draft";
import { Submit } from "../../shared/prompts/widget";
import type { Choice, Form, Option, Prompt } from "../../shared/wire";
import { tr } from "../../shared/words";

type Picks = Record<string, Option | undefined>;

const GROUPS: [kind: string, heading: string, icon: IconName][] = [
  ["stickers", tr("Stickers"), "coin"],
  ["peace", tr("Peace"), "shield"],
  ["secret-peace", tr("Secret peace"), "lock"],
  ["planet", tr("A planet"), "planet"],
];

const kindOf = (option?: Option) => option?.id.split(":")[0] ?? "";
const isPeace = (option?: Option) => kindOf(option).endsWith("peace");

function inWords(option: Option): string {
  const count = Number(option.id.split(":")[1]);
  switch (kindOf(option)) {
    case "stickers":
      return tr("{count} sticker", "{count} stickers", { count });
    case "peace":
      return tr("Peace, {count} turn", "Peace, {count} turns", { count });
    case "secret-peace":
      return tr("Secret peace, {count} turn", "Secret peace, {count} turns", { count });
  }
  return option.label;
}

/** The options that go with what has been picked so far. */
function fitting(field: string, options: Option[], { team, other, gives }: Picks): Option[] {
  if (field === "team" || field === "other") return options.filter(({ id }) => id !== team?.id);
  const giver = field === "gives" ? team : other;
  return options.filter(
    (option) =>
      (!option.team || !giver || option.team === giver.id) &&
      !(isPeace(gives) && isPeace(option)) &&
      !(gives?.id === "nothing" && option.id === "nothing"),
  );
}

function Options({ options, ofTeams, onPick }: { options: Option[]; ofTeams: boolean; onPick(id: string): void }) {
  const button = (option: Option) => {
    const pictured = ofTeams || option.planet !== undefined;
    return (
      <Button
        key={option.id}
        look={pictured ? "option" : ""}
        data-option={option.id}
        data-instant
        data-brisk
        aria-label={ofTeams ? undefined : inWords(option)}
        onClick={() => onPick(option.id)}
      >
        {pictured ? <OptionFace option={ofTeams ? option : { ...option, team: "" }} /> : option.label}
      </Button>
    );
  };
  if (ofTeams) return <div class="deal-options teams">{options.map(button)}</div>;
  const ofKind = (kind: string) => options.filter((option) => kindOf(option) === kind).map(button);
  return (
    <div class="deal-groups">
      {ofKind("nothing")}
      {GROUPS.map(
        ([kind, heading, icon]) =>
          ofKind(kind).length > 0 && (
            <div key={kind} class="deal-group" data-kind={kind}>
              <h4 class="label">
                <Icon name={icon} /> {heading}
              </h4>
              <div class="deal-options">{ofKind(kind)}</div>
            </div>
          ),
      )}
    </div>
  );
}

export function Composer({ prompt, onDone }: { prompt: Prompt; onDone?(): void }) {
  const [link, sending, teamOf] = [useLink(), useSending(prompt), useTeams()];
  const ours = useSection("me")?.team;
  const { fields, label } = prompt.ask as Form;
  const draft = draftName(prompt);
  const [ids, setIds] = useDraft<string[]>(draft, []);

  // A pick that is no longer on offer is asked for again.
  const picks: Picks = {};
  const done: { name: string; option: Option }[] = [];
  let options: Option[] = [];
  for (const { name, ask } of fields) {
    options = fitting(name, (ask as Choice).options, picks);
    const option = options.find(({ id }) => id === ids[done.length]);
    if (!option) break;
    picks[name] = option;
    done.push({ name, option });
  }
  const field = fields[done.length];
  const titles: Record<string, string> = ours
    ? { other: tr("With", { meaning: "before the other team in a deal" }), gives: tr("We give"), gets: tr("We get") }
    : {
        team: tr("Between", { meaning: "before the first team in a deal" }),
        other: tr("And", { meaning: "before the second team in a deal" }),
        gives: tr("{team} give", { team: picks.team?.label }),
        gets: tr("{team} give", { team: picks.other?.label }),
      };
  const ofTeams = field?.name === "team" || field?.name === "other";

  const send = async () => {
    if (!(await link.answer(prompt, Object.fromEntries(done.map(({ name, option }) => [name, option.id]))))) return;
    discard(link, draft);
    onDone?.();
  };
  return (
    <div class="prompt deal-composer" data-prompt={prompt.key} data-round={prompt.round} aria-busy={sending}>
      <div class={field ? "deal-picks" : "deal-picks whole"}>
        {done.map(({ name, option }, at) => {
          const team = teamOf(option.id);
          return (
            <Button
              key={name}
              look="quiet"
              style={team && teamStyle(team)}
              onClick={() => setIds(ids.slice(0, at))}
              icon="back"
            >
              <bdi class="muted clip">{titles[name]}</bdi>
              <bdi class="clip deal-pick">{inWords(option)}</bdi>
            </Button>
          );
        })}
      </div>
      {field ? (
        <>
          <h3 data-field={field.name}>{ofTeams ? field.title : `${titles[field.name]}…`}</h3>
          <Options {...{ options, ofTeams }} onPick={(id) => setIds([...ids.slice(0, done.length), id])} />
        </>
      ) : (
        <Submit sending={sending} onClick={send}>
          {label}
        </Submit>
      )}
    </div>
  );
}
