"""The goals in the tablets' Rules tab, and on the sheet from which a game goes on without the laptop."""

from spacequest.engine import Game, counted, listed
from spacequest.rules.handbook import TOPICS, Topic
from spacequest.rules.telling.by_hand import BY_HAND, PaperRules
from spacequest.stages.teams import team_name
from spacequest.twists.goals.markers import Markers
from spacequest.twists.goals.measures import wording
from spacequest.twists.goals.race import Race, goals_to_deal, progress
from spacequest.twists.goals.settings import NAME, RULES_CARDS, GoalsSettings, has_invasions, racers
from spacequest.twists.goals.worlds import power, world_of


def _goal_rules(game: Game) -> tuple[str, ...]:
    settings = game[GoalsSettings]
    uses = [
        f"{settings.marker_discount} off a purchase",
        f"{counted(settings.marker_stickers, 'sticker')} on a home planet (one you started with)",
        *([f"+{settings.marker_bonus} in a fight, before the roll"] if has_invasions(game) else []),
    ]
    return (
        "At each bell, every team that has met a goal takes a marker, and the goal closes.",
        "Only what you do after the first bell counts. Junk is not a sale.",
        f"A specialist is a planet you hold and have raised to {settings.specialist_from} or more in one strength.",
        f"A marker buys {', or '.join(uses)}. You can use several at once.",
        f"Each marker you keep scores {settings.marker_score} at the end.",
    )


def _scouting_rules(game: Game) -> tuple[str, ...]:
    cards = counted(game[GoalsSettings].cards_scouted, "enemy card")
    return (f"Instead of invading, you may look at any {cards}. Nobody is told which.",) if has_invasions(game) else ()


def _topics(game: Game, topics: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    ours = (
        Topic("Goals", "flag", _goal_rules(game) if racers(game) else ()),
        Topic("Scouting", "eye", _scouting_rules(game)),
    )
    return (*topics, *(topic for topic in ours if topic.lines))


def _standing(game: Game) -> list[str]:
    settings, lines = game[GoalsSettings], []
    for goal in (settings.deck[key] for key in game[Race].open):
        reached = listed(f"{team_name(game, team)} {progress(game, team, goal)}" for team in racers(game))
        lines.append(f"Open goal: {wording(game, goal)}. So far: {reached}.")
    for team in racers(game) if game[Race].goals else ():
        world = world_of(game, team)
        home = f" Home world: {world.name}. {power(game, world)}" if world.name else ""
        lines.append(f"{team_name(game, team)} have {counted(game[Markers, team].kept, 'marker')}.{home}")
    return lines


def _by_hand(game: Game) -> PaperRules:
    settings = game[GoalsSettings]
    dealing = [
        f"Draw {goals_to_deal(game)} goals: {'; '.join(wording(game, goal) for goal in settings.deck.values())}."
    ]
    if settings.home_worlds:
        dealing.append("Deal each team one military and one peaceful home world. It keeps one.")
        dealing += (f"{world.name} ({world.side}): {power(game, world)}" for world in settings.worlds.values())
    rules = (*(() if game[Race].goals else dealing), *_goal_rules(game), *_scouting_rules(game))
    kit, other_card = ("About 20 counters, as goal markers",), RULES_CARDS[has_invasions(game)]
    return PaperRules(NAME, rules, kit, standing=tuple(_standing(game)), unplayed=(other_card,))


ATTACHMENTS = (TOPICS.by(_topics), BY_HAND.adds(_by_hand))
