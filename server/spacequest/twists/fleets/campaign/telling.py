"""The campaign in writing: the Rules tab, running it with no laptop, and its chapter of the story."""

from collections import Counter

from spacequest.engine import Game, counted, listed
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

    def figure(rule: PlanetRule) -> str:
        return f"{' plus '.join(strengths[number - 1] for number in rule.strengths)}, divided by {rule.divided_by}"

    fleets = (
        *(specification(design, design.galaxy_move) for design in settings.ships.values()),
        f"Each shipyard that you still hold gets {settings.yard_points} points a turn. It can save up for a big ship.",
        "A team that has lost every shipyard is given a new one.",
        "Orders are secret, and all fleets fly at once: along the ring, or from port to port in one move.",
        "A ship stops at the first enemy planet, and attacks it.",
    )
    battles = (
        f"A battle lasts up to {counted(settings.rounds, 'round')}. Everyone fires at once.",
        "Before any round you may retreat to your nearest planet.",
        f"A planet’s attack is its {figure(settings.planet_attack)}.",
        f"Its defence is its {figure(settings.planet_defence)}. Its hull is its {figure(settings.planet_hull)}.",
        f"Each is rounded up, and is from 1 to {settings.planet_most}.",
        "An attacker left alone takes the planet, stickers and all, unless it is a team’s last.",
        "Any other attackers go home.",
        "Ships and planets that survive are repaired.",
    )
    return Topic("Fleets", "rocket", fleets), Topic("Battles", "target", battles)


def topics(game: Game, others: tuple[Topic, ...], _: None) -> tuple[Topic, ...]:
    return (*_topics(game), *others)


def slip(game: Game) -> Ballot:
    return Ballot("Fleet orders", ("Which ships", "From", "To"), copies=len(game[RunningOrder].turns))


def paper_rules(game: Game) -> PaperRules:
    settings, ships = game[CampaignSettings], game[Navy].ships
    standing = [
        f"{team_name(game, team)} at {planet_name(game, place)}: "
        f"{described(settings.ships, (ship.kind for ship in ships if (ship.team, ship.place) == (team, place)))}."
        for team, place in sorted({(ship.team, ship.place) for ship in ships})
    ]
    standing += [
        f"{team_name(game, yard.team)} have a shipyard at {planet_name(game, yard.planet)}: {yard.points} to spend."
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
            f"{team_name(game, team)} took {counted(conquests[team], 'planet')}, "
            f"made {counted(past.kills.count(team), 'kill')} and lost {counted(past.losses.count(team), 'ship')}.",
            team,
            conquests[team],
        )
        for team in sorted(all_teams(game), key=lambda team: -conquests[team])
    ]
    planet, count = Counter(siege.planet for siege in past.sieges).most_common(1)[0]
    fought = listed(dict.fromkeys(team_name(game, t) for s in past.sieges if s.planet == planet for t in s.attackers))
    deeds.append(Deed(f"{planet_name(game, planet)} saw {counted(count, 'battle')}, against {fought}."))
    awards = [
        *(
            Award(t, "Grand Admirals", f"Their fleets took {counted(n, 'planet')}.", 60)
            for t, n in conquests.most_common(1)
        ),
        *(Award(t, "The Iron Wall", f"Beat off {counted(n, 'attack')}.", 55) for t, n in stands.most_common(1)),
    ]
    questions = ("Everyone could see your ships gathering. Did that keep the peace, or start a race to build more?",)
    return Chapter("The war of the fleets", tuple(deeds), questions, tuple(awards))
