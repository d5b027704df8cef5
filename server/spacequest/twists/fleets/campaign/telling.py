"""The campaign in writing: the Rules tab, running it with no laptop, and its chapter of the story."""

from collections import Counter
from typing import Any

from spacequest.engine import Game, tr
from spacequest.rules.handbook import Topic
from spacequest.rules.map.board import planet_name
from spacequest.rules.telling.by_hand import Ballot, PaperRules
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.settings import Rules
from spacequest.stages.flow import RunningOrder
from spacequest.stages.teams import all_teams, team_name
from spacequest.twists.fleets.campaign.navy import NAME, CampaignSettings, Navy, PlanetRule
from spacequest.twists.fleets.campaign.sieges import Battles
from spacequest.twists.fleets.campaign.yards import working
from spacequest.twists.fleets.damage import printed
from spacequest.twists.fleets.ships import described, specification


def fixed_facts(settings: CampaignSettings) -> dict[str, object]:
    """The placeholders that never change in play, so the printed script can fill them too."""
    return {
        "yards": settings.yards,
        "points": settings.starting_points,
        "yard_points": settings.yard_points,
        "rounds": settings.rounds,
    }


def _topics(game: Game) -> tuple[Topic, ...]:
    settings, strengths = game[CampaignSettings], game[Rules].strengths

    def figure(rule: PlanetRule) -> dict[str, Any]:
        return {"strengths": " + ".join(strengths[number - 1] for number in rule.strengths), "divisor": rule.divided_by}

    fleets = (
        *(specification(design, design.galaxy_move) for design in settings.ships.values()),
        tr(
            "Each shipyard that you still hold gets {count} point a turn. It can save up for a big ship.",
            "Each shipyard that you still hold gets {count} points a turn. It can save up for a big ship.",
            count=settings.yard_points,
        ),
        tr("A team that has lost every shipyard is given a new one."),
        tr("Orders are secret, and all fleets fly at once: along the ring, or from port to port in one move."),
        tr("A ship stops at the first enemy planet, and attacks it."),
    )
    battles = (
        tr(
            "A battle lasts up to {count} round. Everyone fires at once.",
            "A battle lasts up to {count} rounds. Everyone fires at once.",
            count=settings.rounds,
        ),
        tr("Before any round you may retreat to your nearest planet."),
        tr("A planet’s attack is its {strengths}, divided by {divisor}.", **figure(settings.planet_attack)),
        tr("A planet’s defence is its {strengths}, divided by {divisor}.", **figure(settings.planet_defence)),
        tr("A planet’s hull is its {strengths}, divided by {divisor}.", **figure(settings.planet_hull)),
        tr("Each is rounded up, and is from 1 to {most}.", most=settings.planet_most),
        tr("An attacker left alone takes the planet, stickers and all, unless it is a team’s last."),
        tr("Any other attackers go home."),
        tr("Ships and planets that survive are repaired."),
    )
    return Topic(tr("Fleets"), "rocket", fleets), Topic(tr("Battles"), "target", battles)


def topics(game: Game, others: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    return (*_topics(game), *others)


def slip(game: Game) -> Ballot:
    return Ballot(
        tr("Fleet orders"),
        (tr("Which ships"), tr("From", meaning="a planet"), tr("To", meaning="a planet")),
        copies=len(game[RunningOrder].turns),
    )


def paper_rules(game: Game) -> PaperRules:
    settings, ships = game[CampaignSettings], game[Navy].ships
    standing = [
        tr(
            "{team} at {planet}: {ships}.",
            team=team_name(game, team),
            planet=planet_name(game, place),
            ships=described(settings.ships, (ship.kind for ship in ships if (ship.team, ship.place) == (team, place))),
        )
        for team, place in sorted({(ship.team, ship.place) for ship in ships})
    ]
    standing += [
        tr(
            "{team} have a shipyard at {planet}: {points} to spend.",
            team=team_name(game, yard.team),
            planet=planet_name(game, yard.planet),
            points=yard.points,
        )
        for yard in working(game)
    ]
    rules = (*(line for topic in _topics(game) for line in topic.lines), *printed())
    return PaperRules(NAME, rules, (), (), fixed_facts(settings), tuple(standing))


def chapter(game: Game) -> Chapter | None:
    past = game[Battles]
    if not past.sieges:
        return None
    conquests = Counter(siege.winner for siege in past.sieges if siege.verdict == "taken")
    stands = Counter(siege.defender for siege in past.sieges if siege.verdict == "held")
    deeds = [
        Deed(
            tr(
                "{team} took {planets|# planet|# planets}, made {kills|# kill|# kills} "
                "and lost {ships|# ship|# ships}.",
                team=team_name(game, team),
                planets=conquests[team],
                kills=past.kills.count(team),
                ships=past.losses.count(team),
            ),
            team,
            conquests[team],
        )
        for team in sorted(all_teams(game), key=lambda team: -conquests[team])
    ]
    planet, count = Counter(siege.planet for siege in past.sieges).most_common(1)[0]
    fought = tuple(dict.fromkeys(team_name(game, t) for s in past.sieges if s.planet == planet for t in s.attackers))
    busiest = tr(
        "{planet} saw {count} battle, against {teams}.",
        "{planet} saw {count} battles, against {teams}.",
        planet=planet_name(game, planet),
        count=count,
        teams=fought,
    )
    deeds.append(Deed(busiest))
    awards = []
    for team, count in conquests.most_common(1):
        reason = tr("Their fleets took {count} planet.", "Their fleets took {count} planets.", count=count)
        awards.append(Award(team, tr("Grand Admirals"), reason, 60))
    for team, count in stands.most_common(1):
        reason = tr("Beat off {count} attack.", "Beat off {count} attacks.", count=count)
        awards.append(Award(team, tr("The Iron Wall"), reason, 55))
    questions = (
        tr("Everyone could see your ships gathering. Did that keep the peace, or start a race to build more?"),
    )
    return Chapter(tr("The war of the fleets"), tuple(deeds), questions, tuple(awards))
