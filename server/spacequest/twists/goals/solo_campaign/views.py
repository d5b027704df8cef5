"""What the player is shown of the campaign."""

from attrs import frozen

from spacequest.engine import Event, Game, event, private, tr
from spacequest.engine.seats import TEAM
from spacequest.engine.words import fill
from spacequest.rules.invasions.duel import Duel
from spacequest.rules.invasions.fights import fight
from spacequest.rules.scoring import ScoreLine
from spacequest.settings import Market, Scenario
from spacequest.stages.flow import RunningOrder, Turn, stage_named
from spacequest.twists.goals.measures import wording
from spacequest.twists.goals.settings import Condition
from spacequest.twists.goals.solo_campaign import career
from spacequest.twists.goals.solo_campaign.campaigns import CareerSoFar, SoloSettings, Victory, player
from spacequest.twists.goals.solo_campaign.career import Career, Verdict
from spacequest.twists.goals.solo_campaign.workshop import Bench, Build, can_build, pays

#: Each is a stage and a step of the script.
LESSONS = (("opening", "cards"), ("opening", "invading"), ("opening", "building"))
GOAL_LESSONS = (("goals", "rules"),)


@frozen
class Fought:
    turn: int = 0
    fights: tuple[Duel, ...] = ()

    def during(self, turn: int) -> tuple[Duel, ...]:
        return self.fights if turn == self.turn else ()


@event("solo-campaign.fight-noted")
class FightNoted(Event):
    def apply(self, game: Game) -> Game:
        turn = game[Turn].number
        return game.put(Fought(turn, (*game[Fought].during(turn), fight(game))))


@frozen
class VictoryCard:
    name: str
    #: Before the handicap.
    points: int
    #: What it asks besides, in words and as data.
    text: str
    also: Condition | None = None
    peaceful: bool = False


@frozen
class CampaignCard:
    name: str
    blurb: str
    victories: tuple[VictoryCard, ...]


@frozen
class CampaignBook:
    campaigns: tuple[CampaignCard, ...]
    goals_handicap: int
    turns: int


@frozen
class Pursuit:
    """How the player stands towards one victory."""

    points_needed: int
    reached: int
    met: bool
    spoiled: bool


@frozen
class CareerView:
    progress: CareerSoFar
    points: int
    lines: tuple[ScoreLine, ...]
    pursuits: tuple[Pursuit, ...]
    verdict: Verdict | None = None


@frozen
class WorkshopView:
    builds: tuple[Build, ...]
    most: int
    can_build: bool
    #: By material, what each face of the die would pay this player.
    pays: dict[str, tuple[int, ...]]


@frozen
class Lesson:
    headline: str
    points: tuple[str, ...]


def victory_text(game: Game, victory: Victory) -> str:
    asks = [wording(game, victory.also)] if victory.also else []
    if victory.ignores_home_world:
        asks.append(tr("Your home world’s help does not count"))
    if victory.peaceful:
        asks.append(tr("Never invade"))
    return " · ".join(asks)


@private("campaigns", TEAM)
def campaign_book(game: Game, seat: str) -> CampaignBook | None:
    if seat != game[Scenario].solo:
        return None
    cards = tuple(
        CampaignCard(
            campaign.name,
            campaign.blurb,
            tuple(VictoryCard(v.name, v.points, victory_text(game, v), v.also, v.peaceful) for v in campaign.victories),
        )
        for campaign in game[SoloSettings].campaigns
    )
    return CampaignBook(cards, game[SoloSettings].goals_handicap, len(game[RunningOrder].turns))


@private("career", TEAM)
def career_view(game: Game, seat: str) -> CareerView | None:
    if seat != game[Scenario].solo:
        return None
    playing = career.campaign(game)
    pursuits = tuple(
        Pursuit(
            career.points_needed(game, v), career.reached(game, v), career.is_met(game, v), career.is_spoiled(game, v)
        )
        for v in (playing.victories if playing else ())
    )
    return CareerView(
        career.progress(game), career.points(game), career.point_lines(game), pursuits, game[Career].verdict
    )


@private("workshop", TEAM)
def workshop_view(game: Game, seat: str) -> WorkshopView | None:
    if seat != game[Scenario].solo:
        return None
    team = player(game)
    tables = {material.id: pays(game, team, material) for material in game[Market].materials}
    return WorkshopView(game[Bench, team].builds, game[SoloSettings].builds_per_turn, can_build(game, team), tables)


@private("fights_this_turn", TEAM)
def fights_this_turn(game: Game, seat: str) -> tuple[Duel, ...] | None:
    return game[Fought].during(game[Turn].number) if seat == game[Scenario].solo else None


@private("lessons", TEAM)
def lessons(game: Game, seat: str) -> tuple[Lesson, ...] | None:
    """The cards that the first game shows, to be read again."""
    if seat != game[Scenario].solo:
        return None
    scenario, cards = game[Scenario], []
    for stage, step in LESSONS + GOAL_LESSONS * career.progress(game).with_goals:
        card, known = scenario.script[stage][step], {**scenario.placeholders, **stage_named(stage).facts(game)}
        cards.append(Lesson(fill(card.headline, known), tuple(fill(point, known) for point in card.points)))
    return tuple(cards)


SECTIONS = (lessons, campaign_book, career_view, workshop_view, fights_this_turn)
