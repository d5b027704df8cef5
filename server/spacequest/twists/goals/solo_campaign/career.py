"""This game's place in a campaign: its points, its victories and the verdict."""

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Phrase, RevealsAll, event, marked, tr
from spacequest.engine.codec import plain
from spacequest.rules.cards.purse import Purse
from spacequest.rules.scoring import ScoreLine, score_lines
from spacequest.settings import Scenario
from spacequest.stages.flow import Turn
from spacequest.stages.solo import CareerSummary
from spacequest.twists.goals.measures import measure
from spacequest.twists.goals.record import Campaigning
from spacequest.twists.goals.solo_campaign.campaigns import (
    NAME,
    Campaign,
    CareerSoFar,
    SoloSettings,
    Victory,
    after_game,
    player,
)
from spacequest.twists.goals.worlds import profit_from_world

STICKERS_GAINED = Phrase("solo-campaign.stickers-gained", "Stickers gained")


@frozen
class Verdict:
    points: int
    #: None is a loss.
    victory: int | None
    progress: CareerSoFar


@frozen
class Career:
    #: Set when this game names the player or begins a campaign. Otherwise the settings say where it stands.
    chosen: CareerSoFar | None = None
    #: The player's stickers at the first bell.
    start: int | None = None
    gave_up: bool = False
    verdict: Verdict | None = None


@event("solo-campaign.chosen")
class Chosen(RevealsAll):
    progress: CareerSoFar

    def apply(self, game: Game) -> Game:
        return game.put(Career(self.progress))


@event("solo-campaign.started")
class Started(Event):
    stickers: int

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Career], start=self.stickers))


@event("solo-campaign.gave-up")
class GaveUp(Event):
    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Career], gave_up=True))


@event("solo-campaign.judged")
class Judged(RevealsAll):
    verdict: Verdict

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Career], verdict=self.verdict))


def progress(game: Game) -> CareerSoFar:
    """As it stood before this game was judged."""
    return game[Career].chosen or game[SoloSettings].progress


def campaign(game: Game) -> Campaign | None:
    number = progress(game).campaign
    return None if number is None else game[SoloSettings].campaigns[number]


def point_lines(game: Game) -> tuple[ScoreLine, ...]:
    team, start = player(game), game[Career].start
    if start is None:
        return ()
    held, *others = score_lines(game, team)
    return (ScoreLine(STICKERS_GAINED(), held.amount + game[Purse, team].total - start), *others)


def points(game: Game) -> int:
    return sum(line.amount for line in point_lines(game))


def points_needed(game: Game, victory: Victory) -> int:
    return victory.points + game[SoloSettings].goals_handicap * progress(game).with_goals


def _home_world_help(game: Game, victory: Victory) -> int:
    """The part of a condition's count that the home world's power supplied."""
    team = player(game)
    match victory.also and victory.also.measure:
        case "captures":
            return sum(capture.helped for capture in game[Campaigning, team].captures)
        case "profit":
            return profit_from_world(game, team)
    return 0


def reached(game: Game, victory: Victory) -> int:
    """How far the player is towards what a victory asks besides points."""
    if not victory.also:
        return 0
    return measure(game, player(game), victory.also) - victory.ignores_home_world * _home_world_help(game, victory)


def is_spoiled(game: Game, victory: Victory) -> bool:
    return game[Career].gave_up or (victory.peaceful and game[Campaigning, player(game)].invasions > 0)


def is_met(game: Game, victory: Victory) -> bool:
    enough = not victory.also or reached(game, victory) >= victory.also.need
    return enough and not is_spoiled(game, victory) and points(game) >= points_needed(game, victory)


def claimable(game: Game) -> dict[int, Victory]:
    """The victories that this game meets and no earlier game of the campaign has used."""
    playing = campaign(game)
    victories = enumerate(playing.victories if playing else ())
    return {
        number: victory for number, victory in victories if number not in progress(game).won and is_met(game, victory)
    }


def judge(decision: Decision, victory: int | None) -> None:
    game = decision.game
    scored = points(game)
    decision.emit(
        Judged(Verdict(scored, victory, after_game(progress(game), game[SoloSettings].campaigns, victory, scored)))
    )


def _call_sign(words: list[str]) -> str:
    if len(words) != 3:
        return " ".join(words)
    rank, adjective, animal = words
    return tr(
        "{rank} {adjective} {animal}",
        meaning="as in Captain Swift Otter: any adjective must suit any animal",
        rank=rank,
        adjective=adjective,
        animal=animal,
    )


def name_player(decision: Decision, _: object) -> None:
    if not progress(decision.game).call_sign:
        call_sign = _call_sign([decision.dice.pick(words) for words in decision.game[SoloSettings].call_signs])
        decision.emit(Chosen(evolve(progress(decision.game), call_sign=call_sign)))


def summary(game: Game, *_: object) -> CareerSummary:
    verdict, campaigns = game[Career].verdict, game[SoloSettings].campaigns
    now = verdict.progress if verdict else progress(game)
    words = [
        tr(
            "{won} of {count} campaign won",
            "{won} of {count} campaigns won",
            won=len(now.completed),
            count=len(campaigns),
        )
    ]
    if now.campaign is not None:
        turn = 0 if verdict else game[Turn].number
        place = marked("{campaign}, game {game}, turn {turn}") if turn else marked("{campaign}, game {game}")
        words.insert(0, tr(place, campaign=campaigns[now.campaign].name, game=len(now.won) + 1, turn=turn))
    return CareerSummary(now.call_sign, " · ".join(words))


def next_scenario(game: Game, *_: object) -> Scenario | None:
    """The same scenario with this game's result in its progress, once there is a result."""
    verdict, scenario = game[Career].verdict, game[Scenario]
    if not verdict:
        return None
    table = scenario.modules[NAME] | {"progress": plain(verdict.progress)}
    # Format 1 numbered its games in their titles.
    title = scenario.title.partition(", game ")[0]
    # The player has had the lessons.
    rules = evolve(scenario.rules, opening=("stickers",))
    return evolve(scenario, title=title, rules=rules, modules=scenario.modules | {NAME: table})
