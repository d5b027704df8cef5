"""The module itself: it deals the goals and home worlds before turn 1, and cheers each claim after a bell."""

from collections.abc import Iterator, Mapping
from typing import Any

from spacequest.engine.act import Act
from spacequest.engine.asks import Confirm
from spacequest.engine.dice import Dice
from spacequest.engine.game import Game
from spacequest.engine.parts import part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.engine.sections import Sight
from spacequest.rules import flow
from spacequest.rules.debrief import CHAPTERS
from spacequest.rules.flow import Stage, Turn, War, step_of
from spacequest.rules.news import announce
from spacequest.twists.goals import bots, guides, markers, race, record, scouting, views, worlds
from spacequest.twists.goals.chapter import chapter
from spacequest.twists.goals.race import Lapsed, Race
from spacequest.twists.goals.settings import NAME, RULES_CARDS, GoalsSettings, has_invasions, racers
from spacequest.twists.goals.worlds import KEEPING

CLOSE = "goals.close"
#: Settings that the script may quote.
FIGURES = ("marker_discount", "marker_bonus", "marker_stickers", "marker_score", "specialist_from", "cards_scouted")


def _close(act: Act, _: bool) -> None:
    for goal in act.game[Race].open:
        act.emit(Lapsed(goal, act.game[Turn].number))
    step = step_of(act.game, NAME)
    # Once one team has a world, the others get theirs as if time had run out.
    if step == "choose" and any(KEEPING.given(act.game, team) for team in racers(act.game)):
        worlds.found_worlds(act)
    if step:
        flow.finish(act)
    announce(act, "The race for goals is over.")


@part
class Goals(Stage):
    name = NAME
    kind = "module"
    title = "Goals and home worlds"
    blurb = "Teams race for goals, scout their rivals, and each has a home world with a power."
    order = 40
    settings = GoalsSettings
    steps = (*RULES_CARDS, "dealt", "choose", "founded", "claimed")
    placeholders = ("goal_count", "claims", *FIGURES)
    serves = (TEAM, OVERSEER)
    choices = (KEEPING,)
    sections = views.SECTIONS
    # Scouts come home before the goals are checked.
    attachments = (
        *record.ATTACHMENTS,
        *scouting.ATTACHMENTS,
        *race.ATTACHMENTS,
        *worlds.ATTACHMENTS,
        *markers.ATTACHMENTS,
        *guides.ATTACHMENTS,
        CHAPTERS.by(chapter),
    )

    def claims(self, game: Game, turn: int) -> bool:
        return turn == 0 or bool(game[Race].claimed_in(turn - 1))

    def begin(self, act: Act) -> None:
        if racers(act.game):
            flow.go(act, "claimed" if act.game[Turn].number else RULES_CARDS[not has_invasions(act.game)])
        else:
            flow.finish(act)

    def advance(self, act: Act, step: str) -> None:
        settings = act.game[GoalsSettings]
        if step in RULES_CARDS:
            race.deal_goals(act)
            flow.go(act, "dealt")
        elif step == "dealt" and settings.home_worlds:
            worlds.deal_worlds(act)
            flow.go(act, "choose", settings.choose_seconds or None)
        elif step == "choose":
            worlds.found_worlds(act)
            flow.go(act, "founded")
        else:
            flow.finish(act)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if team := team_of(seat):
            yield from super().prompts(game, seat)
            yield from scouting.scouting_prompts(game, team)
            yield from markers.marker_prompts(game, team)
        elif (game[Race].open or step_of(game, NAME) in RULES_CARDS) and not game[War].outcome:
            text = "No more goals can be claimed. Teams keep the markers and home worlds they already have."
            yield Prompt(CLOSE, 0, "End the goals early", Confirm("Close the goals"), _close, text, "tools")

    def facts(self, game: Game) -> Mapping[str, object]:
        latest = game[Race].claimed_in(game[Turn].number - 1)
        return {
            "goal_count": len(game[Race].goals),
            "claims": " ".join(race.claim_words(game, card) for card in latest),
            **{figure: getattr(game[GoalsSettings], figure) for figure in FIGURES},
        }

    def play(self, prompt: Prompt, sight: Sight, dice: Dice) -> Any:
        return bots.play(prompt, sight, dice) if team_of(sight.seat) else None

    def advise(self, prompt: Prompt, answer: Any, sight: Sight, dice: Dice) -> Any:
        return bots.advise(prompt, answer, sight, dice)
