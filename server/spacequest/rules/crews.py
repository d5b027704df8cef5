"""Dealing children into teams, and sharing the jobs round. Names are no part of a game's state or its log."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen

from spacequest.engine.refusal import Refusal
from spacequest.rules.roster import Child
from spacequest.rules.scenario import LONGEST_NAME

MOST_CHILDREN = 300
#: The same every turn, or the jobs would give a coming twist away.
JOBS = ("General", "Dice roller", "Trader", "Envoy")

#: The children of each team, by its id.
Crews = dict[str, tuple[str, ...]]


@frozen
class Job:
    title: str
    child: str


def checked(crews: Mapping[str, Sequence[str]], teams: Sequence[str]) -> Crews:
    """Raises Refusal."""
    if not set(crews) <= set(teams):
        raise Refusal("One of those teams is not in this game.")
    names = [name for crew in crews.values() for name in crew]
    if len(names) > MOST_CHILDREN:
        raise Refusal(f"That makes {len(names)} children. A game takes at most {MOST_CHILDREN}.")
    for name in names:
        if len(name) > LONGEST_NAME:
            raise Refusal(f"“{name[:LONGEST_NAME]}…” is too long. A name can have at most {LONGEST_NAME} characters.")
        if not name.strip():
            raise Refusal("One of the names is empty.")
    return {team: tuple(crews.get(team, ())) for team in teams}


def dealt(crews: Crews, newcomers: Iterable[Child]) -> Crews:
    """Each newcomer without a team joins the smallest, which also parts neighbours on the list. Raises Refusal."""
    hands = {team: list(crew) for team, crew in crews.items()}
    for child in sorted(newcomers, key=lambda child: not child.team):
        hands[child.team or min(hands, key=lambda team: len(hands[team]))].append(child.name)
    return checked(hands, list(crews))


def jobs(crew: Sequence[str], turn: int) -> tuple[Job, ...]:
    """The jobs start evenly spaced along the crew and move one place a turn, so they reach everyone soonest."""
    if not crew:
        return ()
    spaced = (max(turn, 1) - 1 + place * len(crew) // len(JOBS) for place in range(len(JOBS)))
    return tuple(Job(title, crew[place % len(crew)]) for title, place in zip(JOBS, spaced, strict=True))
