"""A sensible player, for simulations: it aims at the first victory that the campaign still needs."""

from collections import Counter
from typing import Any

from spacequest.engine.asks import Cells, Choice, Option, cells, count_of
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import team_of
from spacequest.engine.sections import Sight
from spacequest.rules.cues import scene
from spacequest.rules.duel import Duel, Side
from spacequest.rules.fights import chance_of_capture
from spacequest.rules.invasions import ORDER
from spacequest.rules.orders import PEACE
from spacequest.rules.purse import PLACE
from spacequest.rules.table import board_view, hand, setting
from spacequest.rules.turns import turn_view
from spacequest.twists.goals.bots import open_goals, placed_towards
from spacequest.twists.goals.scouting import SCOUT
from spacequest.twists.goals.settings import Condition
from spacequest.twists.goals.solo_campaign.campaigns import NAME
from spacequest.twists.goals.solo_campaign.views import VictoryCard, campaign_book, career_view, workshop_view
from spacequest.twists.goals.views import spy_reports

#: Its guess at each strength of a card it has never seen.
UNSEEN = 4


def _aim(sight: Sight) -> tuple[VictoryCard, list[tuple[Condition, int]]]:
    """The victory, and what is still missing of its condition."""
    book, career = sight(campaign_book), sight(career_view)
    assert book and career and career.progress.campaign is not None
    number = next(n for n in range(len(career.pursuits)) if n not in career.progress.won)
    victory, reached = book.campaigns[career.progress.campaign].victories[number], career.pursuits[number].reached
    return victory, [
        (victory.also, victory.also.need - reached)
    ] if victory.also and reached < victory.also.need else []


def best_material(prompt: Prompt, sight: Sight) -> str:
    workshop = sight(workshop_view)
    assert workshop and isinstance(prompt.ask, Choice)
    return max(prompt.ask.options, key=lambda o: sum(pay - (o.amount or 0) for pay in workshop.pays[o.id])).id


def has_finished_building(sight: Sight) -> bool:
    """Over a socket, prompts come in no fixed order, so the next step may be met before the next build."""
    workshop = sight(workshop_view)
    return not (workshop and workshop.can_build)


def _fortified(sight: Sight, count: int) -> Cells:
    """Each sticker goes to the weakest strength on a planet that a rival can reach."""
    owners, planets, team = sight(board_view).owners, sight(setting).planets, team_of(sight.seat)
    cards = [card for card in sight(hand).cards if not card.locked]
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


def _order(choice: Choice, sight: Sight) -> str:
    victory, missing = _aim(sight)
    curious = any(condition.measure in ("scoutings", "cards-seen") for condition, _ in missing)
    # Early fleets are too weak to be missed.
    if victory.peaceful or (curious and sight(turn_view).number <= missing[0][0].need):
        return SCOUT if curious or any(goal.measure == "cards-seen" for goal, _ in open_goals(sight)) else PEACE
    ours = {card.planet: card.strengths for card in sight(hand).cards}
    seen = {report.planet: report.strengths for report in sight(spy_reports)}
    colours = {sight(setting).planets[planet].home for planet in ours}
    collecting = any(condition.measure == "colours" for condition, _ in missing)

    def worth(option: Option) -> float:
        if option.origin is None or option.planet is None:
            return 0
        theirs = seen.get(option.planet, (UNSEEN,) * len(ours[option.origin]))
        new_colour = collecting and sight(setting).planets[option.planet].home not in colours
        odds = chance_of_capture(Duel(Side("", ours[option.origin]), Side("", theirs)))
        return (odds + 0.01) * sum(theirs) * (1 + new_colour)

    return max(choice.options, key=worth).id


def advise(prompt: Prompt, answer: Any, sight: Sight) -> Any:
    career = sight(career_view)
    if not career or career.progress.campaign is None:
        return answer
    if prompt.key == PLACE:
        if sight(scene).stage == NAME:
            return None
        aims = [*_aim(sight)[1], *open_goals(sight)] if sight(turn_view).number else []
        return placed_towards(sight, aims, _fortified(sight, count_of(answer)))
    if prompt.key == ORDER:
        assert isinstance(prompt.ask, Choice)
        return _order(prompt.ask, sight)
    return answer
