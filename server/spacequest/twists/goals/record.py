"""What each team has done since the first bell. Only that counts towards a goal."""

from collections import Counter
from collections.abc import Container, Iterable

from attrs import evolve, field, frozen

from spacequest.engine import Decision, Event, Game, event, react_to
from spacequest.engine.asks import Cells, Slot, cells
from spacequest.engine.events import FREE_CHOICE
from spacequest.hall import corrections
from spacequest.rules.cards.planets import Added, Card, Spent
from spacequest.rules.cards.purse import Placed
from spacequest.settings import Strengths
from spacequest.stages.flow import Turn
from spacequest.twists.goals.settings import NAME


@frozen
class Gains:
    """Keyed by team."""

    #: Every sticker that it has earned and put on a card.
    placed: Cells = ()
    #: What the referee has added to its cards, or below zero taken off.
    corrected: Cells = ()

    @property
    def stickers(self) -> Cells:
        """Those that count. A correction can strike a sticker off, but never earns one."""
        if not self.corrected:
            return self.placed
        struck = tuple(cell for cell in self.corrected if cell[2] < 0)
        return tuple(cell for cell in _summed(self.placed + struck) if cell[2] > 0)


@frozen
class Unearned:
    """Keyed by planet and strength: the stickers there that came in a deal."""

    count: int = 0


def earned_strength(game: Game, planet: int, row: int) -> int:
    return game[Card, planet].strengths[row] - game[Unearned, (planet, row)].count


@frozen
class StartingStickers:
    """Keyed by team: where a solo player put the stickers given before the first bell."""

    stickers: Cells = ()


def raised(game: Game, team: str) -> Cells:
    """The stickers that can make a specialist."""
    return _summed(game[StartingStickers, team].stickers + game[Gains, team].stickers)


def _summed(stickers: Cells) -> Cells:
    counts: Counter[tuple[int, int]] = Counter()
    for planet, row, count in stickers:
        counts[planet, row] += count
    return cells(counts)


@frozen
class Capture:
    planet: int
    #: The highest strength on its card.
    strongest: int
    #: The fight would not have been won without the home world's power.
    helped: bool


@frozen
class Campaigning:
    """Keyed by team."""

    captures: tuple[Capture, ...] = ()
    invasions: int = 0
    scoutings: int = 0


@frozen
class SeenCard:
    """An enemy card, as it was when last seen."""

    planet: int
    strengths: Strengths
    turn: int


@frozen
class SeenCards:
    """Keyed by team. Newest first, one for each planet."""

    seen: tuple[SeenCard, ...] = ()


@event("goals.gained")
class Gained(Event):
    team: str
    stickers: Cells

    def apply(self, game: Game) -> Game:
        gains = game[Gains, self.team]
        return game.put(Gains(_summed(gains.placed + self.stickers), gains.corrected), self.team)


@event("goals.gains-corrected")
class GainsCorrected(Event):
    team: str
    stickers: Cells

    def apply(self, game: Game) -> Game:
        gains = game[Gains, self.team]
        return game.put(Gains(gains.placed, _summed(gains.corrected + self.stickers)), self.team)


@event("goals.unearned")
class UnearnedChanged(Event):
    #: Below zero for those that have left the card.
    stickers: Cells = field(metadata=FREE_CHOICE)

    def apply(self, game: Game) -> Game:
        for planet, row, count in self.stickers:
            if (before := game[Unearned, (planet, row)].count) or count > 0:
                game = game.put(Unearned(max(0, before + count)), (planet, row))
        return game


@event("goals.invaded")
class Invaded(Event):
    team: str

    def apply(self, game: Game) -> Game:
        done = game[Campaigning, self.team]
        return game.put(evolve(done, invasions=done.invasions + 1), self.team)


@event("goals.captured")
class Captured(Event):
    team: str
    capture: Capture

    def apply(self, game: Game) -> Game:
        done = game[Campaigning, self.team]
        return game.put(evolve(done, captures=(*done.captures, self.capture)), self.team)


@event("goals.card-seen")
class CardSeen(Event):
    team: str
    owner: str
    report: SeenCard

    def apply(self, game: Game) -> Game:
        others = (report for report in game[SeenCards, self.team].seen if report.planet != self.report.planet)
        return game.put(SeenCards((self.report, *others)), self.team)

    def reveals(self, team: str) -> bool:
        return team in ("", self.owner)


def least_missed(slots: Iterable[Slot], price: int, added: Cells, front: Container[int] = ()) -> Cells:
    """Stickers to pay with: away from the front, and not where the team has been building a specialist."""
    built_up = {(planet, row) for planet, row, _ in added}
    loose = []
    for slot in slots:
        loose += sorted(
            ((slot.id, row) in built_up, slot.id in front, -height, slot.id, row)
            for row, held in enumerate(slot.rows)
            for height in range(held)
        )[: slot.spare]
    return cells(Counter((planet, row) for *_, planet, row in sorted(loose)[:price]))


def _note_gains(decision: Decision, happened: Placed | Added | Spent) -> None:
    """Stickers that another rule hands back, such as a withdrawn gift, were not earned."""
    if not decision.game[Turn].number:
        return
    if isinstance(happened, Placed) or happened.source == NAME:
        decision.emit(Gained(happened.team, happened.stickers))
    elif happened.source == corrections.NAME:
        sign = 1 if isinstance(happened, Added) else -1
        decision.emit(
            GainsCorrected(happened.team, tuple((planet, row, sign * n) for planet, row, n in happened.stickers))
        )


def _note_unearned(decision: Decision, happened: Added | Spent) -> None:
    """A payment takes the unearned stickers first."""
    if isinstance(happened, Added):
        if happened.by_deal:
            decision.emit(UnearnedChanged(happened.stickers))
    else:
        decision.emit(UnearnedChanged(tuple((planet, row, -count) for planet, row, count in happened.stickers)))


ATTACHMENTS = (
    react_to(Placed, _note_gains),
    react_to(Added, _note_gains),
    react_to(Spent, _note_gains),
    react_to(Added, _note_unearned),
    react_to(Spent, _note_unearned),
)
