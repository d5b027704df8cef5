// A team can be asked several things at once. The yellow panel shows one, and a button stands for each of the rest.
import type { IconName } from "../shared/art/Icon";
import { usePrompts, useSection } from "../shared/connection/seat";
import { useTwists } from "../shared/connection/twists";
import { useScene } from "../shared/theatre/timing";
import type { Prompt } from "../shared/wire";
import { tr } from "../shared/words";

/** Most pressing first. */
const RANKS = ["against-the-clock", "our-fight", "the-floor", "wanted", "their-fight", "optional", "idle"] as const;

export interface Item {
  id: string;
  kind: "prompt" | "fight" | "scene";
  label: string;
  icon: IconName;
  rank: (typeof RANKS)[number];
  /** The team owes an answer here. */
  due: boolean;
  prompt?: Prompt;
  /** The keys of every prompt that it shows. */
  keys: string[];
  /** It is part of the stage that has the floor. */
  staged: boolean;
}

const FIGHT_PROMPTS = ["invasions.roll", "invasions.pick"];

const isDue = ({ wanted, deadline }: Prompt): boolean => !!wanted || deadline !== undefined;

function promptItem(prompt: Prompt, staged: boolean): Item {
  const { key, title, given, deadline, ask } = prompt;
  const due = isDue(prompt);
  const rank = !due ? "optional" : deadline !== undefined ? "against-the-clock" : staged ? "the-floor" : "wanted";
  const icon = given ? "tick" : ask.kind === "spread" ? "coin" : "flag";
  const label = given || title || ("label" in ask ? ask.label : tr("Your move"));
  // A panel that was opened to confirm something gives way once that is done, even if it is offered again.
  const id = ask.kind === "confirm" ? `${key} ${prompt.round}` : key;
  return { id, kind: "prompt", label, icon, rank, due, prompt, keys: [key], staged };
}

/** Never empty. */
export function useAgenda(): [Item, ...Item[]] {
  const scene = useScene();
  const fight = useSection("fight");
  const team = useSection("me")?.team;
  const over = !!useSection("result");
  const hasSlot = !!useTwists()[scene.stage]?.Tablet;
  const isStaged = ({ key }: Prompt) => key.startsWith(`${scene.stage}.`);
  const drawnByTwist = usePrompts("custom").filter(isStaged);
  const prompts = usePrompts("main");

  const ourMove = fight && prompts.find(({ key }) => FIGHT_PROMPTS.includes(key));
  const items = prompts.filter((prompt) => prompt !== ourMove).map((prompt) => promptItem(prompt, isStaged(prompt)));
  if (fight) {
    const ours = fight.attacker.team === team || fight.defender.team === team;
    items.push({
      id: "fight",
      kind: "fight",
      label: ours ? tr("Your fight") : tr("Watch the fight"),
      icon: "die",
      rank: ours ? "our-fight" : "their-fight",
      due: !!ourMove,
      prompt: ourMove,
      keys: ourMove ? [ourMove.key] : [],
      staged: true,
    });
  }
  const asking = items.some(({ staged }) => staged);
  if (!items.length || scene.points?.length || over || (hasSlot && !asking)) {
    const due = !asking && drawnByTwist.some(isDue);
    const leads = !asking && (drawnByTwist.length > 0 || over);
    items.push({
      id: "scene",
      kind: "scene",
      label: scene.headline || tr("What is happening"),
      icon: scene.points?.length ? "book" : "eye",
      rank: leads ? "the-floor" : asking ? "idle" : "their-fight",
      due,
      keys: drawnByTwist.map(({ key }) => key),
      staged: true,
    });
  }
  return items.sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank)) as [Item, ...Item[]];
}
