import { Icon, type IconName, StrengthIcon } from "../art/Icon";
import { Planet } from "../art/Planet";
import { TeamTag } from "../art/TeamTag";
import { useSetting, useTeams } from "../seat";
import type { Choice, Option } from "../wire";
import { useDraft } from "./draft";
import { Submit, type WidgetProps } from "./widget";

const STRENGTH_ICONS = ["spaceships", "weaponry", "crew", "technology"];

function Picture({ option: { planet, icon } }: { option: Option }) {
  const world = useSetting().planets[planet ?? -1];
  const home = useTeams()(world?.home);
  if (world && home) return <Planet name={world.name} colour={home.colour} />;
  if (!icon) return null;
  const strength = STRENGTH_ICONS.indexOf(icon);
  return strength < 0 ? <Icon name={icon as IconName} /> : <StrengthIcon strength={strength} />;
}

export function OptionFace({ option }: { option: Option }) {
  const team = useTeams()(option.team);
  const isTeam = team?.name === option.label;
  return (
    <>
      <Picture option={option} />
      <span class={option.planet === undefined ? "option-words" : "option-words of-planet"}>
        {team && isTeam ? <TeamTag team={team} /> : <bdi class="option-label">{option.label}</bdi>}
        {option.detail && <span class="option-detail">{option.detail}</span>}
      </span>
      {team && !isTeam && <TeamTag team={team} />}
      {option.amount !== undefined && <b class="option-amount title">{option.amount}</b>}
    </>
  );
}

/** The option picked on this screen, or else the one already sent. One that is no longer offered does not count. */
export function usePick(draft: string, options: Option[], chosen = ""): [Option | undefined, (id: string) => void] {
  const [picked, pick] = useDraft(draft, chosen);
  return [options.find(({ id }) => id === picked), pick];
}

export function ChoiceWidget(props: WidgetProps<Choice, string> & { chosen?: string }) {
  const { ask, chosen, label, sending, submit } = props;
  const [picked, pick] = usePick(props.draft, ask.options, chosen);
  const button = (option: Option) => (
    <button
      key={option.id}
      type="button"
      class={option.quiet ? "button" : "button option"}
      data-option={option.id}
      data-instant={!!(ask.instant || option.quiet)}
      aria-pressed={option === picked}
      disabled={sending}
      onClick={() => (ask.instant || option.quiet ? submit(option.id) : pick(option.id))}
    >
      {option.quiet ? option.label : <OptionFace option={option} />}
    </button>
  );
  const listed = ask.options.filter(({ quiet }) => !quiet);
  const fresh = picked && picked.id !== chosen ? picked : undefined;
  return (
    <>
      <div class="prompt-options">{listed.map(button)}</div>
      <div class="prompt-foot">
        {!ask.instant && listed.length > 0 && (fresh || !chosen) && (
          <Submit sending={sending} disabled={!fresh} onClick={() => fresh && submit(fresh.id)}>
            {label ?? (fresh ? fresh.confirm || fresh.label : "Pick one")}
          </Submit>
        )}
        {ask.options.filter(({ quiet }) => quiet).map(button)}
      </div>
    </>
  );
}
