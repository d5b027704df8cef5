"""What happens when a team sits out or merges. A part that keeps something for a team reacts to these."""

from attrs import evolve

from spacequest.engine import Event, Game, RevealsOwn, event
from spacequest.engine.seats import Absent, team_seat
from spacequest.rules.cards.purse import Purse
from spacequest.rules.map.board import Board
from spacequest.stages.teams import Attendance


@event("teams.rested")
class Rested(Event):
    team: str
    #: False when it comes back.
    resting: bool

    def apply(self, game: Game) -> Game:
        before = game[Attendance]
        resting = before.resting | {self.team} if self.resting else before.resting - {self.team}
        game = game.put(Absent(self.resting), team_seat(self.team))
        return game.put(Attendance(resting, before.merged, before.changes + 1))


@event("teams.merged")
class Merged(RevealsOwn):
    team: str
    into: str

    def successor(self, team: str) -> str:
        return self.into if team == self.team else team

    def apply(self, game: Game) -> Game:
        before, ours, theirs = game[Attendance], game[Purse, self.team], game[Purse, self.into]
        merged = {gone: self.successor(now) for gone, now in before.merged.items()} | {self.team: self.into}
        lots = tuple(sorted(ours.lots + theirs.lots, key=lambda lot: lot.due))
        game = game.put(evolve(ours, lots=()), self.team).put(evolve(theirs, lots=lots), self.into)
        game = game.put(evolve(game[Board], owners=tuple(map(self.successor, game[Board].owners))))
        game = game.put(Absent(True), team_seat(self.team))
        return game.put(Attendance(before.resting - {self.team}, merged, before.changes + 1))
