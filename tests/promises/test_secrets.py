"""Two games that differ only in a secret send the same bytes to every seat that may not know it, until it is shown.

Nothing here names a twist's prompts or events. Every answer by a team and every throw of the dice is taken for a
secret, and only an event that says it `reveals` one ends the comparison, so a new module is covered as it stands.
"""

import json
import re
from collections import defaultdict
from functools import cache
from secrets import token_hex
from types import SimpleNamespace

import aiohttp
import msgpack
import pytest
from attrs import frozen

from spacequest.bots.autoplay import play_out
from spacequest.engine import tr
from spacequest.engine.answers import Answer, decide, offered
from spacequest.engine.codec import plain
from spacequest.engine.decision import Decision
from spacequest.engine.dice import Dice
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.language import spoken
from spacequest.engine.parts import PARTS
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import MAP, OVERSEER, STATION, kind_of
from spacequest.engine.views import prompts, seats, view
from spacequest.files import PAGES
from spacequest.reports.paper import SHEETS, print_sheet
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Added
from spacequest.rules.cards.readings import READ
from spacequest.rules.map.board import holdings
from spacequest.rules.setup import new_game
from spacequest.rules.table import every_card
from spacequest.scenario.load import bundled
from spacequest.serve import load_services
from spacequest.stages.cues import waiting
from spacequest.stages.flow import Turn
from spacequest.stages.teams import Teams
from spacequest.store import library
from spacequest.web.room import RoomSection
from tests.languages import in_language
from tests.promises.wires import eventually, wire
from tests.table import scenario_with

SERVICES = load_services()
TWISTS = [name for name, part in PARTS.items() if part.kind == "twist"]
HALL_SCENARIOS = [name for name in bundled() if not scenario_with(name).solo]


def packed(game, seat):
    return {name: msgpack.packb(plain(section)) for name, section in view(game, seat).items()}


def assert_same_bytes(one, other, watching, secret):
    for seat in watching:
        if view(one, seat) != view(other, seat):
            assert packed(one, seat) == packed(other, seat), f"{seat} can tell {secret}"


def repeat(history, entry, value=None):
    prompt = prompts(history.game, entry.seat).get(entry.prompt)
    value = entry.value if value is None else value
    answer = Answer(entry.command, entry.seat, entry.prompt, prompt.round if prompt else 0, value, entry.by)
    return history.answer(answer, entry.at)


def refusal_of(history, entry, value):
    """What the sender would be told, or "" if the answer would be taken. The game is left as it is."""
    try:
        prompt = offered(history.game, entry.seat, entry.prompt)
        decide(Decision(history.game, entry.at, history.dice(entry.dice_key), entry.seat), prompt, value)
    except Refusal as refusal:
        return str(refusal)
    return ""


def answer_for_both(one, other, entry, outsiders, secret):
    """The answer that was given or, if the secret has changed what its sender may do, another, if there is one."""
    refusals = [refusal_of(history, entry, entry.value) for history in (one, other)]
    # A keeper has to be told that a team cannot pay.
    if entry.seat in outsiders and not entry.prompt.startswith("station.sell/"):
        assert refusals[0] == refusals[1], f"{entry.seat} can tell {secret} from a refusal of {entry.prompt}"
    if not any(refusals):
        return entry.value
    prompt, dice = prompts(one.game, entry.seat).get(entry.prompt), Dice(entry.command)
    others = (prompt.ask.sample(dice) for _ in range(8 if prompt else 0))
    return next((v for v in others if not refusal_of(one, entry, v) and not refusal_of(other, entry, v)), None)


@frozen
class Pair:
    """Two games, as they stood when last compared."""

    logs: tuple
    outsiders: list
    secret: str
    comparisons: int


def follow(one, other, entries, outsiders, is_shown, secret):
    """Give both games the same commands, comparing before each, until the secret is shown."""
    pair = None
    for count, entry in enumerate(entries, 1):
        watching = outsiders(one.game)
        assert_same_bytes(one.game, other.game, watching, secret)
        pair = Pair(((one, len(one.entries)), (other, len(other.entries))), watching, secret, count)
        value = answer_for_both(one, other, entry, watching, secret)
        if value is not None and any(
            map(is_shown, repeat(one, entry, value).events + repeat(other, entry, value).events)
        ):
            break
    return pair


def outside(team, *also):
    return lambda game: [s.id for s in seats(game).values() if s.id not in (OVERSEER, *also) and s.team != team]


def no_team(game):
    return [seat.id for seat in seats(game).values() if seat.id != OVERSEER and not seat.team]


@cache
def _played(name, seed, language):
    return play_out(scenario_with(name), seed)


def played(name, seed):
    return _played(name, seed, spoken())


def fork(history, seq):
    return History(history.seed, history.entries[:seq]), History(history.seed, history.entries[:seq])


def vary_answer(history, seq, dice, horizon):
    entry = history.entries[seq]
    one, other = fork(history, seq)
    team = seats(one.game)[entry.seat].team if entry.seat != STATION else entry.prompt.split("/")[1]
    ask = prompts(one.game, entry.seat)[entry.prompt].ask
    others = (ask.sample(dice) for _ in range(8))
    value = next((v for v in others if ask.check(v) != entry.value and not refusal_of(other, entry, v)), None)
    events = repeat(one, entry).events + repeat(other, entry, value).events
    # Who is ready is public, so two answers of which only one is complete differ in more than a secret.
    equally_ready = waiting.of(one.game, MAP) == waiting.of(other.game, MAP)
    if value is None or not equally_ready or any(event.reveals(team) for event in events):
        return None
    outsiders = outside(team, *([STATION] if entry.prompt.startswith("station.") else []))
    later = history.entries[seq + 1 : seq + horizon]
    return follow(one, other, later, outsiders, lambda event: event.reveals(team), f"the answer to {entry.prompt}")


def vary_dice(history, seq, horizon):
    entry = history.entries[seq]
    one, other = fork(history, seq)
    other.seed = "other dice"
    ours, theirs = repeat(one, entry).events, repeat(other, entry).events
    other.seed = history.seed
    owner = seats(one.game)[entry.seat].team if entry.seat in seats(one.game) else ""
    if ours == theirs or any(event.reveals("") or event.reveals(owner) for event in ours + theirs):
        return None
    later = history.entries[seq + 1 : seq + horizon]
    # Dice may deal every team something of its own, so only the seats with no team are outsiders.
    return follow(one, other, later, no_team, lambda event: event.reveals(""), f"the dice behind {ours[0].tag}")


def vary_card(history, seq, dice, horizon):
    one, other = fork(history, seq)
    team = dice.pick(list(one.game[Teams].by_id))
    extra = Added(team, ((dice.pick(holdings(one.game, team)), dice.roll(4) - 1, 3),), "corrections")
    one, other = (
        History(history.seed, [*one.entries, Entry("secret", 0, events, outside_undo=True)])
        for events in ((), (extra,))
    )
    later = history.entries[seq : seq + horizon]
    return follow(one, other, later, outside(team), lambda event: event.reveals(team), f"a card of {team}")


def vary_reading(history, seq, horizon):
    """Its first number is one higher, and its last two higher."""
    entry = history.entries[seq]
    one, other = fork(history, seq)
    (first, *_, last), value = entry.value, dict(entry.value)
    if isinstance(value[first], int):
        value[first] += 1
    value[last] += 2
    events = repeat(one, entry).events + repeat(other, entry, value).events
    if not any(event.tag in ("fidler.sized-up", "scoring.tallied") for event in events):
        # The others are read for the very step that shows them.
        return None
    later = history.entries[seq + 1 : seq + horizon]
    return follow(one, other, later, outside(None), lambda event: event.reveals(""), f"the reading {events[1].tag}")


def pairs_in(name, seed, each, horizon):
    history, dice = played(name, seed), Dice(seed)
    by_kind = defaultdict(list)
    for seq, entry in enumerate(history.entries[1:], 1):
        by_kind[entry.prompt.split("/")[0], frozenset(event.tag for event in entry.events)].append(seq)
    for places in by_kind.values():
        for seq in dice.shuffled(places)[:each]:
            entry = history.entries[seq]
            seat = seats(history.game).get(entry.seat)
            if (seat and seat.team) or (entry.seat == STATION and "/" in entry.prompt):
                yield vary_answer(history, seq, dice, horizon)
            if entry.prompt == READ:
                yield vary_reading(history, seq, horizon)
            yield vary_dice(history, seq, horizon)
    for _ in range(0 if on_paper(history.game) else 6 * each):
        yield vary_card(history, dice.between(1, len(history.entries) - 1), dice, horizon)


async def all_that_is_sent(server, history, length, watching):
    """By seat: its whole view from a real room, and the reply to every request that it may make."""
    game_id = server.library.create(History(history.seed, history.entries[:length]), "hall", {})
    room, sent = await server.open(game_id), {}
    for seat in watching:
        async with wire(server, room.token(seat)) as line:
            sent[seat] = [await line.until("view")]
            for name, operation in SERVICES.operations.items():
                if kind_of(seat) in (operation.callers or [kind_of(seat)]):
                    await line.send(type="request", id=token_hex(8), name=name)
                    sent[seat].append(await line.until("done", "refused") | {"id": name})
        await eventually(lambda: not room.audience.feeds)
    await server.shut(game_id, "")
    server.library.delete(game_id)
    return sent


@pytest.fixture
def check_secrets(server, monkeypatch):
    # Both games of a pair get the same id and links.
    monkeypatch.setattr(library, "secrets", SimpleNamespace(token_hex=lambda _: "pair", token_bytes=bytes))

    async def check(name, seed, each, horizon, served):
        pairs = [*filter(None, pairs_in(name, seed, each, horizon))]
        assert sum(pair.comparisons for pair in pairs) > 50
        for pair in Dice(seed).shuffled({pair.secret: pair for pair in pairs}.values())[:served]:
            one, other = [await all_that_is_sent(server, *log, pair.outsiders) for log in pair.logs]
            assert one == other, f"a room gives away {pair.secret}"

    return check


@pytest.mark.parametrize("name", HALL_SCENARIOS)
async def test_a_secret_changes_no_byte_for_anyone_else_until_it_is_shown(check_secrets, name):
    # A paper game has no cards or trades to vary, so it needs more of the rest.
    await check_secrets(name, "quick", each=4 if name == "paper-cards" else 1, horizon=30, served=2)


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n == "short" else pytest.mark.long) for n in HALL_SCENARIOS]
)
async def test_secrets_are_kept_in_hebrew_too(check_secrets, name):
    with in_language("he"):
        await check_secrets(name, "quick", each=4 if name == "paper-cards" else 1, horizon=30, served=2)


@pytest.mark.long
@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize("name", HALL_SCENARIOS)
async def test_many_more_secrets(check_secrets, name, seed):
    await check_secrets(name, seed, each=5, horizon=200, served=40)


@pytest.mark.long
@pytest.mark.parametrize("name", HALL_SCENARIOS)
def test_the_standings_the_poster_and_previously_give_no_secret_away(name):
    compared = 0
    for pair in filter(None, pairs_in(name, "quick", each=4 if name == "paper-cards" else 1, horizon=10)):
        one, other = (History(history.seed, history.entries[:length]) for history, length in pair.logs)
        if "sitting.end" not in prompts(one.game, OVERSEER):
            continue
        for key in ("sitting.end", "sitting.begin"):
            for history in (one, other):
                history.answer(Answer(key, OVERSEER, key, 0, True, OVERSEER), history.entries[-1].at)
            assert_same_bytes(one.game, other.game, pair.outsiders, pair.secret)
        assert print_sheet(SHEETS["standings"], one.game) == print_sheet(SHEETS["standings"], other.game)
        compared += 1
    assert compared > 5


async def test_the_comparison_notices_a_room_section_that_gives_a_card_away(check_secrets, server, monkeypatch):
    leak = RoomSection("leak", lambda room, _: every_card.of(room.game, OVERSEER), (), None)
    monkeypatch.setattr(server, "_sections", [*server._sections, leak])

    with pytest.raises(AssertionError, match="a room gives away"):
        await check_secrets("short", "quick", each=1, horizon=10, served=40)


@pytest.mark.parametrize("twist", TWISTS)
def test_nothing_tells_a_player_which_twist_is_coming_or_how_many_turns_there_are(twist):
    plain_turn = {"minutes": 5}
    with_twist = scenario_with(
        turns=[plain_turn, {"minutes": 5, "twist": twist}, *[plain_turn] * PARTS[twist].plays_in[-1]]
    )
    without = scenario_with(turns=[plain_turn])
    one, other = new_game(with_twist, "1"), new_game(without, "1")

    follow(
        one,
        other,
        play_out(without, "1").entries[1:],
        outside(None),
        lambda e: e.tag == "turn.ended" and e.number,
        twist,
    )

    assert one.game[Turn].number == 2


def test_nothing_tells_a_player_the_stations_strength_before_the_strike():
    weak, strong = (scenario_with(twists={"fidler": {"fixed_strength": strength}}) for strength in (1, 900))
    entries = play_out(weak, "1").entries[1:]

    pair = follow(
        new_game(weak, "1"), new_game(strong, "1"), entries, outside(None), lambda e: e.tag == "fidler.struck", "it"
    )

    assert "fidler.struck" in [event.tag for event in entries[pair.comparisons - 1].events]


def everything_loaded_by(page):
    texts, names = [page], set()
    for text in texts:
        for name in set(re.findall(r"[A-Z0-9]{8}\.(?:js|css)", text)) - names:
            names.add(name)
            texts.append((PAGES / "assets" / name).read_text("utf-8"))
    return "\n".join(texts)


@pytest.mark.parametrize("language", ["en", "he"])
@pytest.mark.parametrize("page", ["team", "map", "station", "coordinator", "join", "play"])
async def test_no_page_but_the_overseers_holds_a_twists_name_lines_or_script(server, page, language):
    async with aiohttp.request("GET", f"{server.address}/{page}?language={language}") as response:
        loaded = everything_loaded_by(await response.text()).lower()
    scripts = json.loads((PAGES / "twists.json").read_text())
    giveaways = {source["script"].removeprefix("/assets/") for source in scripts.values()}
    with in_language(language):
        for twist in TWISTS:
            beats = scenario_with(twist if twist in bundled() else "classic").script[twist].values()
            giveaways |= {twist, twist.replace("-", "_"), PARTS[twist].title, tr(PARTS[twist].title)}
            lines = (line for beat in beats for line in (beat.say, beat.caption, *beat.points))
            giveaways |= {line for line in lines if len(line) > 20}

    assert f'lang="{language}"' in loaded
    assert [giveaway for giveaway in giveaways if giveaway.lower() in loaded] == []
