"""A team sits out, comes back, or merges into another."""

from collections.abc import Iterator

from attrs import evolve

from spacequest.engine import BotView, Decision, Game, Part, Phrase, Prompt, Refusal, tr
from spacequest.engine.asks import Choice, Field, Form
from spacequest.engine.seats import OVERSEER
from spacequest.rules.attendance import Merged, Rested
from spacequest.rules.cards.paper import Handover, hand_over
from spacequest.rules.map.board import holdings
from spacequest.rules.telling.news import announce
from spacequest.settings import Scenario
from spacequest.stages.flow import CurrentStage, War, stage_named
from spacequest.stages.teams import Attendance, empires, team_name, team_options, teams

FEWEST_PLAYING = 2
SITS_OUT = Phrase("teams.sits-out", "{team} are sitting out. Their planets are safe.")
IS_BACK = Phrase("teams.is-back", "{team} are back in the war.")
JOINED = Phrase("teams.joined", "{team} joined {into}, with all their planets.")


def _check(game: Game, leaving: str = "") -> None:
    if reason := stage_named(game[CurrentStage].stage).holds_teams(game):
        raise Refusal(reason)
    if len(set(teams(game)) - {leaving}) < FEWEST_PLAYING:
        raise Refusal(tr("That would leave one team with nobody to play against."))


def _rest(decision: Decision, team: str) -> None:
    _check(decision.game, team)
    decision.emit(Rested(team, True))
    announce(decision, SITS_OUT(team=team_name(decision.game, team)))


def _come_back(decision: Decision, team: str) -> None:
    _check(decision.game)
    decision.emit(Rested(team, False))
    announce(decision, IS_BACK(team=team_name(decision.game, team)))


def _merge(decision: Decision, answers: dict[str, str]) -> None:
    game, team, into = decision.game, answers["team"], answers["into"]
    if team == into:
        raise Refusal(tr("Pick another team for {team} to join.", team=team_name(game, team)))
    _check(game, team)
    decision.emit(Merged(team, into))
    for planet in holdings(game, team):
        hand_over(decision, Handover(team, into, planet=planet), TeamChanges.name)
    announce(decision, JOINED(team=team_name(game, team), into=team_name(game, into)))


class TeamChanges(Part):
    name = "teams"
    serves = (OVERSEER,)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if game[War].outcome or game[Scenario].solo:
            return
        playing, holding = Choice(team_options(game)), Choice(team_options(game, empires(game)))
        not_now = stage_named(game[CurrentStage].stage).holds_teams(game)
        rest = Prompt("teams.rest", game[Attendance].changes, tr("Sit out"), playing, _rest, not_now, place="custom")
        both = Form(
            (Field("team", tr("Which team?"), holding), Field("into", tr("Joins which?"), playing)), tr("Merge them")
        )
        yield rest
        yield evolve(rest, key="teams.merge", title=tr("Merge"), ask=both, then=_merge)
        if resting := tuple(option for option in holding.options if option not in playing.options):
            yield evolve(rest, key="teams.return", title=tr("Come back"), ask=Choice(resting), then=_come_back)

    def may_play(self, view: BotView, seed: str) -> bool:
        return False
