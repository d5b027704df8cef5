"""The chapter that every war has, and an award for each team."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import Any

from spacequest.engine import marked, tr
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


def _deed(war: Chronicle, team: str) -> Deed:
    game, builds = war.game, _builds(war, team)
    took = sum(conquest.winner == team for conquest in war.conquests)
    lost = sum(conquest.loser == team for conquest in war.conquests)
    held, into = len(holdings(game, team)), heir(game, team)
    name = team_name(game, team)
    told = [
        tr("{team} took {count} planet.", "{team} took {count} planets.", team=name, count=took)
        if took
        else tr("{team} took no planets.", team=name),
        tr("They lost {count}.", "They lost {count}.", count=lost) if lost else tr("They lost none."),
        tr("They hold {count}.", "They hold {count}.", count=held)
        if into == team
        else tr("They joined {team}.", team=team_name(game, into)),
    ]
    if builds:
        pay = sum(build.amount for build in builds)
        told.append(tr("Sold {sold|# build|# builds} for {pay|# sticker|# stickers}.", sold=len(builds), pay=pay))
    return Deed(" ".join(told), team, held)


def _feud(attacker: str, defender: str, times: int, back: int) -> str:
    facts: dict[str, Any] = {"attacker": attacker, "defender": defender, "times": times, "back": back}
    feud = (
        tr(
            "{attacker} attacked {defender} {times|once|# times}, and {defender} attacked them {back|once|# times}.",
            **facts,
        )
        if back
        else tr("{attacker} attacked {defender} {times|once|# times}, and {defender} never hit back.", **facts)
    )
    return f"{feud} {tr('What would it have taken to make peace?')}"


def _questions(war: Chronicle) -> Iterator[str]:
    names = {team: team_name(war.game, team) for team in all_teams(war.game)}
    attacks = Counter(war.attacks)
    losses = Counter(conquest.loser for conquest in war.conquests)
    if attacks:
        (attacker, defender), count = attacks.most_common(1)[0]
        yield _feud(names[attacker], names[defender], count, attacks[defender, attacker])
        at_peace = [pair for pair in combinations(names, 2) if not attacks[pair] and not attacks[pair[::-1]]]
        if at_peace:
            pair = [names[team] for team in at_peace[0]]
            yield tr("{teams} never invaded each other. Was that trust, fear or luck?", teams=pair)
    if losses:
        team, count = losses.most_common(1)[0]
        yield tr(
            "{team} lost {count} planet. Did anyone help them? What would helping have cost?",
            "{team} lost {count} planets. Did anyone help them? What would helping have cost?",
            team=names[team],
            count=count,
        )
    elif attacks:
        yield tr("No invasion took a planet. Was it worth trying?")
    else:
        yield tr("Nobody invaded anyone. What kept the peace, and could you have counted on it?")
    yield tr("What did you give up for your team, and did anyone notice?")


def _leaders(title: str, merit: int, counts: Mapping[str, int], reason: str) -> Iterator[Award]:
    most = max(counts.values(), default=0)
    return (Award(team, title, tr(reason, most=most), merit) for team, count in counts.items() if count == most > 0)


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
    climbed = (
        marked("Climbed {most|# planet|# planets} from their lowest.")
        if on_paper(game)
        else marked("Climbed {most|# sticker|# stickers} from their lowest.")
    )
    for title, merit, counts, reason in (
        (tr("The Conquerors"), 55, took, marked("Took {most|# planet|# planets}. Nobody took more.")),
        (tr("The Liberators"), 48, freed, marked("Won back {most|# home planet|# home planets}.")),
        (tr("The Wall"), 46, held, marked("Threw back {most|# invasion|# invasions}.")),
        (tr("The Master Builders"), 45, sold, marked("Sold {most|# build|# builds}. Nobody sold more.")),
        (tr("The Comeback"), 42, climb, climbed),
        (tr("The Inventors"), 36, finest, marked("Earned {most|# sticker|# stickers} for one build.")),
        (tr("The Voyagers"), 30, jumps, marked("Attacked through the accelerator {most|once|# times}.")),
    ):
        yield from _leaders(title, merit, counts, reason)
    attackers = {attacker for attacker, _ in war.attacks} | set(took)
    for team in everyone if attackers else ():
        if team not in attackers:
            yield Award(team, tr("The Peacemakers"), tr("Invaded nobody, while others fought."), 58)
        if all(conquest.loser != team for conquest in war.conquests):
            yield Award(team, tr("The Unbroken"), tr("Never lost a planet."), 44)


def _strongholds(war: Chronicle) -> Iterator[Award]:
    """Every team holds a planet that no other does, so only one that gave up its last goes without."""
    game = war.game
    taken = {conquest.planet: conquest for conquest in war.conquests}
    for team in empires(game):
        planet = max(kept_planets(game, team), key=lambda held: game[Card, held].total, default=None)
        if planet is None:
            continue
        conquest = taken.get(planet)
        if conquest and conquest.winner == team:
            reason = tr("Took it from {team} and kept it.", team=team_name(game, conquest.loser))
        elif not conquest and game[Atlas].homes[planet] == team:
            reason = tr("Held it from first to last.")
        else:
            reason = tr("Held it at the end.")
        if not on_paper(game):
            reason += " " + tr("It has {count} sticker.", "It has {count} stickers.", count=game[Card, planet].total)
        yield Award(team, tr("The Guardians of {planet}", planet=planet_name(game, planet)), reason, 0)


def core_chapter(war: Chronicle) -> Chapter:
    deeds = tuple(_deed(war, team) for team in all_teams(war.game))
    return Chapter(tr("How each team fought"), deeds, tuple(_questions(war)), (*_records(war), *_strongholds(war)))


def one_each(claims: Iterable[Award]) -> dict[str, Award]:
    """Each team's most deserved award that a stronger claim has not already taken."""
    given: dict[str, Award] = {}
    for claim in sorted(claims, key=lambda award: -award.merit):
        if claim.merit >= PROMISED or all(claim.title != award.title for award in given.values()):
            given.setdefault(claim.team, claim)
    return given
