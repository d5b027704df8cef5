// The teams line up beneath the surprise's prop. At the result each rises on a pedestal, as high as it did.
import { Cadet } from "../../shared/art/cast";
import { teamStyle } from "../../shared/art/colour";
import { alarm, drumRoll, explosion, fanfare } from "../../shared/art/sound";
import { Blast, Confetti, Put, Rays, Tableau } from "../../shared/art/stagecraft";
import { TeamTag } from "../../shared/art/TeamTag";
import { NearPlanet, Sprite, Vista } from "../../shared/battle/Vista";
import { useSecondsLeft, useSection, useSetting } from "../../shared/connection/seat";
import { Ready } from "../../shared/theatre/Readiness";
import { StageFrame } from "../../shared/theatre/StageFrame";
import { useRevealed, useScene, useSound } from "../../shared/theatre/timing";
import type { Share, SurpriseView, TeamInfo } from "../../shared/wire";
import { tr } from "../../shared/words";
import { Prop } from "./props";

export const ASKING = ["voting", "bidding", "giving"];
const PLACES = [
  tr("1st", { meaning: "a place in a contest" }),
  tr("2nd", { meaning: "a place in a contest" }),
  tr("3rd", { meaning: "a place in a contest" }),
  tr("4th", { meaning: "a place in a contest" }),
  tr("5th", { meaning: "a place in a contest" }),
  tr("6th", { meaning: "a place in a contest" }),
  tr("7th", { meaning: "a place in a contest" }),
  tr("8th", { meaning: "a place in a contest" }),
];
const TEASERS: Record<string, string> = {
  prize: tr("And it goes to…"),
  challenge: tr("And the winner is…"),
  vote: tr("Counting the votes…"),
  auction: tr("Going once, going twice…"),
  pot: tr("Is it enough?"),
};

export const signed = (stickers: number) => (stickers > 0 ? `+${stickers}` : `−${-stickers}`);

function inscription(kind: string, count: number): string {
  if (kind === "challenge") return PLACES[count - 1] ?? "";
  return kind === "vote"
    ? tr("{count} vote", "{count} votes", { count })
    : tr("Bid {stickers}", { meaning: "what a team bid", stickers: count });
}

/** From 0 to 1. */
function heightOf({ kind, options, is_penalty }: SurpriseView, { count = 0, chosen }: Share, shares: Share[]): number {
  if (kind === "pot" || options) return 0;
  if (!count) return Number(!!chosen && !is_penalty);
  if (kind === "challenge") return 0.68 ** (count - 1);
  return chosen ? 1 : (0.8 * count) / Math.max(...shares.map((share) => share.count ?? 0));
}

function Stand({ team, surprise }: { team: TeamInfo; surprise: SurpriseView }) {
  const { step } = useScene();
  const waiting = useSection("waiting")?.includes(team.id);
  const shares = surprise.result?.shares ?? [];
  const share = shares.find((one) => one.team === team.id);
  const { count = 0, stickers = 0, chosen } = share ?? {};
  const cheers = step === "contest" || (chosen && stickers >= 0);
  const waits = surprise.is_penalty && !surprise.result ? "fright" : "calm";
  return (
    <li
      class={share && !chosen && !stickers ? "surprise-stand passed-over" : "surprise-stand"}
      style={{ ...teamStyle(team), "--height": share ? heightOf(surprise, share, shares) : 0 }}
    >
      {!!stickers && (
        <b class={stickers > 0 ? "surprise-pay title stamp" : "surprise-pay lost title stamp"} dir="ltr">
          {signed(stickers)}
        </b>
      )}
      {chosen && !stickers && <b class="surprise-pay title stamp">★</b>}
      <svg viewBox="-70 -250 140 252" aria-hidden="true">
        <Cadet team={team} who={`envoy ${team.id}`} mood={cheers ? "cheer" : stickers < 0 ? "despair" : waits} />
        {stickers < 0 && (
          <Put y={-120}>
            <Blast />
          </Put>
        )}
      </svg>
      <div class="surprise-pedestal">
        {!!count && <b class="title">{inscription(surprise.kind, count)}</b>}
        {ASKING.includes(step) && (waiting ? tr("Thinking…") : <Ready />)}
      </div>
      <TeamTag team={team} solid />
    </li>
  );
}

function Options({ options = [], result }: SurpriseView) {
  const counts = result?.counts ?? [];
  const most = Math.max(1, ...counts);
  return (
    <ul class="surprise-options">
      {options.map((option, at) => (
        <li key={at} class={counts[at] === most ? "won rise" : "rise"} style={{ "--share": (counts[at] ?? 0) / most }}>
          <bdi>{option}</bdi>
          {result && <b class="title">{counts[at]}</b>}
        </li>
      ))}
    </ul>
  );
}

function Figure({ label, value }: { label: string; value: number }) {
  return (
    <p class="surprise-figure stamp">
      {label} <b class="title">{value}</b>
    </p>
  );
}

export function Show() {
  const { step, count, ends_at, suspense = 0 } = useScene();
  const known = useSection("surprise") as SurpriseView;
  const revealed = useRevealed();
  const surprise = revealed ? known : { ...known, result: undefined };
  const { kind, result, options } = surprise;
  const teams = useSetting().teams.filter(({ id }) => known.teams.includes(id));
  const timeUp = useSecondsLeft(ends_at) === 0 && step === "contest";
  const chosen = result?.shares.filter((share) => share.chosen) ?? [];
  const grim = chosen.some(({ stickers = 0 }) => stickers < 0);
  const happy = chosen.length > 0 && !grim;
  const [given = 0, target = 0] = kind === "pot" ? (result?.counts ?? []) : [];
  useSound(!revealed && count, () => drumRoll(suspense));
  useSound(chosen.length && count, grim ? explosion : fanfare);
  useSound(timeUp, alarm);
  return (
    <StageFrame teaser={TEASERS[kind]} words={timeUp && { headline: tr("Time’s up!"), caption: known.title }}>
      <div
        class={
          result && kind !== "pot" && !options && !(kind === "prize" && grim) ? "surprise-show podium" : "surprise-show"
        }
      >
        <Vista>
          <NearPlanet name={known.title} colour={surprise.is_penalty ? "#c2452d" : "#5a55c9"} x={28} y={17} r={20} />
          {(happy || step === kind) && (
            <Sprite size={4}>
              <Rays colour={surprise.is_penalty ? "var(--danger)" : undefined} />
            </Sprite>
          )}
        </Vista>
        {step === "result" && (
          <p class="surprise-name title" dir="auto">
            {known.title}
          </p>
        )}
        <div class="row surprise-prop">
          {!!target && <Figure label={tr("In the pot")} value={given} />}
          <Tableau>
            <Put y={-10} scale={1.3} move={revealed ? "zoom-in" : "shiver"} key={kind}>
              <Prop surprise={surprise} level={target ? given / target : undefined} />
            </Put>
          </Tableau>
          {!!target && <Figure label={tr("The target", { meaning: "what the pot must hold" })} value={target} />}
          {options && <Options {...surprise} />}
        </div>
        <ul class={teams.length > 5 ? "surprise-teams crowded" : "surprise-teams"}>
          {teams.map((team) => (
            <Stand key={team.id} team={team} surprise={surprise} />
          ))}
        </ul>
      </div>
      {happy && (
        <Confetti
          colours={[
            "#ffd866",
            ...teams.flatMap(({ id, colour }) => (chosen.some(({ team }) => team === id) ? colour : [])),
          ]}
        />
      )}
    </StageFrame>
  );
}
