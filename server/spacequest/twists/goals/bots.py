"""How a bot chases goals, and when a marker is worth more to it spent than kept."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from attrs import evolve

from spacequest.engine import BotView, Dice, Prompt
from spacequest.engine.asks import Cells, Choice, Form, Spread, cells, count_of
from spacequest.engine.seats import team_of
from spacequest.rules.cards.purse import PLACE
from spacequest.rules.invasions.duel import Duel
from spacequest.rules.invasions.fights import chance_of_capture
from spacequest.rules.invasions.orders import PEACE
from spacequest.rules.invasions.stage import ORDER, fight_view
from spacequest.rules.table import hand, setting
from spacequest.stages.cues import scene
from spacequest.stages.flow import BELL
from spacequest.twists.goals.markers import BOOST, DISCOUNT
from spacequest.twists.goals.record import least_missed
from spacequest.twists.goals.scouting import SCOUT
from spacequest.twists.goals.settings import Condition, World
from spacequest.twists.goals.views import goals_view, own_goals
from spacequest.twists.goals.worlds import TOP_WEAPONRY

Cell = tuple[int, int]


def open_goals(view: BotView) -> list[tuple[Condition, int]]:
    """Each goal still to meet, and how far off it is."""
    goals = zip(view(goals_view).goals, view(own_goals).progress, strict=True)
    return [(g.condition, g.condition.need - n) for g, n in goals if g.closed_in is None and n < g.condition.need]


def wish_list(view: BotView, condition: Condition, short: int) -> list[Cell]:
    """The fewest stickers that would meet a condition, or none if placing cannot."""
    held = {
        (card.planet, row): n for card in view(hand).cards if not card.locked for row, n in enumerate(card.strengths)
    }
    added = {(planet, row): count for planet, row, count in view(own_goals).added}
    by_planet = Counter(planet for (planet, _), count in added.items() for _ in range(count))
    highest = sorted((cell for cell in held if cell[1] in condition.rows), key=lambda cell: -held[cell])
    match condition.measure:
        case "stickers-added" | "best-strength":
            return highest[:1] * short
        case "planets-strengthened":
            return list({cell[0]: cell for cell in highest if not by_planet[cell[0]]}.values())[:short]
        case "home-stickers":
            homes = [cell for cell in highest if view(setting).planets[cell[0]].home == team_of(view.seat)]
            return sorted(homes, key=lambda cell: -by_planet[cell[0]])[:1] * short
        case "specialists" | "kinds-of-specialist":
            level, counted_by = view(goals_view).specialist_from, condition.measure != "specialists"
            done = {cell[counted_by] for cell in highest if held[cell] >= level and cell in added}
            nearest = {cell[counted_by]: cell for cell in reversed(highest) if cell[counted_by] not in done}
            best = sorted(nearest.values(), key=lambda cell: -held[cell])[:short]
            return [cell for cell in best for _ in range(max(1, level - held[cell]))]
    return []


def placed_towards(view: BotView, aims: Iterable[tuple[Condition, int]], usual: Cells) -> Cells:
    """As many stickers as `usual`: the nearest aims first, and the rest where they would have gone."""
    loose = [(planet, row) for planet, row, count in usual for _ in range(count)]
    wishes = sorted((wish_list(view, *aim) for aim in aims), key=len)
    return cells(Counter([*(cell for wish in wishes for cell in wish), *loose][: len(loose)]))


def _worlds_aims(world: World) -> list[tuple[Condition, int]]:
    aims = ((world.score_for_top_weaponry, TOP_WEAPONRY), (world.score_per_specialist, Condition("specialists", 1)))
    return [(condition, 1) for scores, condition in aims if scores]


def advise(prompt: Prompt, answer: Any, view: BotView, dice: Dice) -> Any:
    if prompt.key == PLACE:
        aims = open_goals(view) + _worlds_aims(view(own_goals).world)
        return placed_towards(view, (aim for aim in aims if dice.chance(0.7)), answer)
    if prompt.key == ORDER:
        world = view(own_goals).world
        curious = world.per_scouting or any(goal.measure == "cards-seen" for goal, _ in open_goals(view))
        if (curious or world.per_peace) and dice.chance(0.3):
            return PEACE if world.per_peace else SCOUT
    if isinstance(prompt.ask, Form) and team_of(view.seat):
        for field in prompt.ask.fields:
            if isinstance(field.ask, Spread) and field.ask.taking:
                payment = least_missed(field.ask.slots, count_of(answer[field.name]), view(own_goals).added)
                return answer | {field.name: payment}
    return answer


def _boost_is_worth(duel: Duel, team: str, bonus: int) -> float:
    """In stickers: the planet at stake, times the change in the odds."""
    attacking = duel.attacker.team == team
    ours = duel.attacker if attacking else duel.defender
    boosted = evolve(ours, strengths=tuple(held + bonus for held in ours.strengths))
    after = evolve(duel, attacker=boosted) if attacking else evolve(duel, defender=boosted)
    return abs(chance_of_capture(after) - chance_of_capture(duel)) * sum(duel.defender.strengths)


def _settling(spread: Spread, view: BotView) -> Cells | None:
    for wish in (wish_list(view, *aim) for aim in open_goals(view) if aim[1] <= spread.high):
        if 0 < len(wish) <= spread.high and {planet for planet, _ in wish} == {spread.slots[0].id}:
            return cells(Counter((wish * spread.high)[: spread.high]))
    return None


def play(prompt: Prompt, view: BotView, dice: Dice) -> Any:
    if prompt.key == BOOST and (duel := view(fight_view)):
        figures = view(goals_view)
        return _boost_is_worth(duel, team_of(view.seat), figures.marker_bonus) > figures.marker_score or None
    # The other two uses pay only by winning another marker.
    if prompt.key == DISCOUNT and not view(own_goals).on_counter:
        off = view(goals_view).marker_discount
        return any(goal.measure == "profit" and short <= off for goal, short in open_goals(view)) or None
    if isinstance(prompt.ask, Spread):
        last_chance = view(scene).stage == BELL and not view(hand).unplaced
        return _settling(prompt.ask, view) if last_chance else None
    return dice.pick(prompt.ask.options[:2]).id if prompt.wanted and isinstance(prompt.ask, Choice) else None
