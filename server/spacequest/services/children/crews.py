"""Dealing children into teams. Names are no part of a game's state or its log."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from attrs import evolve

from spacequest.engine import Refusal, tr
from spacequest.services.children.class_list import Child
from spacequest.settings import LONGEST_NAME

MOST_CHILDREN = 300

#: The children of each team, by its id.
Crews = dict[str, tuple[str, ...]]


def checked(crews: Mapping[str, Sequence[str]], teams: Sequence[str]) -> Crews:
    """Raises Refusal."""
    if not set(crews) <= set(teams):
        raise Refusal(tr("One of those teams is not in this game."))
    names = [name for crew in crews.values() for name in crew]
    if len(names) > MOST_CHILDREN:
        raise Refusal(
            tr("That makes {children} children. A game takes at most {most}.", children=len(names), most=MOST_CHILDREN)
        )
    for name in names:
        if len(name) > LONGEST_NAME:
            start = name[:LONGEST_NAME]
            raise Refusal(
                tr("“{name}…” is too long. A name can have at most {most} characters.", name=start, most=LONGEST_NAME)
            )
        if not name.strip():
            raise Refusal(tr("One of the names is empty."))
    return {team: tuple(crews.get(team, ())) for team in teams}


def sifted(crews: Crews, listed: Iterable[Child]) -> tuple[list[Child], list[Child]]:
    """Those who have a place, each with that team, and the newcomers. One place stands for one child of that name."""
    places = [(name.casefold(), team) for team, crew in crews.items() for name in crew]
    known, new = [], []
    # Of two children with one name, the place goes to the one whom the list puts in that team.
    for child in sorted(listed, key=lambda child: (child.name.casefold(), child.team) not in places):
        namesakes = [place for place in places if place[0] == child.name.casefold()]
        if namesakes:
            place = max(namesakes, key=lambda place: place[1] == child.team)
            places.remove(place)
            known.append(evolve(child, team=place[1]))
        else:
            new.append(child)
    return known, new


def dealt(crews: Crews, newcomers: Sequence[Child], known: Sequence[Child] = ()) -> Crews:
    """A newcomer without a team joins the smallest, and of those the one whose ages it evens most. Raises Refusal.

    Ages are not kept, so `known` gives them for children who are in `crews` already.
    """
    usual = fmean([child.age for child in (*known, *newcomers) if child.age is not None] or [0])

    def older_by(child: Child) -> float:
        return 0 if child.age is None else child.age - usual

    hands = {team: list(crew) for team, crew in crews.items()}
    excess = {team: sum(older_by(child) for child in known if child.team == team) for team in crews}
    for child in sorted(newcomers, key=lambda child: (not child.team, -abs(older_by(child)), -older_by(child))):
        team = child.team or min(hands, key=lambda team: (len(hands[team]), excess[team] * older_by(child)))
        hands[team].append(child.name)
        excess[team] += older_by(child)
    return checked(hands, list(crews))
