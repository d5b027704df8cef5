"""How a part takes its place in the story of the war."""

from attrs import frozen

from spacequest.engine.hooks import ListHook


@frozen
class Deed:
    """One line of a chapter. Without a team it is the chapter's verdict, and is drawn larger."""

    text: str
    team: str = ""
    #: Drawn as a bar, to the scale of the chapter's largest.
    amount: int | None = None
    #: The team it was done to. An arrow from one team to the other is drawn in place of the text.
    against: str = ""
    #: Deeds with the same heading share a card.
    heading: str = ""


@frozen
class Award:
    """A claim on an award. Each team is given its most deserved."""

    team: str
    title: str
    reason: str
    #: From 0 to 100. No two teams get the same title, unless its merit is 100: that one the rules promise.
    merit: int


@frozen
class Chapter:
    title: str
    deeds: tuple[Deed, ...]
    #: For the closing talk, drawn from what happened.
    questions: tuple[str, ...] = ()
    awards: tuple[Award, ...] = ()


#: Asked of the final game. Secrets belong here: it is told only once the war is over, or to the overseer.
CHAPTERS: ListHook[Chapter] = ListHook()
