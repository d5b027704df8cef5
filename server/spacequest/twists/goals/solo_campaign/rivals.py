"""The rivals. They move inside the player's own taps, so nobody waits for them, and see only their own cards."""

from collections import Counter

from spacequest.engine.act import Act
from spacequest.engine.asks import cells
from spacequest.engine.game import Game
from spacequest.rules.board import holdings, teams
from spacequest.rules.cards import Card, Placed, Purse, open_slots
from spacequest.rules.orders import ORDERS, PEACE, options, routes
from spacequest.twists.goals.solo_campaign import workshop
from spacequest.twists.goals.solo_campaign.campaigns import Campaign, player


def rivals(game: Game) -> list[str]:
    return [team for team in teams(game) if team != player(game)]


def rivals_build(act: Act, campaign: Campaign) -> None:
    for team in rivals(act.game):
        act.emit(workshop.BenchCleared(team))
        for _ in range(campaign.rival_builds):
            if materials := workshop.affordable(act.game, team):
                workshop.build(act, team, act.dice.pick(materials))


def _place(act: Act, team: str) -> None:
    """On the front line, where there is one."""
    game = act.game
    front = {source for source, _ in routes(game, team)} or set(holdings(game, team))
    rows = [(slot.id, row) for slot in open_slots(game, team) if slot.id in front for row in range(len(slot.rows))]
    if rows:
        act.emit(Placed(team, cells(Counter(act.dice.pick(rows) for _ in range(game[Purse, team].total)))))


def _order(act: Act, team: str, aggression: float) -> None:
    """From its strongest planet, at whatever is in reach of it."""
    game = act.game
    attacks = {key: game[Card, o.origin].total for key, o in options(game, team).items() if o.origin is not None}
    bold = attacks and act.dice.chance(aggression)
    ORDERS.give(act, team, max(act.dice.shuffled(attacks), key=attacks.__getitem__) if bold else PEACE)


def rivals_move(act: Act, campaign: Campaign) -> None:
    """Whatever they owe at this step."""
    for team in rivals(act.game):
        if act.game[Purse, team].total:
            _place(act, team)
        prompt = ORDERS.prompt(act.game, team)
        if prompt and prompt.wanted:
            _order(act, team, campaign.aggression)
