"""Telling keepers, teams and the coordinator which of their moves were taken back or put back."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from attrs import Factory, define, frozen

from spacequest.engine import tr
from spacequest.engine.entries import Entry, noticeable, played_at
from spacequest.engine.history import History
from spacequest.engine.seats import COORDINATOR, OVERSEER, STATION, TEAM, team_seat
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Added, Spent
from spacequest.rules.cards.purse import Granted
from spacequest.rules.invasions.fights import Announced, Resolved, Rolled
from spacequest.rules.invasions.orders import Called
from spacequest.rules.map.board import PlanetTaken
from spacequest.rules.station.trade import BuildBought, HandedOver, MaterialsSold, material
from spacequest.rules.telling.news import Told
from spacequest.stages.flow import TurnBegan
from spacequest.stages.teams import team_name
from spacequest.web.room import Room, room_section
from spacequest.web.server import Server

#: A notice is kept for a device that is offline until this many bells have rung.
BELLS = 2


@frozen
class RevisionNotice:
    #: The undo, rewind, redo or fix.
    seq: int
    words: str
    #: It was put in, not taken back.
    stands: bool = False


@define
class _Notices:
    by_seat: dict[str, tuple[RevisionNotice, ...]] = Factory(dict)


def _fighters(history: History, seq: int) -> tuple[str, ...]:
    for earlier in range(played_at(history.entries, seq), 0, -1):
        for happened in history.entries[earlier].events:
            if isinstance(happened, Announced) and history.undone.get(earlier) in (None, history.undone.get(seq)):
                return happened.duel.attacker.team, happened.duel.defender.team
    return ()


def _concerned(history: History, seq: int) -> Iterator[tuple[str, str]]:
    """Each seat that saw an action happen to it, and words that hold only what that seat saw."""
    entry, game = history.entries[seq], history.game

    def to(keeper: str, teams: tuple[str, ...], words: str = entry.label) -> Iterator[tuple[str, str]]:
        return ((seat, words) for seat in (keeper, *map(team_seat, teams)))

    yield entry.seat, entry.label
    told = (happened.team for happened in entry.events if isinstance(happened, Told) and not entry.is_step)
    yield from ((team_seat(team), entry.label) for team in told if team)
    for happened in entry.events:
        match happened:
            case MaterialsSold(team=team):
                what = material(game, happened.material).name
                name = team_name(game, team)
                paid = tr("{team} paid {price} for: {material}", team=name, price=happened.price, material=what)
                yield from to(STATION, (team,), paid)
            case BuildBought(team=team) if not on_paper(game):
                yield from to(STATION, (team,), tr("{sale} for {pay}", sale=entry.label, pay=happened.pay))
            case HandedOver():
                yield from to(STATION, (happened.order.team,))
            case Announced() | Rolled() | Resolved():
                yield from to(COORDINATOR, _fighters(history, seq))
            case Called(team=team) | PlanetTaken(team=team):
                yield from to(COORDINATOR, (team,))
            case Added(team=team) | Granted(team=team) | Spent(team=team):
                if entry.seat == OVERSEER and not entry.is_step:
                    yield team_seat(team), entry.label


def _is_bell(entry: Entry) -> bool:
    return any(isinstance(happened, TurnBegan) for happened in entry.events)


def notices(history: History) -> dict[str, tuple[RevisionNotice, ...]]:
    """By seat, oldest first. Only the last word on each action is kept."""
    bells = (seq for seq in history.latest_actions() if _is_bell(history.entries[seq]))
    since = next(islice(bells, BELLS - 1, None), 0)
    latest: dict[int, tuple[int, bool]] = {}
    for revised in (seq for seq in history.revisions if seq > since):
        change = noticeable(history.entries, history.revisions[revised])
        latest |= dict.fromkeys(change.undone, (revised, False)) | dict.fromkeys(change.redone, (revised, True))
    in_order = sorted((*word, played_at(history.entries, seq), seq) for seq, word in latest.items())
    moved = {(place, history.entries[seq].label): (revised, stands, seq) for revised, stands, place, seq in in_order}
    by_seat = defaultdict(list)
    for revised, stands, seq in moved.values():
        for seat, words in dict(_concerned(history, seq)).items():
            by_seat[seat].append(RevisionNotice(revised, words, stands))
    return {seat: tuple(sorted(told, key=lambda notice: notice.seq)) for seat, told in by_seat.items()}


def on_open(room: Room, server: Server) -> None:
    kept = room.state(_Notices)

    def reread() -> None:
        kept.by_seat = notices(room.history)

    def watch(entries: list[Entry]) -> None:
        if any(entry.revised or (kept.by_seat and _is_bell(entry)) for entry in entries):
            reread()

    # A player alone takes back their own moves.
    if room.summary.mode != "solo":
        reread()
        room.watchers.append(watch)
        room.after_erasing.append(reread)


@room_section("revision_notices", TEAM, STATION, COORDINATOR, follows=lambda room: room.state(_Notices).by_seat)
def revision_notices(room: Room, seat: str) -> tuple[RevisionNotice, ...] | None:
    return room.state(_Notices).by_seat.get(seat)
