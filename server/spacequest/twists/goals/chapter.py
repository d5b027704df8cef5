"""The goals' place in the story of the war."""

from spacequest.engine import Game, marked, tr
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
    if not others:
        return tr("{team} made {world} their home.", team=team_name(game, team), world=kept)
    return tr(
        "{team} made {world} their home, and gave up {other}.", team=team_name(game, team), world=kept, other=others
    )


def _spending(game: Game, team: str) -> str:
    markers = game[Markers, team]
    uses = (
        (markers.earned, marked("{team} earned {count|# marker|# markers}.")),
        (markers.on_fights, marked("They spent {count} in fights.")),
        (markers.on_purchases, marked("They spent {count} at the Station.")),
        (markers.on_planets, marked("They spent {count} on their planets.")),
        (markers.kept, marked("They kept {count|# marker|# markers}.")),
    )
    return " ".join(tr(words, team=team_name(game, team), count=count) for count, words in uses if count)


def chapter(game: Game, chapters: tuple[Chapter, ...], _: None) -> tuple[Chapter, ...]:
    if not game[Race].goals:
        return chapters
    claimed = sorted((card for card in game[Race].goals if card.claimed_by), key=lambda card: card.closed_in or 0)
    earners = [team for team in racers(game) if game[Markers, team].earned]
    deeds = (
        *(
            Deed(
                tr("Turn {turn}: {news}", turn=card.closed_in, news=claim_words(game, card)),
                card.claimed_by[0],
                heading=tr("Goals"),
            )
            for card in claimed
        ),
        *(Deed(_spending(game, team), team, heading=tr("Markers", meaning="tokens won for goals")) for team in earners),
    )
    awards = [
        Award(
            team,
            tr("The Go-getters"),
            tr("Claimed {count} goal.", "Claimed {count} goals.", count=earned),
            min(90, 20 * earned),
        )
        for team in earners
        if (earned := game[Markers, team].earned)
    ]
    awards += [
        Award(
            team,
            tr("The Explorers"),
            tr(
                "Sent out scouts {count} time instead of a fleet.",
                "Sent out scouts {count} times instead of a fleet.",
                count=trips,
            ),
            min(80, 25 * trips),
        )
        for team in racers(game)
        if (trips := game[Campaigning, team].scoutings)
    ]
    questions = [tr("Did chasing a goal ever pull your team away from what it really needed?")]
    if claimed:
        first = claim_words(game, claimed[0])
        questions.append(f"{first} " + tr("It was the first goal to go. Who else was close, and did you know?"))
    race = Chapter(tr("The race for the goals"), deeds, tuple(questions), tuple(awards))
    homes = tuple(Deed(_choice(game, team), team) for team in racers(game) if world_of(game, team).name)
    regret = (tr("War or peace: why did your team keep the world it did, and would you again?"),)
    return (*chapters, *(told for told in (Chapter(tr("The home worlds"), homes, regret), race) if told.deeds))
