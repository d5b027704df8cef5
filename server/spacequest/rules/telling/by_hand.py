"""How a twist or module is run from paper, with no laptop."""

from attrs import field, frozen

from spacequest.engine.hooks import ListHook


@frozen
class Ballot:
    """A slip for a secret choice."""

    question: str
    #: Each is written beside a line to fill in.
    blanks: tuple[str, ...] = ()
    #: It lists the teams, for one to be ticked.
    picks_team: bool = False
    #: How many each team may need.
    copies: int = 1


@frozen
class PaperRules:
    """What the part's lines in the script leave unsaid. All but `for_leaders` is for the overseer alone."""

    part: str
    #: The sums and rulings that the laptop would otherwise make, with this game's numbers.
    rules: tuple[str, ...] = ()
    #: Props beyond the public kit list.
    kit: tuple[str, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    #: Placeholders whose values are known before the game. The script leaves the others blank.
    facts: dict[str, object] = field(factory=dict)
    #: How it stands now, secrets included.
    standing: tuple[str, ...] = ()
    #: Steps of its script that this game never plays.
    unplayed: tuple[str, ...] = ()
    #: For a module with no rules card: its lines in the leaders' manual, which are no secret.
    for_leaders: tuple[str, ...] = ()


#: Asked of a game at any point, a new one included.
BY_HAND: ListHook[PaperRules] = ListHook()
