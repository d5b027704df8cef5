"""The rush in writing: the tablets' Rules tab, and how to run it with no laptop."""

from attrs import evolve

from spacequest.engine import Game, counted
from spacequest.rules.handbook import Topic
from spacequest.rules.telling.by_hand import PaperRules
from spacequest.stages.flow import step_of
from spacequest.stages.teams import team_name, teams
from spacequest.twists.crystal_rush.convoys import Convoy, after_tick, ready_made
from spacequest.twists.crystal_rush.core import Core, limits, pressure
from spacequest.twists.crystal_rush.rush import TICKING, Rush
from spacequest.twists.crystal_rush.settings import NAME, RushSettings

CARD_VALUES = "A jack counts 12, a queen 14, a king 17 and an ace 20."


def fixed_facts(game: Game) -> dict[str, object]:
    """The placeholders that never change in play, so the printed script can fill them too."""
    settings, (least, most) = game[RushSettings], limits(game)
    return {
        "budget": settings.budget,
        "limit": least if least == most else f"somewhere from {least} to {most}",
        "flight": settings.ticks_to_safety,
        "top_pay": counted(max(band.stickers for band in settings.bands), "sticker"),
    }


def _pay(settings: RushSettings) -> str:
    return "; ".join(f"{b.least} or more, {counted(b.stickers, 'sticker')}" for b in settings.bands if b.stickers)


def topic(game: Game, topics: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    if not step_of(game, NAME):
        return topics
    settings = game[RushSettings]
    lines = (
        "Labs find crystals, crew gather them and transporters lift them. The scarcest sets your speed.",
        "Small ships are filled first. A ship that launches stops helping, and cannot come back.",
        f"A ship flies {settings.speed} hexes a tick, and is safe beyond {settings.safe_beyond}.",
        f"Every team draws a secret card each tick. {CARD_VALUES}",
        f"A ship that is caught loses {settings.blast_dice} dice times {settings.blast_multiplier} crystals.",
        f"Take your convoy’s cost off the crystals you save: {_pay(settings)}.",
    )
    return (Topic("Crystal Rush", "rocket", lines), *topics)


def _usual_results(settings: RushSettings) -> str:
    convoy, results = ready_made(settings, settings.convoys[0]), []
    for tick in range(1, len(settings.richness) + 3):
        convoy = after_tick(settings, evolve(convoy, seam=settings.usual_seam(tick)))
        results.append(f"{tick}: {convoy.result}")
    return ", ".join(results)


def paper_rules(game: Game) -> PaperRules:
    settings = game[RushSettings]
    known = fixed_facts(game)
    rules = (
        "On paper every team has the same convoy and launches it all at once, by shouting. Note the tick.",
        f"Each tick, deal every team a secret card, and reshuffle an empty deck. {CARD_VALUES}",
        f"When one hand first reaches {settings.pool_at}, add all the hands up aloud and reshuffle.",
        f"The planet explodes when that sum and the new hands together reach {known['limit']}.",
        f"A convoy needs {settings.ticks_to_safety} ticks of flight. One that is caught gets nothing.",
        f"The result after digging for each number of ticks: {_usual_results(settings)}.",
        f"Pay for the result: {_pay(settings)}.",
    )
    standing: tuple[str, ...] = ()
    if step_of(game, NAME) in TICKING:
        fleets = ((team_name(game, team), game[Convoy, team]) for team in teams(game))
        standing = (
            f"After tick {game[Rush].tick} the cards come to {pressure(game)} of {game[Core].limit}.",
            *(
                f"{name}: result {c.result} so far; their last ship has flown {min(s.distance for s in c.ships)} hexes."
                for name, c in fleets
            ),
        )
    return PaperRules(NAME, rules, ("A pack of cards, if you run it by hand",), (), known, standing)
