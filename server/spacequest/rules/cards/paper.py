"""Paper cards. The laptop holds none of their numbers, and says which real cards and stickers change hands."""

from attrs import frozen

from spacequest.engine import Decision, Event, Game, Part, event, private, public, react_to, tr
from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.rules.map.board import planet_name
from spacequest.settings import Rules
from spacequest.stages.flow import Stepped
from spacequest.stages.teams import team_name, teams


def on_paper(game: Game) -> bool:
    return game[Rules].cards == "paper"


@frozen
class Handover:
    """A planet's card, or else stickers. A giver or taker of "" is the staff."""

    giver: str
    taker: str
    count: int = 0
    planet: int | None = None
    #: Only staff are told.
    quietly: bool = False


@frozen
class Handovers:
    #: Asked for at this step, and at the one before.
    now: tuple[Handover, ...] = ()
    before: tuple[Handover, ...] = ()


@frozen
class Handed:
    """Keyed by team: the stickers that the laptop has had handed to it, less those it has had taken."""

    net: int = 0


@event("paper.handed")
class ChangedHands(Event):
    handover: Handover
    #: The name of the part whose rule it is.
    source: str

    def apply(self, game: Game) -> Game:
        moved, listing = self.handover, game[Handovers]
        for team, sign in ((moved.giver, -1), (moved.taker, +1)):
            game = game.put(Handed(game[Handed, team].net + sign * moved.count), team)
        return game.put(Handovers((*listing.now, moved), listing.before))


@event("paper.moved-on")
class MovedOn(Event):
    only_words = True
    #: How many handovers came with the new step.
    fresh: int

    def apply(self, game: Game) -> Game:
        asked = game[Handovers].now
        old = max(0, len(asked) - self.fresh)
        return game.put(Handovers(asked[old:], asked[:old]))


def hand_over(decision: Decision, handover: Handover, source: str) -> None:
    """On paper cards, have it done. On screen cards there is nothing to hand over."""
    if on_paper(decision.game) and (handover.count or handover.planet is not None):
        decision.emit(ChangedHands(handover, source))


def instructions(game: Game, handovers: tuple[Handover, ...]) -> tuple[str, ...]:
    """Cards that go the same way share a sentence. So do teams that get the same from the staff, or give it."""
    alike: dict[object, list[Handover]] = {}
    for place, moved in enumerate(handovers):
        key: object = (bool(moved.giver), moved.count)
        if moved.planet is not None:
            key = moved.giver, moved.taker
        elif (moved.giver and moved.taker) or any(
            (other.giver, other.taker) == (moved.giver, moved.taker) for other in alike.get(key, ())
        ):
            key = place
        alike.setdefault(key, []).append(moved)
    return tuple(_instruction(game, group) for group in alike.values())


def _instruction(game: Game, group: list[Handover]) -> str:
    """Staff give and take only stickers."""
    moved, count = group[0], group[0].count
    if moved.giver and moved.taker:
        giver, taker = team_name(game, moved.giver), team_name(game, moved.taker)
        cards = [planet_name(game, one.planet) for one in group if one.planet is not None]
        if cards:
            return tr(
                "{giver} hand the {planets} card to {taker}",
                "{giver} hand the {planets} cards to {taker}",
                giver=giver,
                taker=taker,
                planets=cards,
                count=len(cards),
            )
        return tr(
            "{giver} hand {count} sticker to {taker}",
            "{giver} hand {count} stickers to {taker}",
            giver=giver,
            taker=taker,
            count=count,
        )
    names = [*dict.fromkeys(team_name(game, one.giver or one.taker) for one in group)]
    match bool(moved.giver), len(names) == len(teams(game)), len(names) > 1:
        case True, True, _:
            return tr("Take {count} sticker from every team", "Take {count} stickers from every team", count=count)
        case True, _, True:
            return tr(
                "Take {count} sticker each from {teams}",
                "Take {count} stickers each from {teams}",
                count=count,
                teams=names,
            )
        case True, _, _:
            return tr("Take {count} sticker from {team}", "Take {count} stickers from {team}", count=count, team=names)
        case _, True, _:
            return tr("Hand every team {count} sticker", "Hand every team {count} stickers", count=count)
        case _, _, True:
            return tr(
                "Hand {teams} {count} sticker each", "Hand {teams} {count} stickers each", count=count, teams=names
            )
    return tr("Hand {team} {count} sticker", "Hand {team} {count} stickers", count=count, team=names)


@frozen
class ToHandOver:
    now: tuple[str, ...]
    #: From the step before, in case the overseer has moved on faster than the cards.
    before: tuple[str, ...]


@public("handovers")
def handovers(game: Game) -> tuple[str, ...] | None:
    return instructions(game, tuple(moved for moved in game[Handovers].now if not moved.quietly)) or None


@private("to_hand_over", OVERSEER, COORDINATOR)
def to_hand_over(game: Game, seat: str) -> ToHandOver | None:
    listing = game[Handovers]
    if listing == Handovers():
        return None
    return ToHandOver(instructions(game, listing.now), instructions(game, listing.before))


def _move_on(decision: Decision, _: Stepped) -> None:
    if decision.game[Handovers] != Handovers():
        decision.emit(MovedOn(sum(isinstance(happened, ChangedHands) for happened in decision.events)))


class Paper(Part):
    name = "paper"
    conditions = {"paper-cards": on_paper}
    fixed_conditions = ("paper-cards",)
    sections = (handovers, to_hand_over)
    attachments = (react_to(Stepped, _move_on),)
