"""Which teams have a device, and whether the Station has. The server keeps it right, and it stays out of undo."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from attrs import frozen

from spacequest.engine import Decision, Event, Game, Part, Prompt, event, public, tr
from spacequest.engine.asks import Choice, Option
from spacequest.engine.seats import CLOCK, OVERSEER, STATION, team_seat
from spacequest.settings import Rules, Scenario
from spacequest.stages.flow import CurrentStep, stage_named
from spacequest.stages.teams import Teams, team_name, teams

IN_USE, PUT_AWAY, NONE_YET = "devices.in-use", "devices.put-away", "devices.none-yet"

#: "none-yet" ends when a device takes the seat. "put-away" is the overseer's word, which a mere reconnect leaves alone.
DeviceState = Literal["in-use", "none-yet", "put-away"]


@frozen
class SeatDevice:
    """Keyed by seat."""

    state: DeviceState = "in-use"


@event("devices.set")
class DevicesSet(Event):
    seats: tuple[str, ...]
    state: DeviceState

    def apply(self, game: Game) -> Game:
        for seat in self.seats:
            game = game.put(SeatDevice(self.state), seat)
        return game


def has_device(game: Game, team: str) -> bool:
    return game[SeatDevice, team_seat(team)].state == "in-use"


def station_has_device(game: Game) -> bool:
    return game[SeatDevice, STATION].state == "in-use"


def device_seats(game: Game) -> dict[str, str]:
    """The seats that can be played without a device, and their names."""
    return {**{team_seat(team): team_name(game, team) for team in game[Teams].by_id}, STATION: tr("Station")}


def none_yet(game: Game) -> DevicesSet:
    """How a game in a hall begins."""
    return DevicesSet(tuple(device_seats(game)), "none-yet")


def as_set_up(game: Game) -> DevicesSet:
    """How a rehearsal begins: the teams that the hall has no device for have none."""
    return DevicesSet(tuple(map(team_seat, teams(game)[game[Scenario].team_devices :])), "put-away")


@public("no_device")
def no_device(game: Game) -> tuple[str, ...] | None:
    return tuple(seat for seat in device_seats(game) if game[SeatDevice, seat].state != "in-use") or None


def _awaited_have_devices(game: Game) -> bool:
    return all(has_device(game, team) for team in stage_named(game[CurrentStep].stage).waiting(game))


def _set(state: DeviceState, decision: Decision, seat: str) -> None:
    decision.emit(DevicesSet((seat,), state))


class Devices(Part):
    name = "devices"
    serves = (OVERSEER, CLOCK)
    sections = (no_device,)
    conditions = {
        "some-tablets": lambda game: any(has_device(game, team) for team in teams(game)),
        "all-tablets": lambda game: all(has_device(game, team) for team in teams(game)),
        "awaited-tablets": _awaited_have_devices,
        "cards-at-console": lambda game: (
            game[Rules].cards == "screen" and not all(has_device(game, t) for t in teams(game))
        ),
        "station-tablet": station_has_device,
    }

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        which = Choice(tuple(Option(*named) for named in device_seats(game).items()), instant=True)
        if seat == CLOCK:
            yield Prompt(NONE_YET, 0, "", which, partial(_set, "none-yet"), place="custom", outside_undo=True)
            return
        yield Prompt(IN_USE, 0, tr("Has a tablet"), which, partial(_set, "in-use"), place="custom", outside_undo=True)
        yield Prompt(
            PUT_AWAY, 0, tr("Has no tablet"), which, partial(_set, "put-away"), place="custom", outside_undo=True
        )
