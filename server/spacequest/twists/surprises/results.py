"""How each kind is decided, and the one way in which all of them pay out."""

from collections import Counter

from spacequest.engine import Decision, Game, Phrase, listed
from spacequest.engine.words import Words
from spacequest.rules.attendance import Merged
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import charge, spare
from spacequest.rules.cards.purse import Purse, grant, place_for
from spacequest.rules.invasions import fights
from spacequest.rules.map.board import holdings
from spacequest.rules.telling.news import announce
from spacequest.settings import Strengths
from spacequest.stages.teams import team_name, teams
from spacequest.twists.surprises.questions import BID, GIFT, VOTE, ranked
from spacequest.twists.surprises.settings import NAME, Auction, Challenge, Pot, Prize, Vote
from spacequest.twists.surprises.state import BonusChanged, Bonuses, Picks, Result, Settled, Share, playing, tagged

#: For each team, the least and the most that the dice make a pot's target.
TARGET_EACH = 2, 4
#: Teams whose names together are longer than this are counted instead.
LONGEST_LIST = 45

STICKERS = Phrase("surprises.stickers", "{count} sticker", "{count} stickers")
BONUS = Phrase("surprises.bonus", "+{bonus} in the next fight")
SO_MANY_TEAMS = Phrase("surprises.so-many-teams", "{count} teams")
EVERY_TEAM = Phrase("surprises.every-team", "Every team")
NOBODY = Phrase("surprises.nobody", "Nobody!")
NO_CHANGE = Phrase("surprises.no-change", "No stickers changed hands.")
CHOSEN = Phrase("surprises.chosen", "{who}!")
WON = Phrase("surprises.won", "{who} won!", "{who} tied!")
GAINS = Phrase("surprises.gains", "{who} gained {what}.", "{who} gained {what} each.")
LOSES = Phrase("surprises.loses", "{who} lost {what}.", "{who} lost {what} each.")
SOLD = Phrase("surprises.sold", "Sold to {team}!")
BOUGHT = Phrase("surprises.bought", "{team} paid {price} for {lot}.")
BOUGHT_ON_A_TIE = Phrase("surprises.bought-on-a-tie", "{team} won the tie, and paid {price} for {lot}.")
POT_FILLED = Phrase("surprises.pot-filled", "The pot is full!")
POT_SHORT = Phrase("surprises.pot-short", "Not enough!")
TOLD = Phrase("surprises.told", "{title}: {caption}")


def lot_of(auction: Auction) -> tuple[str, ...]:
    things = auction.prize, auction.pays and STICKERS(count=auction.pays), auction.bonus and BONUS(bonus=auction.bonus)
    return tuple(thing for thing in things if thing)


def target_range(game: Game) -> tuple[int, int]:
    least, most = TARGET_EACH
    return least * len(teams(game)), most * len(teams(game))


def _who(game: Game, some: list[str]) -> dict[str, object]:
    if len(some) == len(teams(game)):
        return {"who": EVERY_TEAM(), "count": 1}
    names = tuple(team_name(game, team) for team in some)
    return {"who": names if len(listed(names)) <= LONGEST_LIST else SO_MANY_TEAMS(count=len(some)), "count": len(some)}


def _change(game: Game, some: list[str], stickers: int) -> Words:
    if not (some and stickers):
        return NO_CHANGE()
    return (GAINS if stickers > 0 else LOSES)(what=STICKERS(count=abs(stickers)), **_who(game, some))


def _alike(game: Game, chosen: list[str], stickers: int, counts: Counter[str]) -> tuple[Share, ...]:
    return tuple(Share(team, counts[team], stickers * (team in chosen), team in chosen) for team in teams(game))


def _named(game: Game, chosen: list[str]) -> Words:
    return CHOSEN(**_who(game, chosen)) if chosen else NOBODY()


def _prize(game: Game, prize: Prize) -> Result:
    chosen = [team for team in teams(game) if team in ranked(game[Picks].places)]
    shares = _alike(game, chosen, prize.stickers, Counter())
    return Result(_named(game, chosen), _change(game, chosen, prize.stickers), shares)


def _challenge(game: Game, challenge: Challenge) -> Result:
    ranks, pay = ranked(game[Picks].places), {1: challenge.first, 2: challenge.second, 3: challenge.third}
    places = {team: ranks.get(team, 0) for team in teams(game)}
    shares = tuple(Share(team, place, pay.get(place, 0), place == 1) for team, place in places.items())
    first = [share.team for share in shares if share.chosen]
    headline = WON(**_who(game, first)) if first else NOBODY()
    return Result(headline, _change(game, first, challenge.first), shares)


def _vote(decision: Decision, vote: Vote) -> Result:
    """Everything that ties for the most votes wins in full."""
    votes, game = VOTE.reveal(decision), decision.game
    tally = Counter(filter(None, votes.values()))
    most = sorted(choice for choice, count in tally.items() if count == max(tally.values()))
    if not vote.options:
        chosen = [team for team in teams(game) if team in most]
        shares = _alike(game, chosen, vote.stickers, tally)
        return Result(_named(game, chosen), _change(game, chosen, vote.stickers), shares)
    chosen = [team for team, choice in votes.items() if choice in most]
    winners = tuple(vote.options[int(choice)] for choice in most)
    return Result(
        WON(who=winners, count=len(winners)) if winners else NOBODY(),
        _change(game, chosen, vote.stickers),
        _alike(game, chosen, vote.stickers, Counter()),
        tuple(tally[str(number)] for number in range(len(vote.options))),
    )


def _auction(decision: Decision, auction: Auction) -> Result:
    """Of equal bids, the team with the fewest planets wins, and then the dice decide."""
    bids, game = BID.reveal(decision), decision.game
    highest = [team for team, bid in bids.items() if bid and bid == max(bids.values())]
    winner = min(decision.dice.shuffled(highest), key=lambda team: len(holdings(game, team)), default="")
    BID.keep(decision, [winner])
    shares = _alike(game, [winner], auction.pays, bids)
    if not winner:
        return Result(NOBODY(), NO_CHANGE(), shares)
    if auction.bonus:
        decision.emit(BonusChanged(winner, game[Bonuses].by_team.get(winner, 0) + auction.bonus))
    name, bought = team_name(game, winner), BOUGHT if len(highest) == 1 else BOUGHT_ON_A_TIE
    return Result(SOLD(team=name), bought(team=name, price=STICKERS(count=bids[winner]), lot=lot_of(auction)), shares)


def _pot(decision: Decision, pot: Pot) -> Result:
    gifts, game = GIFT.reveal(decision), decision.game
    GIFT.keep(decision, gifts)
    target, everyone = pot.target or decision.dice.between(*target_range(game)), list(teams(game))
    headline, stickers = (POT_FILLED(), pot.stickers) if gifts.total() >= target else (POT_SHORT(), -pot.penalty)
    shares = _alike(game, everyone, stickers, gifts)
    return Result(headline, _change(game, everyone, stickers), shares, (gifts.total(), target))


def _decide(decision: Decision) -> Result:
    match playing(decision.game):
        case Prize() as prize:
            return _prize(decision.game, prize)
        case Challenge() as challenge:
            return _challenge(decision.game, challenge)
        case Vote() as vote:
            return _vote(decision, vote)
        case Auction() as auction:
            return _auction(decision, auction)
        case Pot() as pot:
            return _pot(decision, pot)


def _take(decision: Decision, team: str, stickers: int) -> None:
    """A team pays what it can, stickers not yet placed included. The room is not told if it fell short."""
    if spare(decision.game, team) < stickers:
        place_for(decision, team, decision.game[Purse, team].total)
    if paid := stickers if on_paper(decision.game) else min(stickers, spare(decision.game, team)):
        charge(decision, team, paid, NAME)


def settle(decision: Decision) -> None:
    surprise, result = playing(decision.game), _decide(decision)
    decision.emit(tagged(Settled, surprise)(result))
    for share in result.shares:
        if share.stickers < 0:
            _take(decision, share.team, -share.stickers)
        else:
            grant(decision, share.team, share.stickers, NAME)
    announce(decision, TOLD(title=surprise.title, caption=result.caption))


def fight_bonus(game: Game, so_far: Strengths, side: fights.Contender) -> Strengths:
    bonus = game[Bonuses].by_team.get(side.team, 0)
    return tuple(strength + bonus for strength in so_far) if bonus else so_far


def pass_bonus_on(decision: Decision, merged: Merged) -> None:
    bonuses = decision.game[Bonuses].by_team
    if merged.team in bonuses:
        decision.emit(BonusChanged(merged.team, 0))
        decision.emit(BonusChanged(merged.into, bonuses[merged.team] + bonuses.get(merged.into, 0)))


def use_bonuses(decision: Decision, _: fights.Rolled) -> None:
    duel = fights.fight(decision.game)
    for team in (duel.attacker.team, duel.defender.team):
        if team in decision.game[Bonuses].by_team:
            decision.emit(BonusChanged(team, 0))
