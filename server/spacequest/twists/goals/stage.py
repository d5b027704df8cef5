"""The module itself: it deals the goals and home worlds before turn 1, and cheers each claim after a bell."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import astuple

from spacequest.engine import BotView, Decision, Dice, Event, Game, Phrase, Prompt, event, marked, react_to, tr
from spacequest.engine.asks import Confirm
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.rules.attendance import Merged
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.rules.telling.news import announce
from spacequest.stages import flow
from spacequest.stages.flow import Stage, Turn, War, step_of
from spacequest.stages.teams import all_teams
from spacequest.twists.goals import bots, guides, markers, race, record, scouting, views, worlds
from spacequest.twists.goals.chapter import chapter
from spacequest.twists.goals.race import Lapsed, Race
from spacequest.twists.goals.settings import NAME, RULES_CARDS, GoalsSettings, has_invasions, racers
from spacequest.twists.goals.worlds import KEEPING

CLOSE = "goals.close"
#: Settings that the script may quote.
FIGURES = ("marker_discount", "marker_bonus", "marker_stickers", "marker_score", "specialist_from", "cards_scouted")

RACE_GOALS_OVER = Phrase("goals.race-goals-over", "The race for goals is over.")


def _close(decision: Decision, _: bool) -> None:
    for goal in decision.game[Race].open:
        decision.emit(Lapsed(goal, decision.game[Turn].number))
    step = step_of(decision.game, NAME)
    # Once one team has a world, the others get theirs as if time had run out.
    if step == "choose" and any(KEEPING.given(decision.game, team) for team in racers(decision.game)):
        worlds.found_worlds(decision)
    if step:
        flow.finish(decision)
    announce(decision, RACE_GOALS_OVER())


@event("goals.teams-merged")
class RacerLeft(Event):
    """Its markers go to the team that it joined. Its home world's power is lost."""

    team: str
    into: str
    #: Where it stood among the racers.
    place: int

    def apply(self, game: Game) -> Game:
        for card in game[Race].goals:
            posted = game[race.Posted, card.goal].progress
            game = game.put(race.Posted(posted[: self.place] + posted[self.place + 1 :]), card.goal)
        both = zip(*(astuple(game[markers.Markers, team]) for team in (self.team, self.into)), strict=True)
        return game.put(markers.Markers(*map(sum, both)), self.into).put(markers.Markers(), self.team)


def _on_merge(decision: Decision, merged: Merged) -> None:
    before = [team for team in all_teams(decision.game) if team in (merged.team, *racers(decision.game))]
    decision.emit(RacerLeft(merged.team, merged.into, before.index(merged.team)))


class Goals(Stage):
    name = NAME
    needs_cards = marked("Goals and scouts read the numbers on the cards.")
    kind = "module"
    title = marked("Goals and home worlds")
    blurb = marked("Teams race for goals, scout their rivals, and each has a home world with a power.")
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
        react_to(Merged, _on_merge),
    )

    def claims(self, game: Game, turn: int) -> bool:
        return turn == 0 or bool(game[Race].claimed_in(turn - 1))

    def begin(self, decision: Decision) -> None:
        if racers(decision.game):
            flow.go(
                decision, "claimed" if decision.game[Turn].number else RULES_CARDS[not has_invasions(decision.game)]
            )
        else:
            flow.finish(decision)

    def advance(self, decision: Decision, step: str) -> None:
        settings = decision.game[GoalsSettings]
        if step in RULES_CARDS:
            race.deal_goals(decision)
            flow.go(decision, "dealt")
        elif step == "dealt" and settings.home_worlds:
            worlds.deal_worlds(decision)
            flow.go(decision, "choose", settings.choose_seconds or None)
        elif step == "choose":
            worlds.found_worlds(decision)
            flow.go(decision, "founded")
        else:
            flow.finish(decision)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if team := team_of(seat):
            yield from super().prompts(game, seat)
            yield from scouting.scouting_prompts(game, team)
            yield from markers.marker_prompts(game, team)
        elif (game[Race].open or step_of(game, NAME) in RULES_CARDS) and not game[War].outcome:
            text = tr("No more goals can be claimed. Teams keep the markers and home worlds they already have.")
            yield Prompt(CLOSE, 0, tr("End the goals early"), Confirm(tr("Close the goals")), _close, text, "tools")

    def facts(self, game: Game) -> Mapping[str, object]:
        latest = game[Race].claimed_in(game[Turn].number - 1)
        return {
            "goal_count": len(game[Race].goals),
            "claims": " ".join(race.claim_words(game, card) for card in latest),
            **{figure: getattr(game[GoalsSettings], figure) for figure in FIGURES},
        }

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        return bots.play(prompt, view, dice) if team_of(view.seat) else None

    def advise(self, prompt: Prompt, answer: Any, view: BotView, dice: Dice) -> Any:
        return bots.advise(prompt, answer, view, dice)
