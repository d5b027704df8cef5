"""A sensible player, for simulations: it aims at the first victory that the campaign still needs."""

from collections import Counter
from typing import Any

from spacequest.engine import BotView, Prompt
from spacequest.engine.asks import Cells, Choice, Option, cells, count_of
from spacequest.engine.seats import team_of
from spacequest.rules.cards.purse import PLACE
from spacequest.rules.invasions.duel import Duel, Side
from spacequest.rules.invasions.fights import chance_of_capture
from spacequest.rules.invasions.orders import PEACE
from spacequest.rules.invasions.stage import ORDER
from spacequest.rules.table import board_view, hand, setting
from spacequest.stages.cues import scene
from spacequest.stages.turns import turn_view
from spacequest.twists.goals.bots import open_goals, placed_towards
from spacequest.twists.goals.scouting import SCOUT
from spacequest.twists.goals.settings import Condition
from spacequest.twists.goals.solo_campaign.campaigns import NAME
from spacequest.twists.goals.solo_campaign.views import VictoryCard, campaign_book, career_view, workshop_view
from spacequest.twists.goals.views import spy_reports

#: Its guess at each strength of a card it has never seen.
UNSEEN = 4


def _aim(view: BotView) -> tuple[VictoryCard, list[tuple[Condition, int]]]:
    """The victory, and what is still missing of its condition."""
    book, career = view(campaign_book), view(career_view)
    assert book and career and career.progress.campaign is not None
    number = next(n for n in range(len(career.pursuits)) if n not in career.progress.won)
    victory, reached = book.campaigns[career.progress.campaign].victories[number], career.pursuits[number].reached
    return victory, [
        (victory.also, victory.also.need - reached)
    ] if victory.also and reached < victory.also.need else []


def best_material(prompt: Prompt, view: BotView) -> str:
    workshop = view(workshop_view)
    assert workshop and isinstance(prompt.ask, Choice)
    return max(prompt.ask.options, key=lambda o: sum(pay - (o.amount or 0) for pay in workshop.pays[o.id])).id


def has_finished_building(view: BotView) -> bool:
    """Over a socket, prompts come in no fixed order, so the next step may be met before the next build."""
    workshop = view(workshop_view)
    return not (workshop and workshop.can_build)


def _fortified(view: BotView, count: int) -> Cells:
    """Each sticker goes to the weakest strength on a planet that a rival can reach."""
    owners, planets, team = view(board_view).owners, view(setting).planets, team_of(view.seat)
    cards = [card for card in view(hand).cards if not card.locked]
    front = [
        card
        for card in cards
        if planets[card.planet].port or any(owners[(card.planet + way) % len(owners)] != team for way in (-1, 1))
    ]
    held = {(card.planet, row): n for card in front or cards for row, n in enumerate(card.strengths)}
    added: Counter[tuple[int, int]] = Counter()
    for _ in range(count):
        added[min(held, key=lambda cell: held[cell] + added[cell])] += 1
    return cells(added)


def _order(choice: Choice, view: BotView) -> str:
    victory, missing = _aim(view)
    curious = any(condition.measure in ("scoutings", "cards-seen") for condition, _ in missing)
    # Early fleets are too weak to be missed.
    if victory.peaceful or (curious and view(turn_view).number <= missing[0][0].need):
        return SCOUT if curious or any(goal.measure == "cards-seen" for goal, _ in open_goals(view)) else PEACE
    ours = {card.planet: card.strengths for card in view(hand).cards}
    seen = {report.planet: report.strengths for report in view(spy_reports)}
    colours = {view(setting).planets[planet].home for planet in ours}
    collecting = any(condition.measure == "colours" for condition, _ in missing)

    def worth(option: Option) -> float:
        if option.origin is None or option.planet is None:
            return 0
        theirs = seen.get(option.planet, (UNSEEN,) * len(ours[option.origin]))
        new_colour = collecting and view(setting).planets[option.planet].home not in colours
        odds = chance_of_capture(Duel(Side("", ours[option.origin]), Side("", theirs)))
        return (odds + 0.01) * sum(theirs) * (1 + new_colour)

    return max(choice.options, key=worth).id


def advise(prompt: Prompt, answer: Any, view: BotView) -> Any:
    career = view(career_view)
    if not career or career.progress.campaign is None:
        return answer
    if prompt.key == PLACE:
        if view(scene).stage == NAME:
            return None
        aims = [*_aim(view)[1], *open_goals(view)] if view(turn_view).number else []
        return placed_towards(view, aims, _fortified(view, count_of(answer)))
    if prompt.key == ORDER:
        assert isinstance(prompt.ask, Choice)
        return _order(prompt.ask, view)
    return answer
