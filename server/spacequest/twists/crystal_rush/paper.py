"""The rush in writing: the tablets' Rules tab, and how to run it with no laptop."""

from attrs import evolve

from spacequest.engine import Game, marked, tr
from spacequest.rules.handbook import Topic
from spacequest.rules.telling.by_hand import PaperRules
from spacequest.stages.flow import step_of
from spacequest.stages.teams import team_name, teams
from spacequest.twists.crystal_rush.convoys import Convoy, after_tick, ready_made
from spacequest.twists.crystal_rush.core import Core, limits, pressure
from spacequest.twists.crystal_rush.rush import TICKING, Rush
from spacequest.twists.crystal_rush.settings import NAME, RushSettings

CARD_VALUES = marked("A jack counts 12, a queen 14, a king 17 and an ace 20.")


def fixed_facts(game: Game) -> dict[str, object]:
    """The placeholders that never change in play, so the printed script can fill them too."""
    settings, (least, most) = game[RushSettings], limits(game)
    return {
        "budget": settings.budget,
        "limit": least if least == most else tr("somewhere from {least} to {most}", least=least, most=most),
        "flight": settings.ticks_to_safety,
        "top_pay": tr("{count} sticker", "{count} stickers", count=max(band.stickers for band in settings.bands)),
    }


def _pay(settings: RushSettings) -> str:
    return "; ".join(
        tr("at worst, {count} sticker", "at worst, {count} stickers", count=band.stickers)
        if band.least is None
        else tr(
            "{least} or more, {count} sticker",
            "{least} or more, {count} stickers",
            least=band.least,
            count=band.stickers,
        )
        for band in settings.bands
        if band.stickers
    )


def topic(game: Game, topics: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    if not step_of(game, NAME):
        return topics
    settings = game[RushSettings]
    lines = (
        tr("Labs find crystals, crew gather them and transporters lift them. The scarcest sets your speed."),
        tr("Small ships are filled first. A ship that launches stops helping, and cannot come back."),
        tr(
            "A ship flies {count} hex a tick, and is safe beyond {safe}.",
            "A ship flies {count} hexes a tick, and is safe beyond {safe}.",
            count=settings.speed,
            safe=settings.safe_beyond,
        ),
        tr("Every team draws a secret card each tick.") + " " + tr(CARD_VALUES),
        tr(
            "A ship that is caught loses {count} die times {multiplier} crystals.",
            "A ship that is caught loses {count} dice times {multiplier} crystals.",
            count=settings.blast_dice,
            multiplier=settings.blast_multiplier,
        ),
        tr("Take your convoy’s cost off the crystals you save: {pay_table}.", pay_table=_pay(settings)),
    )
    return (Topic(tr("Crystal Rush"), "rocket", lines), *topics)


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
        tr("On paper every team has the same convoy and launches it all at once, by shouting. Note the tick."),
        tr("Each tick, deal every team a secret card, and reshuffle an empty deck.") + " " + tr(CARD_VALUES),
        tr("When one hand first reaches {total}, add all the hands up aloud and reshuffle.", total=settings.pool_at),
        tr("The planet explodes when that sum and the new hands together reach {limit}.", limit=known["limit"]),
        tr(
            "A convoy needs {count} tick of flight. One that is caught gets nothing.",
            "A convoy needs {count} ticks of flight. One that is caught gets nothing.",
            count=settings.ticks_to_safety,
        ),
        tr("The result after digging for each number of ticks: {results}.", results=_usual_results(settings)),
        tr("Pay for the result: {pay_table}.", pay_table=_pay(settings)),
    )
    standing: tuple[str, ...] = ()
    if step_of(game, NAME) in TICKING:
        fleets = ((team_name(game, team), game[Convoy, team]) for team in teams(game))
        standing = (
            tr(
                "After tick {tick} the cards come to {total} of {limit}.",
                tick=game[Rush].tick,
                total=pressure(game),
                limit=game[Core].limit,
            ),
            *(
                tr(
                    "{team}: result {result} so far; their last ship has flown {count} hex.",
                    "{team}: result {result} so far; their last ship has flown {count} hexes.",
                    team=name,
                    result=c.result,
                    count=min(s.distance for s in c.ships),
                )
                for name, c in fleets
            ),
        )
    return PaperRules(NAME, rules, (tr("A pack of cards, if you run it by hand"),), (), known, standing)
