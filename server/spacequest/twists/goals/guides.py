"""The goals in the tablets' Rules tab, and on the sheet from which a game goes on without the laptop."""

from spacequest.engine import Game, marked, tr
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
    uses = (
        marked(
            "A marker buys {discount} off a purchase, or {stickers|# sticker|# stickers} on a home planet "
            "(one you started with), or +{bonus} in a fight, before the roll. You can use several at once."
        )
        if has_invasions(game)
        else marked(
            "A marker buys {discount} off a purchase, or {stickers|# sticker|# stickers} on a home planet "
            "(one you started with). You can use several at once."
        )
    )
    return (
        tr("At each bell, every team that has met a goal takes a marker, and the goal closes."),
        tr("Only what you do after the first bell counts. Junk is not a sale."),
        tr(
            "A specialist is a planet you hold and have raised to {level} or more in one strength.",
            level=settings.specialist_from,
        ),
        tr(uses, discount=settings.marker_discount, stickers=settings.marker_stickers, bonus=settings.marker_bonus),
        tr("Each marker you keep scores {score} at the end.", score=settings.marker_score),
    )


def _scouting_rules(game: Game) -> tuple[str, ...]:
    rule = tr(
        "Instead of invading, you may look at any {count} enemy card. Nobody is told which.",
        "Instead of invading, you may look at any {count} enemy cards. Nobody is told which.",
        count=game[GoalsSettings].cards_scouted,
    )
    return (rule,) if has_invasions(game) else ()


def _topics(game: Game, topics: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    ours = (
        Topic(tr("Goals"), "flag", _goal_rules(game) if racers(game) else ()),
        Topic(tr("Scouting"), "eye", _scouting_rules(game)),
    )
    return (*topics, *(topic for topic in ours if topic.lines))


def _standing(game: Game) -> list[str]:
    settings, lines = game[GoalsSettings], []
    for goal in (settings.deck[key] for key in game[Race].open):
        reached = [f"{team_name(game, team)} {progress(game, team, goal)}" for team in racers(game)]
        lines.append(tr("Open goal: {goal}. So far: {scores}.", goal=wording(game, goal), scores=reached))
    for team in racers(game) if game[Race].goals else ():
        world = world_of(game, team)
        line = tr(
            "{team} have {count} marker.",
            "{team} have {count} markers.",
            team=team_name(game, team),
            count=game[Markers, team].kept,
        )
        home = tr("Home world: {world}. {power}", world=world.name, power=power(game, world))
        lines.append(f"{line} {home}" if world.name else line)
    return lines


def _by_hand(game: Game) -> PaperRules:
    settings = game[GoalsSettings]
    goals = "; ".join(wording(game, goal) for goal in settings.deck.values())
    dealing = [
        tr("Draw {count} goal: {goals}.", "Draw {count} goals: {goals}.", count=goals_to_deal(game), goals=goals)
    ]
    if settings.home_worlds:
        dealing.append(tr("Deal each team one military and one peaceful home world. It keeps one."))
        sides = {"military": marked("{world} (military): {power}"), "peaceful": marked("{world} (peaceful): {power}")}
        dealing += (
            tr(sides[world.side], world=world.name, power=power(game, world)) for world in settings.worlds.values()
        )
    rules = (*(() if game[Race].goals else dealing), *_goal_rules(game), *_scouting_rules(game))
    kit, other_card = (tr("About 20 counters, as goal markers"),), RULES_CARDS[has_invasions(game)]
    return PaperRules(NAME, rules, kit, standing=tuple(_standing(game)), unplayed=(other_card,))


ATTACHMENTS = (TOPICS.by(_topics), BY_HAND.adds(_by_hand))
