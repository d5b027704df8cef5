"""One projected screen is the speaker, and staff are told whether the room can hear it."""

from attrs import define, field, frozen

from spacequest.engine.seats import COORDINATOR, MAP, OVERSEER
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.room import Room, room_section


@define
class Speakers:
    #: The devices whose browsers allow sound, in order of preference.
    audible: list[str] = field(factory=list)
    test_rings: int = 0


@frozen
class Speaker:
    #: False while every projected screen still needs the tap that browsers want before they play sound.
    audible: bool
    device: str
    test_rings: int


@frozen
class SoundReport:
    audible: bool
    #: Someone at this screen asked for the sound to come from it.
    take_over: bool = False


@room_section("speaker", MAP, OVERSEER, COORDINATOR)
def speaker(room: Room, seat: str) -> Speaker | None:
    """None while no projected screen is connected."""
    feed, known = room.audience.feeds.get(MAP), room.state(Speakers)
    if not feed:
        return None
    connected = {screen.device for screen in feed.screens}
    device = next((device for device in known.audible if device in connected), None)
    return Speaker(device is not None, device or "", known.test_rings)


@operation("report_sound", MAP)
async def report_sound(call: Call, report: SoundReport) -> None:
    known, device = call.room.state(Speakers), call.screen.device
    connected = {screen.device for screen in call.room.audience}
    stays = report.audible and not report.take_over
    known.audible = [other for other in known.audible if other in connected and (stays or other != device)]
    if report.audible and device not in known.audible:
        known.audible.insert(0 if report.take_over else len(known.audible), device)
    call.room.refresh()


@operation("test_bell", OVERSEER, COORDINATOR)
async def ring_test_bell(call: Call, _: Nothing) -> None:
    call.room.state(Speakers).test_rings += 1
    call.room.refresh()
