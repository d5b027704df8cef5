import re
from itertools import islice

import aiohttp
import pytest
from websockets.exceptions import InvalidStatus

from spacequest.bots.autoplay import autoplay
from spacequest.engine.answers import Answer
from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import CLOCK, kind_of
from spacequest.engine.views import prompts, seats
from spacequest.files import PAGES
from spacequest.scenario.load import bundled
from spacequest.serve import load_services
from spacequest.web.sockets import NOT_YOURS
from tests.promises.wires import wire
from tests.rooms import answer, new_room, skip_to
from tests.table import Table


@pytest.mark.parametrize("scenario", bundled())
def test_every_prompt_is_refused_from_every_seat_that_is_not_offered_it(scenario):
    table, dice, tried = Table(scenario), Dice("seats"), set()
    for _ in islice(autoplay(table.history, dice), 1500):
        game = table.game
        for owner in (CLOCK, *seats(game)):
            for key, prompt in prompts(game, owner).items():
                if (owner, key) not in tried:
                    tried.add((owner, key))
                    for other in (seat for seat in seats(game) if key not in prompts(game, seat)):
                        with pytest.raises(Refusal):
                            table.history.answer(
                                Answer("x", other, key, prompt.round, prompt.ask.sample(dice), other), 0
                            )
        assert table.game is game

    offered = {(kind_of(owner), key.partition(".")[0]) for owner, key in tried}
    assert not {part for kind, part in offered if kind == "map"}
    assert not {part for kind, part in offered if kind in ("team", "station")} & {"cue", "clock", "corrections"}


async def test_every_request_is_refused_from_every_seat_that_may_not_make_it(server, room):
    tokens = {seat: room.token(seat) for seat in seats(room.game)} | {"host": server.host_token}
    for seat, token in tokens.items():
        async with wire(server, token) as line:
            for name, operation in load_services().operations.items():
                if operation.callers and kind_of(seat) not in operation.callers:
                    await line.send(type="request", id=name, name=name)

                    assert (await line.until("done", "refused")).get("reason") == NOT_YOURS, (seat, name)


async def test_a_team_cannot_be_given_another_seats_link(server, room):
    async with wire(server, room.token("team:blue")) as line:
        for seat in seats(room.game):
            await line.send(type="request", id=seat, name="invite", args={"seat": seat})

            assert (await line.until("done", "refused"))["type"] == "refused"


@pytest.mark.parametrize("seat", ["team:blue", "station", "coordinator", "map"])
async def test_only_the_overseer_may_look_through_another_seat(server, room, seat):
    async with wire(server, room.token(seat), seat="team:green") as line:
        assert (await line.receive())["type"] == "dismissed"
    async with wire(server, room.token("overseer"), seat=seat) as line:
        assert (await line.receive())["sections"]["me"]["seat"] == seat


async def bad_tokens(server, room):
    other, revoked = await new_room(server), room.token("station")
    await room.note("revocations", {"station": 1})
    crossed = f"{room.id}.{other.token('overseer').partition('.')[2]}"
    return ["", "host", "host.guess", room.id, f"{room.id}.", "../host-token", "שלום", revoked, crossed]


async def test_a_missing_revoked_or_foreign_token_is_sent_nothing_but_its_dismissal(server, room):
    for token in await bad_tokens(server, room):
        async with wire(server, token) as line:
            assert (await line.receive())["type"] == "dismissed"


async def test_another_games_token_acts_only_in_its_own_game(server, room):
    other = await new_room(server)
    async with wire(server, other.token("overseer")) as line:
        await line.send(type="answer", id="a", prompt="cue.next", round=1, value=True)
        await line.until("done")

    assert (room.saved, other.saved) == (1, 2)


def guarded_routes():
    """Every route but the empty page to print from, and joining, which is how a device with no token asks for one."""
    return [route for route in load_services().routes if not route.path.startswith(("/join", "/paper/frame"))]


async def test_every_http_route_refuses_a_missing_revoked_or_foreign_token(server, room):
    assert guarded_routes()
    async with aiohttp.ClientSession(server.address) as http:
        for token in await bad_tokens(server, room):
            for route in guarded_routes():
                path = re.sub(r"{\w+(?::([a-z-]+)\|)?.*?}+", lambda found: found[1] or "0", route.path)
                async with http.request(route.method, path, headers={"Authorization": f"Bearer {token}"}) as response:
                    assert response.status == 401, (route.path, token)


async def test_a_foreign_origin_is_refused_on_the_socket_and_on_http(server, room):
    with pytest.raises(InvalidStatus, match="403"):
        async with wire(server, room.token("overseer"), origin="http://elsewhere.test"):
            pass
    headers = {"Origin": "http://elsewhere.test", "Authorization": f"Bearer {room.token('overseer')}"}
    async with aiohttp.ClientSession(server.address, headers=headers) as http:
        for route in load_services().routes:
            async with http.request(route.method, route.path) as response:
                assert response.status == 403


async def test_every_page_carries_a_strict_content_security_policy(server):
    async with aiohttp.ClientSession(server.address) as http:
        for page in PAGES.glob("*.html"):
            async with http.get(f"/{page.stem}") as response:
                policy = response.headers["Content-Security-Policy"]
                assert response.status == 200 and "default-src 'none'" in policy and "unsafe" not in policy
        for path in ("/twists.json", "/assets/../twists.json", "/assets/", "/assets/%2e%2e%2ftwists.json"):
            async with http.get(path) as response:
                assert response.status == 404


async def test_changing_a_secret_order_sends_other_players_not_even_an_empty_frame(server, room):
    await skip_to(room, "invasions")
    await answer(room, "team:blue", "invasions.order", "peace")
    for seat in ("team:green", "map", "station", "coordinator"):
        async with wire(server, room.token(seat)) as line:
            await line.drain()

            for order in ("4>5", "peace"):
                await answer(room, "team:blue", "invasions.order", order)

            assert await line.drain() == []
