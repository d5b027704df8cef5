"""The goals' place in the story of the war."""

from spacequest.engine import Game, counted, listed
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.teams import team_name
from spacequest.twists.goals.markers import Markers
from spacequest.twists.goals.race import Race, claim_words
from spacequest.twists.goals.record import Campaigning
from spacequest.twists.goals.settings import GoalsSettings, racers
from spacequest.twists.goals.worlds import Offer, world_of


def _choice(game: Game, team: str) -> str:
    kept = world_of(game, team).name
    others = [world.name for key in game[Offer, team].worlds if (world := game[GoalsSettings].worlds[key]).name != kept]
    return f"{team_name(game, team)} made {kept} their home" + (f", and gave up {listed(others)}." if others else ".")


def _spending(game: Game, team: str) -> str:
    markers = game[Markers, team]
    uses = (
        (markers.on_fights, "spent {} in fights"),
        (markers.on_purchases, "spent {} at the Station"),
        (markers.on_planets, "spent {} on its planets"),
        (markers.kept, "kept {}"),
    )
    fates = listed(words.format(count) for count, words in uses if count)
    return f"{team_name(game, team)} earned {counted(markers.earned, 'marker')}: it {fates}."


def chapter(game: Game, chapters: tuple[Chapter, ...], _: None) -> tuple[Chapter, ...]:
    if not game[Race].goals:
        return chapters
    claimed = sorted((card for card in game[Race].goals if card.claimed_by), key=lambda card: card.closed_in or 0)
    earners = [team for team in racers(game) if game[Markers, team].earned]
    deeds = (
        *(
            Deed(f"Turn {card.closed_in}: {claim_words(game, card)}", card.claimed_by[0], heading="Goals")
            for card in claimed
        ),
        *(Deed(_spending(game, team), team, heading="Markers") for team in earners),
    )
    awards = [
        Award(team, "The Go-getters", f"Claimed {counted(earned, 'goal')}.", min(90, 20 * earned))
        for team in earners
        if (earned := game[Markers, team].earned)
    ]
    awards += [
        Award(
            team, "The Explorers", f"Sent out scouts {counted(trips, 'time')} instead of a fleet.", min(80, 25 * trips)
        )
        for team in racers(game)
        if (trips := game[Campaigning, team].scoutings)
    ]
    questions = ["Did chasing a goal ever pull your team away from what it really needed?"]
    if claimed:
        first = claim_words(game, claimed[0])
        questions.append(f"{first} It was the first goal to go. Who else was close, and did you know?")
    race = Chapter("The race for the goals", deeds, tuple(questions), tuple(awards))
    homes = tuple(Deed(_choice(game, team), team) for team in racers(game) if world_of(game, team).name)
    regret = ("War or peace: why did your team keep the world it did, and would you again?",)
    return (*chapters, *(told for told in (Chapter("The home worlds", homes, regret), race) if told.deeds))
