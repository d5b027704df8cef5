"""One pass over a game's log: how the map changed, how fortunes moved, and every fight."""

from collections.abc import Iterable

from attrs import define, field, frozen

from spacequest.engine.events import evolve
from spacequest.engine.game import Game
from spacequest.engine.history import Entry
from spacequest.rules.board import Board, teams
from spacequest.rules.cards import Purse
from spacequest.rules.duel import Duel
from spacequest.rules.fairness import AttackNoted
from spacequest.rules.fights import Resolved, fight
from spacequest.rules.flow import StageBegan, Turn, TurnEnded, War
from spacequest.rules.news import Told
from spacequest.rules.scoring import standings
from spacequest.rules.trade import Station


@frozen
class Moment:
    """One frame of the time-lapse."""

    turn: int
    caption: str
    owners: tuple[str, ...]
    accelerator: bool
    station_open: bool
    #: From and to, if a fight made it.
    route: tuple[int, int] | None = None


@frozen
class Reckoning:
    """One column of the chart of fortunes."""

    label: str
    #: By team, stickers not yet placed included.
    scores: dict[str, int]


@frozen
class Conquest:
    turn: int
    planet: int
    winner: str
    loser: str


@define
class Chronicle:
    game: Game
    moments: list[Moment] = field(factory=list)
    reckonings: list[Reckoning] = field(factory=list)
    fights: list[Duel] = field(factory=list)
    #: Attacker and defender, in any kind of combat.
    attacks: list[tuple[str, str]] = field(factory=list)
    #: Planets that changed hands by any rule, corrections included.
    conquests: list[Conquest] = field(factory=list)
    #: Each stage that had the floor, and its place in the order they first did.
    stages: dict[str, int] = field(factory=dict)

    def add_moment(self, caption: str, route: tuple[int, int] | None = None) -> None:
        game = self.game
        board, is_open = game[Board], game[Station].doors != "shut"
        self.moments.append(Moment(game[Turn].number, caption, board.owners, board.accelerator, is_open, route))

    def add_reckoning(self, label: str) -> None:
        scores = {standing.team: standing.score for standing in standings(self.game)}
        self.reckonings.append(
            Reckoning(label, {team: scores[team] + self.game[Purse, team].total for team in teams(self.game)})
        )

    def add(self, entry: Entry) -> None:
        before, route, news = self.game[Board], None, []
        ended: int | None = None
        for happened in entry.events:
            self.game = happened.apply(self.game)
            match happened:
                case Resolved():
                    duel = fight(self.game)
                    self.fights.append(duel)
                    assert duel.attacker.planet is not None and duel.defender.planet is not None
                    route = duel.attacker.planet, duel.defender.planet
                case AttackNoted():
                    self.attacks.append((happened.by, happened.team))
                case Told(team=""):
                    news.append(happened.line)
                case StageBegan():
                    self.stages.setdefault(happened.stage, len(self.stages))
                case TurnEnded():
                    ended = happened.number
        after, turn = self.game[Board], self.game[Turn].number
        if after is not before:
            changes = enumerate(zip(after.owners, before.owners, strict=True))
            self.conquests += [Conquest(turn, planet, new, old) for planet, (new, old) in changes if new != old]
        if news or after is not before:
            self.add_moment(" ".join(news) or entry.label, route)
        if ended is not None:
            self.add_reckoning(str(ended or "Start"))


def chronicle(entries: Iterable[Entry]) -> Chronicle:
    """`entries` are those in force, set-up first."""
    first, *later = entries
    told = Chronicle(evolve(Game.empty(), first.events))
    told.add_moment("Every team starts with one cluster.")
    for entry in later:
        told.add(entry)
    over = told.game[War].outcome
    told.add_moment("The war is over." if over else "This is how things stand.")
    if not over or not told.reckonings:
        told.add_reckoning("Now")
    return told
