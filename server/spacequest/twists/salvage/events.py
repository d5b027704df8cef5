"""What happens in the hunt. Each event records its outcome: a launch holds the whole sector, and a move its beats."""

from typing import Any

from attrs import evolve

from spacequest.engine import Event, Game, RevealsAll, RevealsChance, event
from spacequest.twists.salvage import monsters
from spacequest.twists.salvage.encounters import Gift
from spacequest.twists.salvage.flight import Beat, Flight, after
from spacequest.twists.salvage.galaxy import Galaxy
from spacequest.twists.salvage.hangar import Boost, Ware
from spacequest.twists.salvage.monsters import Swarm
from spacequest.twists.salvage.state import (
    Donated,
    Explored,
    Haul,
    Hunt,
    Meeting,
    Paid,
    Phase,
    Pilot,
    Recruit,
    Recruits,
    Trip,
)


def _trip(game: Game, seat: str, **changes: Any) -> Game:
    trip = game[Trip, seat]
    return game.put(evolve(trip, count=trip.count + 1, **changes), seat)


@event("salvage.charted")
class Charted(Event):
    galaxy: Galaxy

    def apply(self, game: Game) -> Game:
        return game.put(self.galaxy)


@event("salvage.opened")
class Opened(RevealsChance):
    minutes: float

    def apply(self, game: Game) -> Game:
        return game.put(Hunt("open", self.minutes))


@event("salvage.closed")
class Closed(Event):
    phase: Phase = "closed"

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Hunt], phase=self.phase))


@event("salvage.stickers-paid")
class StickersPaid(Event):
    team: str
    total: int

    def apply(self, game: Game) -> Game:
        return game.put(Paid(self.total), self.team)


@event("salvage.enlisted")
class Enlisted(RevealsAll):
    recruit: Recruit

    def apply(self, game: Game) -> Game:
        return game.put(Recruits((*game[Recruits].recruits, self.recruit))).put(Pilot(self.recruit), self.recruit.seat)


@event("salvage.launched")
class Launched(RevealsAll):
    seat: str
    site: int
    flight: Flight | None = None
    swarm: Swarm | None = None
    meeting: Meeting | None = None

    def apply(self, game: Game) -> Game:
        pilot = game[Pilot, self.seat]
        # A boost waits for a sector that is flown.
        boost = Boost() if self.flight else pilot.boost
        game = game.put(evolve(pilot, visited=(*pilot.visited, self.site), away=True, boost=boost), self.seat)
        return _trip(game, self.seat, site=self.site, flight=self.flight, swarm=self.swarm, meeting=self.meeting)


@event("salvage.manoeuvred")
class Manoeuvred(Event):
    seat: str
    beats: tuple[Beat, ...]

    def apply(self, game: Game) -> Game:
        flight = game[Trip, self.seat].flight
        assert flight
        return _trip(game, self.seat, flight=after(flight, self.beats), before=flight, beats=self.beats)


@event("salvage.monster-die-rolled")
class MonsterDieRolled(Event):
    seat: str
    face: int
    aiming: bool

    def apply(self, game: Game) -> Game:
        swarm = game[Trip, self.seat].swarm
        assert swarm
        return _trip(game, self.seat, swarm=monsters.rolled(swarm, self.face, self.aiming))


@event("salvage.monster-struck")
class MonsterStruck(Event):
    seat: str
    square: int

    def apply(self, game: Game) -> Game:
        swarm = game[Trip, self.seat].swarm
        assert swarm
        return _trip(game, self.seat, swarm=monsters.struck(swarm, self.square))


@event("salvage.greeted")
class Greeted(Event):
    seat: str
    gift: Gift

    def apply(self, game: Game) -> Game:
        pilot, meeting = game[Pilot, self.seat], game[Trip, self.seat].meeting
        assert meeting
        game = game.put(evolve(pilot, boost=pilot.boost + self.gift.boost), self.seat)
        return _trip(game, self.seat, meeting=evolve(meeting, gift=self.gift))


@event("salvage.returned")
class Returned(RevealsAll):
    seat: str
    haul: Haul

    def apply(self, game: Game) -> Game:
        pilot, flight, haul, progress = game[Pilot, self.seat], game[Trip, self.seat].flight, self.haul, game[Explored]
        assert pilot.who
        progress = Explored(
            (*progress.counted, haul.counted),
            (*progress.completed, haul.counted) if haul.completed else progress.completed,
            (*progress.finds, *((name, pilot.who) for name in haul.piece_names)),
        )
        pilot = evolve(pilot, credits=pilot.credits + haul.credits, away=False)
        if flight:
            won = flight.ending == "won"
            pilot = evolve(
                pilot,
                wins=pilot.wins + won,
                ships_lost=pilot.ships_lost + (not won),
                blasted=pilot.blasted + flight.blasted,
                stars=pilot.stars + len(haul.stars),
                met="".join(sorted({*pilot.met, *flight.sector.board})),
            )
        return _trip(game.put(progress).put(pilot, self.seat), self.seat, haul=haul)


@event("salvage.docked")
class Docked(Event):
    seat: str

    def apply(self, game: Game) -> Game:
        return game.put(Trip(game[Trip, self.seat].count + 1), self.seat)


@event("salvage.bought")
class Bought(RevealsAll):
    seat: str
    ware: Ware
    price: int

    def apply(self, game: Game) -> Game:
        pilot = game[Pilot, self.seat]
        return game.put(evolve(pilot, credits=pilot.credits - self.price, bought=(*pilot.bought, self.ware)), self.seat)


@event("salvage.sticker-bought")
class StickerBought(RevealsAll):
    seat: str
    team: str
    price: int

    def apply(self, game: Game) -> Game:
        pilot = game[Pilot, self.seat]
        game = game.put(evolve(pilot, credits=pilot.credits - self.price, stickers=pilot.stickers + 1), self.seat)
        return game.put(Donated(game[Donated, self.team].stickers + 1), self.team)
