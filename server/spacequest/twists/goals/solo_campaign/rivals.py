"""The rivals. They move inside the player's own taps, so nobody waits for them, and see only their own cards."""

from collections import Counter

from spacequest.engine import Decision, Game
from spacequest.engine.asks import cells
from spacequest.rules.cards.planets import Card, open_slots
from spacequest.rules.cards.purse import Placed, Purse
from spacequest.rules.invasions.orders import ORDERS, PEACE, options, routes
from spacequest.rules.map.board import holdings
from spacequest.stages.teams import teams
from spacequest.twists.goals.solo_campaign import workshop
from spacequest.twists.goals.solo_campaign.campaigns import Campaign, player


def rivals(game: Game) -> list[str]:
    return [team for team in teams(game) if team != player(game)]


def rivals_build(decision: Decision, campaign: Campaign) -> None:
    for team in rivals(decision.game):
        decision.emit(workshop.BenchCleared(team))
        for _ in range(campaign.rival_builds):
            if materials := workshop.affordable(decision.game, team):
                workshop.build(decision, team, decision.dice.pick(materials))


def _place(decision: Decision, team: str) -> None:
    """On the front line, where there is one."""
    game = decision.game
    front = {source for source, _ in routes(game, team)} or set(holdings(game, team))
    rows = [(slot.id, row) for slot in open_slots(game, team) if slot.id in front for row in range(len(slot.rows))]
    if rows:
        decision.emit(Placed(team, cells(Counter(decision.dice.pick(rows) for _ in range(game[Purse, team].total)))))


def _order(decision: Decision, team: str, aggression: float) -> None:
    """From its strongest planet, at whatever is in reach of it."""
    game = decision.game
    attacks = {key: game[Card, o.origin].total for key, o in options(game, team).items() if o.origin is not None}
    bold = attacks and decision.dice.chance(aggression)
    ORDERS.give(decision, team, max(decision.dice.shuffled(attacks), key=attacks.__getitem__) if bold else PEACE)


def rivals_move(decision: Decision, campaign: Campaign) -> None:
    """Whatever they owe at this step."""
    for team in rivals(decision.game):
        if decision.game[Purse, team].total:
            _place(decision, team)
        prompt = ORDERS.prompt(decision.game, team)
        if prompt and prompt.wanted:
            _order(decision, team, campaign.aggression)
