"""What the hall check asks of the laptop: its addresses, and whether it will stay awake."""

from attrs import frozen

from spacequest.engine import Refusal, tr
from spacequest.engine.seats import OVERSEER
from spacequest.services.devices.addresses import Adapter
from spacequest.services.devices.laptop import laptop, recheck
from spacequest.web.operations import Call, operation
from spacequest.web.server import HOST


@frozen
class Checkup:
    #: The one in the links comes first.
    adapters: tuple[Adapter, ...]
    #: False when the server was started for one address only.
    everywhere: bool
    awake: bool


@frozen
class Preference:
    #: An address to use from now on.
    ip: str = ""


@operation("check_laptop", OVERSEER, HOST)
async def check_laptop(call: Call, wish: Preference) -> Checkup:
    state, found = laptop(call.server), await recheck(call.server)
    if wish.ip:
        if wish.ip not in (adapter.ip for adapter in found):
            raise Refusal(tr("The laptop no longer has that address."))
        state.chosen = wish.ip
        found = await recheck(call.server)
    return Checkup(tuple(found), state.everywhere, state.awake)
