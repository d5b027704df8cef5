"""The chapter that every war has, and an award for each team."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations

from spacequest.engine import counted
from spacequest.reports.chronicle import Chronicle
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Card
from spacequest.rules.map.board import Atlas, holdings, kept_planets, planet_name
from spacequest.rules.station.trade import Ledger, Trade
from spacequest.rules.telling.debrief import Award, Chapter, Deed
from spacequest.stages.teams import all_teams, empires, heir, team_name

#: The merit of an award that the rules promise to every team that earns it.
PROMISED = 100


def _builds(war: Chronicle, team: str) -> list[Trade]:
    """On paper cards the laptop hears only of those that were photographed, which is nothing to judge by."""
    return [trade for trade in war.game[Ledger, team].trades if trade.kind == "build" and not on_paper(war.game)]


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _deed(war: Chronicle, team: str) -> Deed:
    took = sum(conquest.winner == team for conquest in war.conquests)
    lost = sum(conquest.loser == team for conquest in war.conquests)
    builds = _builds(war, team)
    pay, held = counted(sum(build.amount for build in builds), "sticker"), len(holdings(war.game, team))
    sold = f" Sold {counted(len(builds), 'build')} for {pay}." if builds else ""
    taken = counted(took, "planet") if took else "no planets"
    into = heir(war.game, team)
    end = f"holds {held}" if into == team else f"joined {team_name(war.game, into)}"
    return Deed(f"{team_name(war.game, team)} took {taken}, lost {lost or 'none'} and {end}.{sold}", team, held)


def _questions(war: Chronicle) -> Iterator[str]:
    names = {team: team_name(war.game, team) for team in all_teams(war.game)}
    attacks = Counter(war.attacks)
    losses = Counter(conquest.loser for conquest in war.conquests)
    if attacks:
        (attacker, defender), count = attacks.most_common(1)[0]
        back = attacks[defender, attacker]
        answer = f"attacked them {_times(back)}" if back else "never hit back"
        yield (
            f"{names[attacker]} attacked {names[defender]} {_times(count)}, and {names[defender]} {answer}. "
            "What would it have taken to make peace?"
        )
        at_peace = [pair for pair in combinations(names, 2) if not attacks[pair] and not attacks[pair[::-1]]]
        if at_peace:
            one, other = at_peace[0]
            yield f"{names[one]} and {names[other]} never invaded each other. Was that trust, fear or luck?"
    if losses:
        team, count = losses.most_common(1)[0]
        yield f"{names[team]} lost {counted(count, 'planet')}. Did anyone help them? What would helping have cost?"
    elif attacks:
        yield "No invasion took a planet. Was it worth trying?"
    else:
        yield "Nobody invaded anyone. What kept the peace, and could you have counted on it?"
    yield "What did you give up for your team, and did anyone notice?"


def _leaders(title: str, merit: int, counts: Mapping[str, int], reason: Callable[[int], str]) -> Iterator[Award]:
    most = max(counts.values(), default=0)
    return (Award(team, title, reason(most), merit) for team, count in counts.items() if count == most > 0)


def _records(war: Chronicle) -> Iterator[Award]:
    game, everyone = war.game, empires(war.game)
    took = Counter(conquest.winner for conquest in war.conquests)
    held = Counter(duel.defender.team for duel in war.fights if duel.result != "captured")
    jumps = Counter(duel.attacker.team for duel in war.fights if duel.by_accelerator)
    homes = game[Atlas].homes
    freed = Counter(conquest.winner for conquest in war.conquests if homes[conquest.planet] == conquest.winner)
    sold = {team: len(_builds(war, team)) for team in everyone}
    finest = {team: max((build.amount for build in _builds(war, team)), default=0) for team in everyone}
    scores = {team: [reckoning.scores[team] for reckoning in war.reckonings] for team in everyone}
    climb = {team: line[-1] - min(line) if min(line) < line[0] else 0 for team, line in scores.items()}
    unit = "planet" if on_paper(game) else "sticker"
    yield from _leaders("The Conquerors", 55, took, lambda n: f"Took {counted(n, 'planet')}. Nobody took more.")
    yield from _leaders("The Liberators", 48, freed, lambda n: f"Won back {counted(n, 'home planet')}.")
    yield from _leaders("The Wall", 46, held, lambda n: f"Threw back {counted(n, 'invasion')}.")
    yield from _leaders("The Master Builders", 45, sold, lambda n: f"Sold {counted(n, 'build')}. Nobody sold more.")
    yield from _leaders("The Comeback", 42, climb, lambda n: f"Climbed {counted(n, unit)} from their lowest.")
    yield from _leaders("The Inventors", 36, finest, lambda n: f"Earned {counted(n, 'sticker')} for one build.")
    yield from _leaders("The Voyagers", 30, jumps, lambda n: f"Attacked through the accelerator {_times(n)}.")
    attackers = {attacker for attacker, _ in war.attacks} | set(took)
    for team in everyone if attackers else ():
        if team not in attackers:
            yield Award(team, "The Peacemakers", "Invaded nobody, while others fought.", 58)
        if all(conquest.loser != team for conquest in war.conquests):
            yield Award(team, "The Unbroken", "Never lost a planet.", 44)


def _strongholds(war: Chronicle) -> Iterator[Award]:
    """Every team holds a planet that no other does, so only one that gave up its last goes without."""
    game = war.game
    taken = {conquest.planet: conquest for conquest in war.conquests}
    for team in empires(game):
        planet = max(kept_planets(game, team), key=lambda held: game[Card, held].total, default=None)
        if planet is None:
            continue
        name = planet_name(game, planet)
        stickers = "" if on_paper(game) else f", with {counted(game[Card, planet].total, 'sticker')}"
        conquest = taken.get(planet)
        if conquest and conquest.winner == team:
            reason = f"Took it from {team_name(game, conquest.loser)} and kept it{stickers}."
        elif not conquest and game[Atlas].homes[planet] == team:
            reason = f"Held it from first to last{stickers}."
        else:
            reason = f"Held it at the end{stickers}."
        yield Award(team, f"The Guardians of {name}", reason, 0)


def core_chapter(war: Chronicle) -> Chapter:
    deeds = tuple(_deed(war, team) for team in all_teams(war.game))
    return Chapter("How each team fought", deeds, tuple(_questions(war)), (*_records(war), *_strongholds(war)))


def one_each(claims: Iterable[Award]) -> dict[str, Award]:
    """Each team's most deserved award that a stronger claim has not already taken."""
    given: dict[str, Award] = {}
    for claim in sorted(claims, key=lambda award: -award.merit):
        if claim.merit >= PROMISED or all(claim.title != award.title for award in given.values()):
            given.setdefault(claim.team, claim)
    return given
