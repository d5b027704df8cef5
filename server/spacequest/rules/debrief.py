"""How a part takes its place in the story of the war."""

from attrs import frozen

from spacequest.engine.parts import Hook


@frozen
class Deed:
    text: str
    team: str = ""


@frozen
class Award:
    """A claim on an award. Each team is given its most deserved."""

    team: str
    title: str
    reason: str
    #: From 0 to 100.
    merit: int


@frozen
class Chapter:
    title: str
    deeds: tuple[Deed, ...]
    #: For the closing talk, drawn from what happened.
    questions: tuple[str, ...] = ()
    awards: tuple[Award, ...] = ()


#: Asked of the final game. Secrets belong here: it is told only once the war is over, or to the overseer.
CHAPTERS: Hook[tuple[Chapter, ...], None] = Hook()
