"""One pass over a game's log: how the map changed, how fortunes moved, and every fight."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from attrs import define, field, frozen

from spacequest.engine import Game, tr
from spacequest.engine.entries import Entry
from spacequest.engine.events import apply_all
from spacequest.engine.memo import empty_game
from spacequest.hall.corrections import Explained
from spacequest.hall.fairness import AttackNoted
from spacequest.rules.attendance import Merged
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Added, Spent
from spacequest.rules.cards.purse import Purse
from spacequest.rules.invasions.duel import Duel
from spacequest.rules.invasions.fights import Resolved, fight
from spacequest.rules.map.board import Board, Ceded, PlanetTaken, holdings
from spacequest.rules.scoring import standings
from spacequest.rules.station.counter import is_open
from spacequest.rules.telling.news import Told
from spacequest.stages.flow import RunningOrder, StageBegan, Turn, TurnBegan, TurnEnded, War
from spacequest.stages.teams import empires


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
class ScoresAt:
    """One column of the chart of fortunes."""

    label: str
    #: By team, stickers not yet placed included. On paper cards, the planets held.
    scores: dict[str, int]


@frozen
class Conquest:
    turn: int
    planet: int
    winner: str
    loser: str


def _corrected(entry: Entry) -> int | None:
    """The planet, if this entry is a correction."""
    return next((happened.planet for happened in entry.events if isinstance(happened, Explained)), None)


def _taken_back(first_owners: tuple[str, ...], entries: list[Entry]) -> set[str]:
    """The commands of corrections that later ones cancelled. Even with a bell between them, they leave no mark."""
    owners, cancelled = list(first_owners), set[str]()
    # By planet: the corrections that stand, and what they add up to, by owner and by strength.
    standing = defaultdict[int, list[str]](list)
    net = defaultdict[int, Counter[str | int]](Counter)
    for entry in entries:
        planet = _corrected(entry)
        for happened in entry.events:
            if isinstance(happened, PlanetTaken):
                if planet is None:
                    standing[happened.planet], net[happened.planet] = [], Counter()
                else:
                    net[planet].update({happened.team: 1, owners[planet]: -1})
                owners[happened.planet] = happened.team
            elif planet is not None and isinstance(happened, Added | Spent):
                sign = 1 if isinstance(happened, Added) else -1
                net[planet].update({row: sign * count for _, row, count in happened.stickers})
        if planet is not None:
            standing[planet].append(entry.command)
            if not any(net[planet].values()):
                cancelled.update(standing.pop(planet))
    return cancelled


@define
class Chronicle:
    game: Game
    moments: list[Moment] = field(factory=list)
    reckonings: list[ScoresAt] = field(factory=list)
    fights: list[Duel] = field(factory=list)
    #: Attacker and defender, in any kind of combat.
    attacks: list[tuple[str, str]] = field(factory=list)
    #: Planets that changed hands by any rule. A correction or a deal is no conquest.
    conquests: list[Conquest] = field(factory=list)
    #: Each stage that has played, and its place in the order they first did.
    stages: dict[str, int] = field(factory=dict)
    #: Each turn's minutes as planned when its bell rang, and the game time at which each that is over ended.
    planned: list[float] = field(factory=list)
    ended_at: dict[int, int] = field(factory=dict)

    def add_moment(self, caption: str, route: tuple[int, int] | None = None) -> None:
        game = self.game
        board = game[Board]
        self.moments.append(Moment(game[Turn].number, caption, board.owners, board.accelerator, is_open(game), route))

    def add_reckoning(self, label: str) -> None:
        if on_paper(self.game):
            held = {team: len(holdings(self.game, team)) for team in empires(self.game)}
            self.reckonings.append(ScoresAt(label, held))
            return
        scores = {standing.team: standing.score for standing in standings(self.game)}
        self.reckonings.append(
            ScoresAt(label, {team: scores[team] + self.game[Purse, team].total for team in empires(self.game)})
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
                    self.ended_at[ended] = entry.at
                case TurnBegan():
                    self.planned.append(self.game[RunningOrder].turns[happened.number - 1].minutes)
        if _corrected(entry) is not None:
            return
        after, turn = self.game[Board], self.game[Turn].number
        if after is not before and not any(isinstance(happened, Merged) for happened in entry.events):
            changes = enumerate(zip(after.owners, before.owners, strict=True))
            ceded = self.game[Ceded].planets
            self.conquests += [
                Conquest(turn, at, new, old) for at, (new, old) in changes if new != old and at not in ceded
            ]
        if news or after is not before:
            self.add_moment(" ".join(news) or entry.label, route)
        if ended is not None:
            self.add_reckoning(str(ended) if ended else tr("Start", meaning="of the game, on a chart"))


def chronicle(entries: Iterable[Entry]) -> Chronicle:
    """`entries` are those in force, set-up first."""
    first, *later = entries
    told = Chronicle(apply_all(empty_game(), first.events))
    told.add_moment(tr("Every team starts with one cluster."))
    cancelled = _taken_back(told.game[Board].owners, later)
    for entry in later:
        if entry.command not in cancelled:
            told.add(entry)
    over = told.game[War].outcome
    told.add_moment(tr("The war is over.") if over else tr("This is how things stand."))
    if not over or not told.reckonings:
        told.add_reckoning(tr("Now"))
    return told
