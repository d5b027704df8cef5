"""The module itself: it seats the player, opens each turn with the workshop, and offers the player every next step."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from spacequest.engine import BotView, Decision, Dice, Game, Phrase, Prompt, marked, react_to, tr
from spacequest.engine.asks import Choice, Confirm, Field, Form, Option
from spacequest.engine.seats import TEAM, Seat, kind_of
from spacequest.engine.words import fill
from spacequest.rules.cards.planets import Locks, wealth
from spacequest.rules.cards.purse import Placed
from spacequest.rules.invasions.fights import Resolved
from spacequest.rules.setup import Dealt
from spacequest.rules.station.trade import DoorsMoved, material, price_for
from spacequest.rules.telling.debrief import CHAPTERS, Chapter, Deed
from spacequest.settings import Scenario
from spacequest.stages import cues, flow
from spacequest.stages.conditions import step_words
from spacequest.stages.flow import SCORING, CurrentStep, Stage, Turn, TurnBegan, War, stage_named
from spacequest.stages.solo import CAREER_SUMMARY, NEXT_GAME
from spacequest.stages.teams import team_name
from spacequest.twists.goals.settings import RACERS
from spacequest.twists.goals.solo_campaign import bot, career, pacing, views, workshop
from spacequest.twists.goals.solo_campaign.campaigns import NAME, SoloSettings, player
from spacequest.twists.goals.solo_campaign.career import Career, campaign, progress
from spacequest.twists.goals.solo_campaign.rivals import rivals_build
from spacequest.twists.goals.solo_campaign.workshop import Bench

CHOOSE = f"{NAME}.choose"
BUILD = f"{NAME}.build"
NEXT = f"{NAME}.next"
CLAIM = f"{NAME}.claim"
GIVE_UP = f"{NAME}.give-up"

BEGAN = Phrase("solo-campaign.began", "{campaign} began")
SOLD_BUILD = Phrase("solo-campaign.sold-build", "{team} sold a build")
VICTORY_CLAIMED = Phrase("solo-campaign.victory-claimed", "A victory was claimed")
PLAYER_GAVE_UP = Phrase("solo-campaign.player-gave-up", "The player gave up")


def _choose(decision: Decision, answers: dict[str, Any]) -> None:
    number, with_goals = int(answers["campaign"]), answers["goals"] == "on"
    decision.emit(career.Chosen(evolve(progress(decision.game), campaign=number, won=(), with_goals=with_goals)))
    decision.label = BEGAN(campaign=decision.game[SoloSettings].campaigns[number].name)
    pacing.run_on(decision)


def _choose_prompt(game: Game) -> Prompt:
    settings = game[SoloSettings]
    campaigns = tuple(Option(str(n), campaign.name, campaign.blurb) for n, campaign in enumerate(settings.campaigns))
    extra = tr(
        "Every victory needs {count} more point",
        "Every victory needs {count} more points",
        count=settings.goals_handicap,
    )
    goals = (
        Option("on", tr("With goals and a home world"), extra),
        Option("off", tr("Without", meaning="goals and a home world")),
    )
    fields = (
        Field("campaign", tr("Which campaign?"), Choice(campaigns)),
        Field("goals", tr("With goals?"), Choice(goals)),
    )
    return Prompt(CHOOSE, 0, tr("Choose a campaign"), Form(fields, tr("Begin")), _choose, wanted=True)


def _build(decision: Decision, name: str) -> None:
    team = player(decision.game)
    workshop.build(decision, team, material(decision.game, name))
    decision.label = SOLD_BUILD(team=team_name(decision.game, team))


def _build_prompt(game: Game, team: str) -> Prompt:
    menu = tuple(Option(m.id, m.name, amount=price_for(game, team, m)) for m in workshop.affordable(game, team))
    count = game[Turn].number * 100 + len(game[Bench, team].builds)
    return Prompt(BUILD, count, tr("What will you build with?"), Choice(menu, instant=True), _build, wanted=True)


def _claim(decision: Decision, victory: str) -> None:
    career.judge(decision, int(victory))
    decision.label = VICTORY_CLAIMED()
    pacing.run_on(decision)


def _claim_prompt(game: Game) -> Prompt:
    met = tuple(
        Option(
            str(n),
            victory.name,
            views.victory_text(game, victory),
            icon="trophy",
            confirm=tr("Claim {victory}", victory=victory.name),
        )
        for n, victory in career.claimable(game).items()
    )
    text = tr("Each counts only once, so take the hardest.")
    return Prompt(CLAIM, 0, tr("Which victory will you claim?"), Choice(met), _claim, text, wanted=True)


def _give_up(decision: Decision, _: bool) -> None:
    decision.emit(career.GaveUp())
    flow.end_war(decision, "ended")
    decision.label = PLAYER_GAVE_UP()
    pacing.run_on(decision)


def _on_bell(decision: Decision, began: TurnBegan) -> None:
    if began.number == 1:
        decision.emit(career.Started(wealth(decision.game, player(decision.game))))
        # The die does the keeper's work, so the teams' own order form stays away.
        decision.emit(DoorsMoved("closing"))


def _on_result(decision: Decision, _: Resolved) -> None:
    decision.emit(views.FightNoted())


def _racers(game: Game, teams: tuple[str, ...], _: None) -> tuple[str, ...]:
    return (player(game),) if progress(game).with_goals else ()


def _chapter(game: Game) -> Chapter | None:
    playing, verdict, team = campaign(game), game[Career].verdict, player(game)
    if not playing or not verdict:
        return None
    won = "" if verdict.victory is None else playing.victories[verdict.victory].name
    result = (
        marked("{team} scored {points|# point|# points} and won the {victory} victory.")
        if won
        else marked("{team} scored {points|# point|# points} and won no victory.")
    )
    deeds = (
        Deed(tr(result, team=team_name(game, team), points=verdict.points, victory=won), team),
        *(
            Deed(tr("{reason}: {points}.", reason=line.label, points=line.amount), team)
            for line in career.point_lines(game)
        ),
    )
    questions = (tr("Which turn decided this game, and what would you do differently in it?"),)
    return Chapter(
        tr("{campaign}, game {game}", campaign=playing.name, game=len(progress(game).won) + 1), deeds, questions
    )


class SoloCampaign(Stage):
    name = NAME
    needs_cards = marked("The laptop plays the rivals’ cards.")
    kind = "module"
    title = marked("The workshop")
    settings = SoloSettings
    steps = ("build",)
    placeholders = ("builds", "build_next")
    serves = (TEAM,)
    sections = views.SECTIONS
    attachments = (
        *pacing.ATTACHMENTS,
        react_to(Dealt, career.name_player),
        react_to(Placed, workshop.note_starting_stickers),
        react_to(TurnBegan, _on_bell),
        react_to(Resolved, _on_result),
        RACERS.by(_racers),
        CHAPTERS.adds(_chapter),
        NEXT_GAME.by(career.next_scenario),
        CAREER_SUMMARY.by(career.summary),
    )

    def seats(self, game: Game) -> Iterator[Seat]:
        yield Seat(game[Scenario].solo, team_name(game, player(game)), "play", player(game), module=NAME)

    def claims(self, game: Game, turn: int) -> bool:
        return turn > 0

    def begin(self, decision: Decision) -> None:
        decision.emit(workshop.BenchCleared(player(decision.game)))
        if playing := campaign(decision.game):
            rivals_build(decision, playing)
        flow.go(decision, "build")

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if seat != game[Scenario].solo or game[Career].verdict:
            return
        if not campaign(game):
            yield _choose_prompt(game)
            return
        team, current = player(game), game[CurrentStep]
        stage = stage_named(current.stage)
        if workshop.can_build(game, team):
            yield _build_prompt(game, team)
        if current.stage == SCORING and len(career.claimable(game)) > 1:
            yield _claim_prompt(game)
        elif team not in stage.waiting(game):
            button = fill(step_words(game).button, flow.facts(game)) or tr("Next")
            yield Prompt(
                NEXT, current.count, "", Confirm(button), pacing.step_on, place="custom", dice_key=stage.dice_key(game)
            )
        if game[Turn].number and not game[War].outcome and not game[Locks].planets:
            text = tr("It counts as a loss, and ends the campaign.")
            yield Prompt(GIVE_UP, 0, tr("Give up this game?"), Confirm(tr("Give up")), _give_up, text, "custom")

    def facts(self, game: Game) -> Mapping[str, object]:
        button = tr("Stop building") if workshop.can_build(game, player(game)) else tr("On to the invasions")
        return {"builds": game[SoloSettings].builds_per_turn, "build_next": button}

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if prompt.key == CHOOSE:
            return {"campaign": "0", "goals": "on"}
        if prompt.key == BUILD:
            return bot.best_material(prompt, view)
        if prompt.key == CLAIM:
            assert isinstance(prompt.ask, Choice)
            return prompt.ask.options[0].id
        return (prompt.key == NEXT and bot.has_finished_building(view)) or None

    def advise(self, prompt: Prompt, answer: Any, view: BotView, dice: Dice) -> Any:
        if kind_of(view.seat) == TEAM:
            return bot.advise(prompt, answer, view)
        # The player sets the pace, so a bot in the overseer's seat keeps its hands off.
        return None if prompt.key == cues.NEXT else answer
