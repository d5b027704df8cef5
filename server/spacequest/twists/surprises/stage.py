"""The stage that plays every surprise: it is introduced, the teams act, and the result is shown."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve, frozen

from spacequest.engine import BotView, Decision, Dice, Game, Phrase, Prompt, marked, public, react_to, tr
from spacequest.engine.asks import Choice, Confirm, Number, Spread
from spacequest.engine.seats import OVERSEER, TEAM
from spacequest.rules.attendance import Merged
from spacequest.rules.invasions import fights
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.settings import Scenario, StepWords
from spacequest.stages import flow
from spacequest.stages.estimates import ANSWER, seconds_for
from spacequest.stages.flow import INTERLUDE, CurrentStep, RunningOrder, Stepped, Turn, Twist, step_of
from spacequest.stages.own_twists import Recipe
from spacequest.stages.teams import teams
from spacequest.twists.surprises import on_the_spot, results, telling
from spacequest.twists.surprises.questions import BID, GIFT, PICK, VOTE, pick_prompt
from spacequest.twists.surprises.settings import KINDS, NAME, Pot, Prize, Surprise, Vote, recipes
from spacequest.twists.surprises.state import Bonuses, Played, Result, playing
from spacequest.twists.surprises.telling import ACTING

RESULT = "result"
#: Seconds of drum roll before it.
BUILD_UP = 3
#: Seconds to introduce one, and to show its result and cheer.
TELLING = 60
#: The most that a bot bids or gives.
BOT_STAKE = 6

UNDER_WAY = Phrase("surprises.under-way", "The countdown began for {title}")
ENDED = Phrase("surprises.ended", "The game went on after {title}")
SKIPPED = Phrase("surprises.skipped", "{title} was skipped")


@frozen
class SurpriseView:
    kind: str
    title: str
    #: Those that take part.
    teams: tuple[str, ...]
    #: To be chosen is to lose stickers.
    is_penalty: bool = False
    options: tuple[str, ...] = ()
    result: Result | None = None


def _result(game: Game) -> Result | None:
    return game[Played].surprises[-1][1] if step_of(game, NAME) == RESULT else None


@public("surprise")
def surprise_view(game: Game) -> SurpriseView | None:
    if not step_of(game, NAME):
        return None
    surprise, result = playing(game), _result(game)
    if result and isinstance(surprise, Pot):
        # Who gave what is kept for the story.
        result = evolve(result, shares=tuple(evolve(share, count=0) for share in result.shares))
    is_penalty = isinstance(surprise, Prize | Vote) and surprise.stickers < 0
    options = surprise.options if isinstance(surprise, Vote) else ()
    return SurpriseView(surprise.kind, surprise.title, teams(game), is_penalty, options, result)


@public("fight_bonuses")
def fight_bonuses(game: Game) -> dict[str, int] | None:
    return game[Bonuses].by_team or None


def _planned(game: Game, turn: int) -> Surprise | None:
    table = game[Scenario].own_twists.get(game[RunningOrder].turns[turn - 1].twist) if turn else None
    return on_the_spot.written(table) if table else None


def _skip(decision: Decision, _: bool) -> None:
    decision.label = SKIPPED(title=playing(decision.game).title)
    on_the_spot.end(decision)


class Surprises(Twist):
    name = NAME
    #: In every game, so that one can be made on the spot.
    kind = "core"
    title = marked("Surprises")
    steps = ("prize", *(step for pair in ACTING.items() for step in pair), RESULT)
    placeholders = ("surprise", "line", "stakes", "hint", "verdict", "outcome")
    suspense = {RESULT: BUILD_UP}
    serves = (TEAM, OVERSEER)
    choices = (VOTE, BID.staked, BID.written, GIFT.staked, GIFT.written)
    sections = (surprise_view, fight_bonuses, on_the_spot.desk)
    attachments = (
        INTERLUDE.by(on_the_spot.interlude),
        react_to(Stepped, on_the_spot.cut_in_at_the_bell),
        fights.FIGHT_BONUS.by(results.fight_bonus),
        react_to(fights.Rolled, results.use_bonuses),
        react_to(Merged, results.pass_bonus_on),
        BY_HAND.adds(telling.paper_rules),
        CHAPTERS.by(telling.chapters),
    )

    def recipes(self) -> tuple[Recipe, ...]:
        return recipes()

    def claims(self, game: Game, turn: int) -> bool:
        return bool(turn) and game[RunningOrder].turns[turn - 1].twist in game[Scenario].own_twists

    def title_in(self, game: Game, turn: int) -> str:
        surprise = _planned(game, turn)
        return surprise.title if surprise else super().title_in(game, turn)

    def begin(self, decision: Decision) -> None:
        surprise = _planned(decision.game, decision.game[Turn].number)
        assert surprise
        on_the_spot.begin(decision, surprise)

    def advance(self, decision: Decision, step: str) -> None:
        # Every label is set here: one made from the headline would keep a typed title for good.
        surprise = playing(decision.game)
        if step == RESULT:
            decision.label = ENDED(title=surprise.title)
            on_the_spot.end(decision)
        elif step in KINDS and not isinstance(surprise, Prize):
            decision.label = UNDER_WAY(title=surprise.title)
            flow.go(decision, ACTING[step], surprise.seconds)
        else:
            results.settle(decision)
            flow.go(decision, RESULT)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        step = step_of(game, NAME)
        if seat != OVERSEER:
            yield from super().prompts(game, seat) if step else ()
            return
        yield from on_the_spot.prompts(game)
        if step in ("prize", "contest"):
            yield pick_prompt(game)
        if step in KINDS:
            yield Prompt("surprises.skip", game[CurrentStep].count, "", Confirm(tr("Skip it")), _skip, place="cue")

    def seconds_for_own(self, game: Game, name: str) -> float:
        surprise = on_the_spot.written(game[Scenario].own_twists[name])
        return TELLING + (0 if isinstance(surprise, Prize) else surprise.seconds + seconds_for(game, ANSWER))

    def worded(self, game: Game, words: StepWords) -> StepWords:
        picture = playing(game).picture if game[CurrentStep].step in KINDS else ""
        return evolve(words, picture=picture) if picture else words

    def facts(self, game: Game) -> Mapping[str, object]:
        surprise, result = playing(game), _result(game)
        known = {"surprise": surprise.title, "line": surprise.line, "stakes": telling.stakes(surprise)}
        if isinstance(surprise, Pot) and not surprise.target:
            least, most = results.target_range(game)
            known["hint"] = " " + tr("It is from {least} to {most} stickers.", least=least, most=most)
        return known | ({"verdict": result.headline, "outcome": result.caption} if result else {})

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if prompt.key == PICK:
            assert isinstance(prompt.ask, Choice)
            left = [option.id for option in prompt.ask.options if option.team and not option.detail]
            return dice.pick(left) if len(left) > 2 else None
        if prompt.wanted and isinstance(prompt.ask, Spread):
            return prompt.ask.suggestion(dice.between(0, min(BOT_STAKE, prompt.ask.high)))
        if prompt.wanted and isinstance(prompt.ask, Number):
            return dice.between(0, BOT_STAKE)
        return super().play(prompt, view, dice)
