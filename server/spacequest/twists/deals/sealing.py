"""Sealing a deal: both sides change hands in one command, or neither does."""

from attrs import field, frozen

from spacequest.engine import Decision, Event, Game, Phrase, Refusal, derived, event, tr
from spacequest.engine.events import INCIDENTAL
from spacequest.engine.seats import team_of
from spacequest.rules.cards.paper import Handover, hand_over, on_paper
from spacequest.rules.cards.planets import Added, Card, by_default, charge, locked_planets, placing, spare
from spacequest.rules.map.board import Board, PlanetTaken, can_be_taken, planet_name
from spacequest.rules.telling.news import Told
from spacequest.settings import Rules
from spacequest.stages.flow import Turn
from spacequest.stages.teams import team_name, teams
from spacequest.twists.deals.terms import NAME, Deal, DealsSettings, Term, planets_can_move
from spacequest.twists.deals.treaties import sign

SOLD = Phrase("deals.sold", "A deal: {planet} passes from {team} to {other}.")
DEAL_DONE = Phrase("deals.done", "Your deal with {team} is sealed.")
HAND_THEM = Phrase(
    "deals.hand-them", "Deal sealed! Hand {team} {count} sticker.", "Deal sealed! Hand {team} {count} stickers."
)


@frozen
class SealedDeal:
    deal: Deal
    turn: int
    #: What the proposer gave less what it got, in stickers. A planet counts as its card or, on paper, a new one.
    loss: int = field(metadata=INCIDENTAL)
    by_staff: bool = False


@frozen
class Dealings:
    """Keyed by team, with every deal under "". Oldest first."""

    sealed: tuple[SealedDeal, ...] = ()


@event("deals.sealed")
class Sealed(Event):
    sealed: SealedDeal

    def apply(self, game: Game) -> Game:
        for key in ("", self.sealed.deal.team, self.sealed.deal.other):
            game = game.put(Dealings((*game[Dealings, key].sealed, self.sealed)), key)
        return game

    def reveals(self, team: str) -> bool:
        return team in (self.sealed.deal.team, self.sealed.deal.other)


def net_loss(game: Game, team: str) -> int:
    return sum(done.loss if done.deal.team == team else -done.loss for done in game[Dealings, team].sealed)


def why_impossible(game: Game, deal: Deal) -> str:
    """Judged only on what the room can see."""
    if deal.team == deal.other or not {deal.team, deal.other} <= {*teams(game)}:
        return tr("A deal needs two different teams that are playing.")
    if deal.gives.kind == deal.gets.kind == "nothing":
        return tr("Somebody has to give something.")
    if deal.gives.is_peace and deal.gets.is_peace:
        return tr("Peace binds both teams, so put it on one side only.")
    for giver, term, _ in deal.sides:
        if term.kind == "planet" and not (game[Board].owners[term.number] == giver and can_be_taken(game, term.number)):
            return tr(
                "{team} cannot give {planet}.", team=team_name(game, giver), planet=planet_name(game, term.number)
            )
    return ""


def why_not_yet(game: Game, deal: Deal) -> str:
    for giver, term, _ in deal.sides:
        if locked_planets(game, giver):
            return tr("The deal must wait while a card of {team} is in a fight.", team=team_name(game, giver))
        if term.kind == "planet" and not planets_can_move(game):
            return tr("No planet can change hands just now. The deal must wait.")
    return ""


@derived
def most_to_give(game: Game, team: str) -> int:
    """Capped, so that a change to a card seldom rebuilds a prompt. On paper cards only the team can tell."""
    most = max(game[DealsSettings].sticker_amounts, default=0)
    return most if on_paper(game) else min(most, spare(game, team))


def can_pay(game: Game, team: str, term: Term) -> bool:
    return term.kind != "stickers" or term.number <= most_to_give(game, team)


def _worth(game: Game, term: Term) -> int:
    if term.kind == "planet":
        return sum(game[Rules].card_shapes[0]) if on_paper(game) else game[Card, term.number].total
    return term.number if term.kind == "stickers" else 0


def _pay(decision: Decision, giver: str, count: int, taker: str) -> None:
    if on_paper(decision.game):
        hand_over(decision, Handover(giver, taker, count, quietly=True), NAME)
        decision.emit(Told(HAND_THEM(team=team_name(decision.game, taker), count=count), giver))
    else:
        charge(decision, giver, count, NAME)


def _receive(decision: Decision, team: str, count: int) -> None:
    """Straight onto the cards: stickers that a team placed for itself would count as earned."""
    earlier = (added.stickers for added in decision.recall(Added) if added.team == team)
    decision.emit(Added(team, by_default(placing(decision.game, team, count, count), earlier), NAME, by_deal=True))


def seal(decision: Decision, deal: Deal) -> None:
    game = decision.game
    if reason := why_impossible(game, deal) or why_not_yet(game, deal):
        raise Refusal(reason)
    loss = _worth(game, deal.gives) - _worth(game, deal.gets)
    decision.emit(Sealed(SealedDeal(deal, game[Turn].number, loss, not team_of(decision.seat))))
    # Each pays from what it had before, and nothing lands on a planet that is leaving.
    for giver, term, taker in deal.sides:
        decision.emit(Told(DEAL_DONE(team=team_name(game, taker)), giver))
        if term.kind == "stickers":
            _pay(decision, giver, term.number, taker)
    for giver, term, taker in deal.sides:
        if term.kind == "planet":
            decision.emit(PlanetTaken(term.number, taker, by_deal=True))
            hand_over(decision, Handover(giver, taker, planet=term.number), NAME)
            names = {"team": team_name(game, giver), "other": team_name(game, taker)}
            decision.emit(Told(SOLD(planet=planet_name(game, term.number), **names)))
        elif term.is_peace:
            sign(decision, deal, term)
    for _, term, taker in deal.sides:
        if term.kind == "stickers" and not on_paper(game):
            _receive(decision, taker, term.number)
