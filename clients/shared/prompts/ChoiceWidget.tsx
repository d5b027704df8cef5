import { useRef } from "preact/hooks";
import { Button } from "../art/Button";
import { Icon, type IconName, StrengthIcon } from "../art/Icon";
import { Planet } from "../art/Planet";
import { TeamTag } from "../art/TeamTag";
import { useSetting, useTeams } from "../connection/seat";
import type { Choice, Option } from "../wire";
import { tr } from "../words";
import { useDraft } from "./draft";
import { Given, Submit, type WidgetProps } from "./widget";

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

/** Options that answer at one tap keep their places when some are withdrawn, so that none slides under a finger. */
function useSlots(draft: string, options: Option[], instant: boolean): Option[] {
  const kept = useRef({ draft, options });
  const earlier = kept.current.options;
  const onlyFewer = kept.current.draft === draft && options.every(({ id }) => earlier.some((one) => one.id === id));
  const slots = instant && onlyFewer ? earlier.map((one) => options.find(({ id }) => id === one.id) ?? one) : options;
  kept.current = { draft, options: slots };
  return slots;
}

interface WarningProps {
  option: Option;
  sending: boolean;
  onSend(): void;
  onBack(): void;
}

/** In place of the options, once one with a warning is picked. */
export function Warning({ option, sending, onSend, onBack }: WarningProps) {
  return (
    <>
      <div class="prompt-warning pop" role="alert">
        <h3>
          <Icon name="warning" /> {tr("Are you sure?")}
        </h3>
        <p>{option.warning}</p>
      </div>
      <div class="prompt-foot">
        <Button look="prompt-send danger" data-submit disabled={sending} onClick={onSend}>
          <span class="two-lines">
            {sending ? tr("Sending…") : tr("Yes: {choice}", { choice: option.confirm || option.label })}
          </span>
        </Button>
        <Button disabled={sending} onClick={onBack}>
          {tr("No, choose again")}
        </Button>
      </div>
    </>
  );
}

export function ChoiceWidget(props: WidgetProps<Choice, string> & { chosen?: string }) {
  const { ask, chosen, given, label, sending, submit } = props;
  const [picked, pick] = usePick(props.draft, ask.options, chosen);
  const slots = useSlots(props.draft, ask.options, !!ask.instant && !label);
  const button = (option: Option) => (
    <Button
      key={option.id}
      look={option.quiet ? "" : "option"}
      data-option={option.id}
      data-instant={!!(ask.instant || option.quiet)}
      aria-pressed={option === picked}
      disabled={sending || !ask.options.includes(option)}
      onClick={() => (ask.instant || option.quiet ? submit(option.id) : pick(option.id))}
    >
      {option.quiet ? option.label : <OptionFace option={option} />}
      {option.id === chosen && (
        <span class="option-standing">
          <Icon name="tick" />
        </span>
      )}
    </Button>
  );
  const listed = slots.filter(({ quiet }) => !quiet);
  const fresh = picked && picked.id !== chosen ? picked : undefined;
  if (fresh?.warning) {
    return (
      <Warning option={fresh} sending={sending} onSend={() => submit(fresh.id)} onBack={() => pick(chosen ?? "")} />
    );
  }
  return (
    <>
      <div class="prompt-options">{listed.map(button)}</div>
      <div class="prompt-foot">
        {!ask.instant && listed.length > 0 ? (
          <Submit sending={sending} disabled={!fresh} spent={!fresh && given} onClick={() => fresh && submit(fresh.id)}>
            {label ?? (fresh ? fresh.confirm || fresh.label : tr("Pick one"))}
          </Submit>
        ) : (
          given && <Given>{given}</Given>
        )}
        {slots.filter(({ quiet }) => quiet).map(button)}
      </div>
    </>
  );
}
