"""The rules as a team may know them: this game's own settings in short sentences, and nothing of the plot."""

from collections.abc import Iterator

from attrs import frozen

from spacequest.engine import Game, Hook, Part, marked, private, tr
from spacequest.engine.seats import TEAM
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.invasions import stage as invasions
from spacequest.rules.invasions.duel import ATTACKER_PICKS, DEFENDER_PICKS
from spacequest.rules.map.board import Board
from spacequest.rules.station.trade import Station
from spacequest.settings import Market, Rules, Scenario


@frozen
class Topic:
    title: str
    #: The name of one of the art kit's icons.
    icon: str
    lines: tuple[str, ...]
    #: What each face of the die does, from 1.
    faces: tuple[str, ...] = ()


#: The Rules tab. Whatever a part adds is sent at once, so a twist waits until it is on show.
TOPICS: Hook[tuple[Topic, ...], None] = Hook()

_STRIKING_BACK = {
    "never": marked("If your number is the same or lower, nothing changes."),
    "on-six": marked("If you roll a {face} and your number is lower, they take the planet you attacked from."),
    "always": marked("If your number is lower, they take the planet you attacked from."),
}


def _invading(game: Game) -> Iterator[Topic]:
    rules = game[Rules]
    ports = (tr("From an accelerator port you can also attack any other port."),) if game[Board].accelerator else ()
    yield Topic(
        tr("Invading"),
        "target",
        (
            tr("You may invade once in each round of invasions, or stay at peace."),
            tr("Attack a planet next to one of yours."),
            *ports,
            tr("Your order is secret, and you can change it until your team is called."),
        ),
    )
    yield Topic(
        tr("The fight"),
        "die",
        (
            tr("The die picks one strength. Beat their number and the planet is yours, stickers and all."),
            tr(_STRIKING_BACK[rules.defender_captures], face=DEFENDER_PICKS),
            tr("Nobody can take a team’s last planet."),
        ),
        (*rules.strengths[: ATTACKER_PICKS - 1], tr("Attacker picks"), tr("Defender picks")),
    )


def _trading(game: Game) -> Topic:
    guide = ", ".join(tr("{name} {number}", name=grade.name, number=grade.pay) for grade in game[Market].grades)
    keeper = game[Scenario].keeper
    return Topic(
        tr("The Station"),
        "station",
        (
            tr("Pay stickers for materials. Every planet must keep at least one sticker."),
            tr("Build something from the future, and carry it to the Station to sell."),
            tr("The keeper decides what it is worth: {grades}.", grades=guide, **keeper)
            if guide
            else tr("The keeper decides what it is worth.", **keeper),
            tr("Stick your pay on any of your cards.")
            if on_paper(game)
            else tr("Place your pay by the end of the next turn, or it is placed for you."),
        ),
    )


@private("handbook", TEAM)
def handbook(game: Game, seat: str) -> tuple[Topic, ...]:
    money = game[Scenario].names["money"]
    aim = (
        tr("The team with the most {money} at the end wins.", money=money),
        tr("Your {money} are the stickers on your planets.", money=money),
    )
    topics = [Topic(tr("How to win"), "trophy", (*aim, tr("Only your team can see your cards. Keep them secret!")))]
    if game[Rules].combat == invasions.NAME:
        topics += _invading(game)
    if game[Station].doors != "shut" and game[Market].materials:
        topics.append(_trading(game))
    return TOPICS(game, tuple(topics), None)


class Handbook(Part):
    name = "handbook"
    sections = (handbook,)
