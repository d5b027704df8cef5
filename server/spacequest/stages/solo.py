"""What a module that is played alone tells the server."""

from attrs import frozen

from spacequest.engine import Hook
from spacequest.settings import Scenario


@frozen
class CareerSummary:
    """For the list of saved games."""

    player: str
    progress: str
    #: Nothing is left to carry on with.
    over: bool = False


#: The scenario of the game that follows this one, once this one is over.
NEXT_GAME: Hook[Scenario | None, None] = Hook()
CAREER_SUMMARY: Hook[CareerSummary | None, None] = Hook()
