// The campaign: choosing one, its victories as they stand, and a game's result.

import { useState } from "preact/hooks";
import { goToNextGame } from "../../play/next";
import { Button } from "../../shared/art/Button";
import { Icon } from "../../shared/art/Icon";
import { Planet } from "../../shared/art/Planet";
import { fanfare, tune } from "../../shared/art/sound";
import { Confetti } from "../../shared/art/stagecraft";
import { browserStorage } from "../../shared/browser/storage";
import { useLink, useSection, useSending, useSetting } from "../../shared/connection/seat";
import { Submit } from "../../shared/prompts/widget";
import { useLive, useSound } from "../../shared/theatre/timing";
import type { CampaignBook, CampaignCard, CareerSoFar, CareerView, Prompt, Verdict } from "../../shared/wire";
import { rich, tr } from "../../shared/words";
import { Meter } from "../goals/pieces";

/** The link and call sign of the career in which this device last began a game. */
const [OWN_LINK, OWN_CALL_SIGN] = ["solo campaign link", "solo campaign call sign"];
const HEAT = ["#4fd6b0", "#3fa7ff", "#d98bff", "#ff9a2e", "#ff5e5e"];

export const useBook = () => useSection("campaigns") as CampaignBook;
export const useCareer = () => useSection("career") as CareerView;
export const useCampaign = () => useBook().campaigns[useCareer().progress.campaign ?? 0] as CampaignCard;

function remember(token: string, { call_sign = "" }: CareerSoFar): void {
  browserStorage.set(OWN_LINK, token);
  browserStorage.set(OWN_CALL_SIGN, call_sign);
}

function Challenge({ progress: { run = 0, champion, best } }: { progress: CareerSoFar }) {
  const { campaigns } = useBook();
  return (
    <p class="solo-challenge">
      <span role="img" aria-label={tr("{won} of {all} campaigns won in a row", { won: run, all: campaigns.length })}>
        {campaigns.map(({ name }, at) => (
          <span key={name} class={at < run ? "highlight" : "muted"}>
            <Icon name="trophy" />
          </span>
        ))}
      </span>
      {champion ? (
        <b class="highlight">
          {tr("Champion! You have won all {campaigns} without a loss.", { campaigns: campaigns.length })}
        </b>
      ) : (
        tr("The challenge: all {campaigns} in order, without a loss.", { campaigns: campaigns.length })
      )}
      {!!best && (
        <span class="muted">
          {tr("Your best game: {count} point", "Your best game: {count} points", { count: best })}
        </span>
      )}
    </p>
  );
}

export function CallSign() {
  const { call_sign } = useCareer().progress;
  if (!call_sign) return null;
  return (
    <p>
      {rich("You are {name}. The laptop saves your games under that name.", {
        name: <bdi class="highlight">{call_sign}</bdi>,
      })}
    </p>
  );
}

export function Lobby({ prompt }: { prompt: Prompt }) {
  const [link, sending] = [useLink(), useSending(prompt)];
  const { campaigns, goals_handicap, turns } = useBook();
  const { progress } = useCareer();
  const [picked, pick] = useState((progress.run ?? 0) % campaigns.length);
  const [withGoals, setWithGoals] = useState(progress.with_goals ?? true);
  const [earlier] = useState(() => !progress.games && browserStorage.get(OWN_LINK));
  const earlierName = browserStorage.get(OWN_CALL_SIGN);
  const begin = () => {
    remember(link.token, progress);
    link.answer(prompt, { campaign: `${picked}`, goals: withGoals ? "on" : "off" });
  };
  return (
    <main class="solo-sheet stack">
      {earlier && earlier !== link.token && (
        <a class="button" href={`#${earlier}`}>
          <Icon name="play" />{" "}
          {earlierName
            ? tr("Played here before? Carry on as {name}", { name: earlierName })
            : tr("Played here before? Carry on as you were")}
        </a>
      )}
      {!earlier && !progress.games && (
        <p class="muted">
          {tr("Played before? On the laptop, find your call sign in Saved games and press Hand over.")}
        </p>
      )}
      <h1>{tr("Choose a campaign")}</h1>
      <CallSign />
      <p class="muted">
        {tr(
          "A game is {count} turn, and every sticker you gain is a point.",
          "A game is {count} turns, and every sticker you gain is a point.",
          { count: turns },
        )}{" "}
        {tr("Win each of a campaign’s victories in a game of its own. One loss ends it.")}
      </p>
      <label class="row solo-switch">
        <input type="checkbox" checked={withGoals} onChange={() => setWithGoals(!withGoals)} />
        <span>
          <b>{tr("Goals and a home world")}</b>
          <small>
            {tr(
              "More ways to score, and each victory needs {count} more point.",
              "More ways to score, and each victory needs {count} more points.",
              { count: goals_handicap },
            )}
          </small>
        </span>
      </label>
      {campaigns.map(({ name, blurb, victories }, at) => (
        <Button key={name} look="solo-campaign" aria-pressed={at === picked} onClick={() => pick(at)}>
          <Planet name={name} colour={HEAT[at % HEAT.length] as string} />
          <span>
            <bdi class="title">{name}</bdi>
            <small>{blurb}</small>
          </span>
          {progress.completed?.includes(at) && (
            <b class="good">
              <Icon name="trophy" /> {tr("Won", { meaning: "a campaign or a victory" })}
            </b>
          )}
          {at === picked &&
            victories.map((victory) => (
              <span key={victory.name} class="solo-terms">
                {rich("{victory}: {count} point", "{victory}: {count} points", {
                  victory: <b>{victory.name}</b>,
                  count: victory.points + (withGoals ? goals_handicap : 0),
                })}
                {victory.text && ` · ${victory.text}`}
              </span>
            ))}
        </Button>
      ))}
      <Challenge progress={progress} />
      <div class="solo-foot">
        <Submit sending={sending} onClick={begin}>
          {tr("Begin {campaign}", { campaign: campaigns[picked]?.name })}
        </Submit>
      </div>
    </main>
  );
}

export function Victories() {
  const { progress, points, pursuits, verdict } = useCareer();
  return (
    <div class="goal-grid">
      {useCampaign().victories.map(({ name, text, also }, at) => {
        const { points_needed = 0, reached = 0, met, spoiled } = pursuits[at] ?? {};
        const won = progress.won?.includes(at) || verdict?.victory === at;
        return (
          <div key={name} class={won ? "panel solo-victory won" : "panel solo-victory"}>
            <p class="solo-victory-head">
              <bdi class="title">{name}</bdi>
              {won ? (
                <b class="good">
                  <Icon name="trophy" /> {tr("Won", { meaning: "a campaign or a victory" })}
                </b>
              ) : spoiled ? (
                <b class="warn">{tr("Not in this game")}</b>
              ) : (
                <Meter
                  value={points}
                  of={points_needed}
                  label={tr("{victory} points", { meaning: "those that this victory needs", victory: name })}
                />
              )}
            </p>
            {!won && text && (
              <p class={also && reached >= also.need ? "solo-victory-head good" : "solo-victory-head muted"}>
                <span>{text}</span>
                {also && (
                  <b dir="ltr">
                    {reached} / {also.need}
                  </b>
                )}
              </p>
            )}
            {!won && met && (
              <b class="good">
                {verdict
                  ? tr("Met, but not claimed", { meaning: "a victory’s conditions" })
                  : tr("Met so far", { meaning: "a victory’s conditions" })}
              </b>
            )}
          </div>
        );
      })}
    </div>
  );
}

export function Arithmetic() {
  const { lines, points } = useCareer();
  return (
    <ul class="panel rows solo-sums">
      {[...lines, { label: tr("Points"), amount: points }].map(({ label, amount }) => (
        <li key={label}>
          <span class="grow">{label}</span>
          <b class="title" dir="ltr">
            {amount}
          </b>
        </li>
      ))}
    </ul>
  );
}

export function Result({ verdict }: { verdict: Verdict }) {
  const link = useLink();
  const [sending, setSending] = useState(false);
  const { name, victories } = useCampaign();
  const colours = useSetting().teams.map(({ colour }) => colour);
  const victory = victories[verdict.victory ?? -1];
  const goesOn = verdict.progress.campaign !== undefined;
  const played = verdict.progress.won?.length ?? 0;
  const live = useLive();
  useSound(true, victory ? fanfare : () => tune([4, 2, 0, -5], 0.25));
  const playOn = () => {
    setSending(true);
    remember(link.token, verdict.progress);
    goToNextGame(link).then(() => setSending(false));
  };
  return (
    <main class="solo-sheet stack" data-result={victory ? "won" : "lost"}>
      {victory && live && <Confetti colours={colours} />}
      <header class="solo-result stack pop">
        <span class={victory ? "highlight" : "muted"}>
          <Icon name={victory ? "trophy" : "flag"} />
        </span>
        <h1>
          {victory
            ? goesOn
              ? tr("{victory} victory!", { victory: victory.name })
              : tr("{campaign} is yours!", { campaign: name })
            : tr("No victory")}
        </h1>
        <p>
          {!victory && tr("That ends this try at {campaign}. You can start it again.", { campaign: name })}
          {victory &&
            (goesOn
              ? tr("{won} of {victories} won in {campaign}.", {
                  won: played,
                  victories: victories.length,
                  campaign: name,
                })
              : tr("You have won every victory in it.", { meaning: "a campaign" }))}
        </p>
      </header>
      <Arithmetic />
      <Victories />
      <Challenge progress={verdict.progress} />
      <div class="solo-foot">
        <Submit sending={sending} onClick={playOn}>
          {goesOn
            ? tr("Play game {number}", { number: played + 1 })
            : victory
              ? tr("Choose the next campaign")
              : tr("Try again")}
        </Submit>
      </div>
    </main>
  );
}
