"""A job for every child in every turn."""

from collections.abc import Sequence

from attrs import frozen

from spacequest.engine import marked, tr

#: The same every turn, or the jobs would give a coming twist away.
POSTS = {
    marked("General"): marked("Hear everyone out, then give the team’s order."),
    marked("Dice roller"): marked("Go to the map when your team is called, and roll."),
    marked("Trader"): marked("Take builds to the Station, and bring back materials."),
    marked("Envoy"): marked("Talk to the other teams, and speak for yours."),
    marked("Spy"): marked("Stroll past the other tables and report what you hear. No touching."),
    marked("Map scout"): marked("Study the big map: whom can you reach, and who can reach you?"),
}
BUILDER = marked("Builder")
JOBS = POSTS | {BUILDER: marked("Make the next ship, robot or weapon.")}


@frozen
class Job:
    title: str
    child: str
    does: str


def jobs(crew: Sequence[str], turn: int) -> tuple[Job, ...]:
    """The posts are spaced along the crew and move one place a turn. A small crew doubles up, so someone builds."""
    size, first = len(crew), max(turn, 1) - 1
    holders = min(len(POSTS), max(1, size - 1))
    places = [(title, post % holders * size // holders) for post, title in enumerate(POSTS if crew else ())]
    taken = {place for _, place in places}
    places += [(BUILDER, place) for place in range(size) if place not in taken]
    return tuple(Job(tr(title), crew[(first + place) % size], tr(JOBS[title])) for title, place in places)
