"""Seeded fuzzing of frames, answers and save files."""

import shutil
import tracemalloc
from contextlib import closing, suppress
from itertools import islice

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from spacequest.bots.autoplay import autoplay, play_out
from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import kind_of
from spacequest.engine.views import prompts, seats
from spacequest.scenario.load import bundled
from spacequest.serve import load_services
from spacequest.store.library import Library
from spacequest.store.save import SaveFile
from spacequest.web.commands import FAULT
from spacequest.web.messages import LARGEST_FRAME, read
from tests.promises.invariants import check_state
from tests.promises.wires import wire
from tests.table import Table, scenario_with

QUICK_AND_LONG = pytest.mark.parametrize("effort", [1, pytest.param(40, marks=pytest.mark.long)])
ODD = (None, True, False, -1, 0, 1, 3.9, float("nan"), 2**63, "", "0", "x" * 999, b"", [], {}, msgpack.ExtType(1, b""))
FIELDS = st.sampled_from(["type", "id", "token", "seat", "device", "prompt", "round", "value", "name", "args", "sent"])
ANYTHING = st.recursive(
    st.sampled_from([*ODD, "hello", "answer", "request", "ping"]) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=6),
)


def spoil(value, dice):
    """The same value with one piece of it replaced."""
    if isinstance(value, dict) and value and dice.chance(0.8):
        key = dice.pick(list(value))
        return value | {key: spoil(value[key], dice)}
    if isinstance(value, list | tuple) and value and dice.chance(0.8):
        at = dice.roll(len(value)) - 1
        return [*value[:at], spoil(value[at], dice), *value[at + 1 :]]
    return dice.pick(ODD)


@QUICK_AND_LONG
def test_any_frame_is_either_read_or_refused(effort):
    @settings(max_examples=300 * effort, derandomize=True, deadline=None, database=None)
    @given(st.binary(max_size=40) | ANYTHING.map(msgpack.packb))
    def check(frame):
        with suppress(Refusal):
            assert read(frame).type in ("hello", "answer", "request", "ping")

    check()


@pytest.mark.parametrize(
    "frame",
    [
        b"\xdd\xff\xff\xff\xff",
        b"\xdb\xff\xff\xff\xff",
        b"\xdf\x7f\xff\xff\xff",
        b"\x91" * LARGEST_FRAME,
        b"\xdc\x40\x00" * 20_000,
    ],
    ids=["huge list", "huge text", "huge map", "deep", "deep and wide"],
)
def test_a_small_frame_that_claims_to_be_huge_is_refused_in_little_memory(frame):
    tracemalloc.start()
    with pytest.raises(Refusal):
        read(frame)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert peak < 5_000_000


async def test_a_frame_over_the_limit_closes_that_connection_alone(server, room):
    async with wire(server, room.token("team:blue")) as line, wire(server, room.token("map")) as bystander:
        await line.socket.send(b"\0" * LARGEST_FRAME)
        assert (await line.until("refused"))["reason"]

        await line.socket.send(b"\0" * (LARGEST_FRAME + 1))

        with pytest.raises(ConnectionClosed):
            await line.until("never")
        assert await bystander.drain()


@QUICK_AND_LONG
@pytest.mark.parametrize("scenario", bundled())
def test_a_spoilt_answer_to_any_prompt_is_refused_or_is_a_legal_move(scenario, effort):
    table, dice, tried = Table(scenario), Dice("spoil"), set()
    for _ in islice(autoplay(table.history, dice), 1500):
        for seat in seats(table.game):
            for key, prompt in prompts(table.game, seat).items():
                if (kind_of(seat), key) not in tried:
                    tried.add((kind_of(seat), key))
                    for _ in range(10 * effort):
                        with suppress(Refusal):
                            checked = prompt.ask.check(spoil(prompt.ask.sample(dice), dice))
                            assert prompt.ask.check(msgpack.unpackb(msgpack.packb(checked))) == checked
    check_state(table.game)


@QUICK_AND_LONG
async def test_a_request_with_nonsense_in_it_is_never_a_fault(server, room, effort):
    dice = Dice("requests")
    for attempt in range(2 * effort):
        for name, operation in load_services().operations.items():
            names = [field.name for field in operation.takes.__attrs_attrs__]
            token = (
                server.host_token
                if "host" in operation.callers
                else room.token((*operation.callers, "overseer")[0].replace("team", "team:blue"))
            )
            async with wire(server, token) as line:
                await line.send(
                    type="request", id=f"{name}{attempt}", name=name, args={n: dice.pick(ODD) for n in names}
                )

                assert (await line.until("done", "refused", "dismissed")).get("reason") != FAULT, name


@QUICK_AND_LONG
def test_a_spoilt_save_opens_whole_or_is_refused_untouched(tmp_path, effort):
    history, library, dice = play_out(scenario_with(), "1"), Library(tmp_path), Dice("saves")
    good = library.path(library.create(history, "hall", {})).read_bytes()
    refused = 0
    for attempt in range(20 * effort):
        at = dice.between(0, 120 if attempt % 4 == 0 else len(good) - 1)
        spoilt = dice.pick(
            [
                good[:at],
                good[:at] + bytes([good[at] ^ 1 << dice.between(0, 7)]) + good[at + 1 :],
                good[:at] + bytes(4096) + good[at + 4096 :],
            ]
        )
        path = tmp_path / str(attempt) / "game.spacequest"
        path.parent.mkdir()
        path.write_bytes(spoilt)
        try:
            with closing(SaveFile(path, read_only=True)) as save:
                assert save.history().game == history.game
        except Refusal as refusal:
            refused += "game.spacequest" in str(refusal)
        assert path.read_bytes() == spoilt
        shutil.rmtree(path.parent)
    assert refused >= 10 * effort
