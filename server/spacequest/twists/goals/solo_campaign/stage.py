"""The module itself: it seats the player, opens each turn with the workshop, and offers the player every next step."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Confirm, Field, Form, Option
from spacequest.engine.dice import Dice
from spacequest.engine.game import Game
from spacequest.engine.parts import after, part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import TEAM, Seat, kind_of
from spacequest.engine.sections import Sight
from spacequest.rules import cues, flow
from spacequest.rules.board import team_name
from spacequest.rules.cards import Locks, Placed, wealth
from spacequest.rules.conditions import beat
from spacequest.rules.debrief import CHAPTERS, Chapter, Deed
from spacequest.rules.fights import Resolved
from spacequest.rules.flow import SCORING, Floor, Stage, Turn, TurnBegan, War, stage_named
from spacequest.rules.scenario import Scenario
from spacequest.rules.setup import Dealt
from spacequest.rules.solo import CAREER_SUMMARY, NEXT_GAME
from spacequest.rules.trade import DoorsMoved, material, price_for
from spacequest.rules.words import counted, fill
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


def _choose(act: Act, answers: dict[str, Any]) -> None:
    number, with_goals = int(answers["campaign"]), answers["goals"] == "on"
    act.emit(career.Chosen(evolve(progress(act.game), campaign=number, won=(), with_goals=with_goals)))
    act.label = f"{act.game[SoloSettings].campaigns[number].name} began"
    pacing.run_on(act)


def _choose_prompt(game: Game) -> Prompt:
    settings = game[SoloSettings]
    campaigns = tuple(Option(str(n), campaign.name, campaign.blurb) for n, campaign in enumerate(settings.campaigns))
    extra = f"Every victory needs {settings.goals_handicap} more points"
    goals = (Option("on", "With goals and a home world", extra), Option("off", "Without"))
    fields = (Field("campaign", "Which campaign?", Choice(campaigns)), Field("goals", "With goals?", Choice(goals)))
    return Prompt(CHOOSE, 0, "Choose a campaign", Form(fields, "Begin"), _choose, wanted=True)


def _build(act: Act, name: str) -> None:
    team = player(act.game)
    workshop.build(act, team, material(act.game, name))
    act.label = f"{team_name(act.game, team)} sold a build"


def _build_prompt(game: Game, team: str) -> Prompt:
    menu = tuple(Option(m.id, m.name, amount=price_for(game, team, m)) for m in workshop.affordable(game, team))
    count = game[Turn].number * 100 + len(game[Bench, team].builds)
    return Prompt(BUILD, count, "What will you build with?", Choice(menu, instant=True), _build, wanted=True)


def _claim(act: Act, victory: str) -> None:
    career.judge(act, int(victory))
    act.label = "A victory was claimed"
    pacing.run_on(act)


def _claim_prompt(game: Game) -> Prompt:
    met = tuple(
        Option(str(n), victory.name, views.victory_text(game, victory), icon="trophy", confirm=f"Claim {victory.name}")
        for n, victory in career.claimable(game).items()
    )
    text = "Each counts only once, so take the hardest."
    return Prompt(CLAIM, 0, "Which victory will you claim?", Choice(met), _claim, text, wanted=True)


def _give_up(act: Act, _: bool) -> None:
    act.emit(career.GaveUp())
    flow.end_war(act, "ended")
    act.label = "The player gave up"
    pacing.run_on(act)


def _on_bell(act: Act, began: TurnBegan) -> None:
    if began.number == 1:
        act.emit(career.Started(wealth(act.game, player(act.game))))
        # The die does the keeper's work, so the teams' own order form stays away.
        act.emit(DoorsMoved("closing"))


def _on_result(act: Act, _: Resolved) -> None:
    act.emit(views.FightNoted())


def _racers(game: Game, teams: tuple[str, ...], _: None) -> tuple[str, ...]:
    return (player(game),) if progress(game).with_goals else ()


def _chapter(game: Game, chapters: tuple[Chapter, ...], _: None) -> tuple[Chapter, ...]:
    playing, verdict, team = campaign(game), game[Career].verdict, player(game)
    if not playing or not verdict:
        return chapters
    won = "no victory" if verdict.victory is None else f"the {playing.victories[verdict.victory].name} victory"
    deeds = (
        Deed(f"{team_name(game, team)} scored {counted(verdict.points, 'point')} and won {won}.", team),
        *(Deed(f"{line.label}: {line.amount}.", team) for line in career.point_lines(game)),
    )
    questions = ("Which turn decided this game, and what would you do differently in it?",)
    return (*chapters, Chapter(f"{playing.name}, game {len(progress(game).won) + 1}", deeds, questions))


@part
class SoloCampaign(Stage):
    name = NAME
    kind = "module"
    title = "The workshop"
    order = 45
    settings = SoloSettings
    steps = ("build",)
    placeholders = ("builds", "build_next")
    serves = (TEAM,)
    sections = views.SECTIONS
    attachments = (
        *pacing.ATTACHMENTS,
        after(Dealt, career.name_player),
        after(Placed, workshop.note_starting_stickers),
        after(TurnBegan, _on_bell),
        after(Resolved, _on_result),
        RACERS.by(_racers),
        CHAPTERS.by(_chapter),
        NEXT_GAME.by(career.next_scenario),
        CAREER_SUMMARY.by(career.summary),
    )

    def seats(self, game: Game) -> Iterator[Seat]:
        yield Seat(game[Scenario].solo, team_name(game, player(game)), "play", player(game), module=NAME)

    def claims(self, game: Game, turn: int) -> bool:
        return turn > 0

    def begin(self, act: Act) -> None:
        act.emit(workshop.BenchCleared(player(act.game)))
        if playing := campaign(act.game):
            rivals_build(act, playing)
        flow.go(act, "build")

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if seat != game[Scenario].solo or game[Career].verdict:
            return
        if not campaign(game):
            yield _choose_prompt(game)
            return
        team, floor = player(game), game[Floor]
        stage = stage_named(floor.stage)
        if workshop.can_build(game, team):
            yield _build_prompt(game, team)
        if floor.stage == SCORING and len(career.claimable(game)) > 1:
            yield _claim_prompt(game)
        elif team not in stage.waiting(game):
            button = fill(beat(game).button, flow.facts(game)) or "Next"
            yield Prompt(
                NEXT, floor.count, "", Confirm(button), pacing.step_on, place="custom", throw=stage.throw(game)
            )
        if game[Turn].number and not game[War].outcome and not game[Locks].planets:
            text = "It counts as a loss, and ends the campaign."
            yield Prompt(GIVE_UP, 0, "Give up this game?", Confirm("Give up"), _give_up, text, "custom")

    def facts(self, game: Game) -> Mapping[str, object]:
        button = "Stop building" if workshop.can_build(game, player(game)) else "On to the invasions"
        return {"builds": game[SoloSettings].builds_per_turn, "build_next": button}

    def play(self, prompt: Prompt, sight: Sight, dice: Dice) -> Any:
        if prompt.key == CHOOSE:
            return {"campaign": "0", "goals": "on"}
        if prompt.key == BUILD:
            return bot.best_material(prompt, sight)
        if prompt.key == CLAIM:
            assert isinstance(prompt.ask, Choice)
            return prompt.ask.options[0].id
        return (prompt.key == NEXT and bot.has_finished_building(sight)) or None

    def advise(self, prompt: Prompt, answer: Any, sight: Sight, dice: Dice) -> Any:
        if kind_of(sight.seat) == TEAM:
            return bot.advise(prompt, answer, sight)
        # The player sets the pace, so a bot in the overseer's seat keeps its hands off.
        return None if prompt.key == cues.NEXT else answer
