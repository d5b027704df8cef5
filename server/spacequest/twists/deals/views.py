"""What the room, each team and the overseer see of the deals."""

from attrs import frozen

from spacequest.engine import Game, private, public, tr
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.rules.invasions.fights import fight
from spacequest.rules.map.board import Board
from spacequest.stages.flow import Turn, step_of
from spacequest.stages.teams import team_name, teams
from spacequest.twists.deals.offers import Outbox, asked_enough, offers_to, open_offer
from spacequest.twists.deals.sealing import Dealings
from spacequest.twists.deals.terms import NAME, Deal, are_open, told
from spacequest.twists.deals.treaties import Treaty, in_force, was_secret

RECENT = 4


@frozen
class Diplomacy:
    treaties: tuple[Treaty, ...] = ()
    #: Planets that changed hands in a deal this turn.
    sold: tuple[int, ...] = ()
    #: How many deals the room has been told of.
    announced: int = 0
    #: The teams in the last of them.
    latest: tuple[str, ...] = ()


@frozen
class Betrayal:
    team: str
    victim: str
    source: int
    target: int
    secret: bool


@frozen
class OpenOffer:
    deal: Deal
    words: str


@frozen
class DealBook:
    """A team's own, or for the overseer everyone's."""

    #: What became of its last offer, and why it cannot make another.
    note: str = ""
    offers: tuple[OpenOffer, ...] = ()
    treaties: tuple[Treaty, ...] = ()
    #: Newest first.
    recent: tuple[str, ...] = ()


@public("diplomacy")
def diplomacy(game: Game) -> Diplomacy:
    if not are_open(game):
        return Diplomacy()
    known = [done for done in game[Dealings, ""].sealed if done.deal.is_public]
    sides = (side for done in known if done.turn == game[Turn].number for side in done.deal.sides)
    sold = (t.number for _, t, taker in sides if t.kind == "planet" and game[Board].owners[t.number] == taker)
    latest = (known[-1].deal.team, known[-1].deal.other) if known else ()
    return Diplomacy(in_force(game, ""), tuple(dict.fromkeys(sold)), len(known), latest)


@public("betrayal")
def betrayal(game: Game) -> Betrayal | None:
    if not step_of(game, NAME):
        return None
    ours, theirs = fight(game).attacker, fight(game).defender
    assert ours.planet is not None and theirs.planet is not None
    return Betrayal(ours.team, theirs.team, ours.planet, theirs.planet, was_secret(game, ours.team, theirs.team))


def _note(game: Game, team: str) -> str:
    if not are_open(game):
        return tr("The time for deals is over.") if game[Turn].number else tr("Deals begin at the first bell.")
    outbox = game[Outbox, team]
    if not outbox.offer or outbox.turn != game[Turn].number or open_offer(game, team):
        return ""
    name = team_name(game, outbox.offer.other)
    fates = {"accepted": tr("{team} shook on it!", team=name), "declined": tr("{team} said no.", team=name)}
    fate = fates.get(outbox.fate) or tr("Your offer to {team} is off.", team=name)
    rested = [team_name(game, other) for other in asked_enough(game, team)]
    return " ".join((fate, tr("Leave {teams} alone until the bell.", teams=rested))) if rested else fate


@private("deal_book", TEAM, OVERSEER)
def deal_book(game: Game, seat: str) -> DealBook:
    team = team_of(seat)
    whose = (team,) if team else teams(game)
    offers = (*(open_offer(game, one) for one in whose), *(offers_to(game, team) if team else ()))
    return DealBook(
        _note(game, team),
        tuple(OpenOffer(deal, told(game, deal, is_offer=True)) for deal in offers if deal),
        tuple(dict.fromkeys(treaty for one in whose if are_open(game) for treaty in in_force(game, one))),
        tuple(told(game, done.deal) for done in game[Dealings, team].sealed[: -RECENT - 1 : -1]),
    )
