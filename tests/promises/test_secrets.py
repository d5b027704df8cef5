"""Two games that differ only in a secret send the same bytes to every seat that may not know it, until it is shown.

Nothing here names a twist's prompts or events. Every answer by a team and every throw of the dice is taken for a
secret, and only an event that says it `reveals` one ends the comparison, so a new module is covered as it stands.
"""

import json
import re
from collections import defaultdict
from functools import cache

import msgpack
import pytest

from spacequest.bots.autoplay import play_out
from spacequest.engine.answers import Answer
from spacequest.engine.codec import plain
from spacequest.engine.dice import Dice
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.parts import PARTS
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import MAP, OVERSEER, STATION
from spacequest.engine.views import prompts, seats, view
from spacequest.files import PAGES
from spacequest.rules.cards.planets import Added
from spacequest.rules.map.board import holdings
from spacequest.rules.setup import new_game
from spacequest.scenario.load import bundled
from spacequest.stages.cues import waiting
from spacequest.stages.flow import Turn
from spacequest.stages.teams import Teams
from tests.table import scenario_with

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


def follow(one, other, entries, outsiders, is_shown, secret):
    """Give both games the same commands, comparing after each. Returns how many comparisons were made."""
    for count, entry in enumerate(entries):
        assert_same_bytes(one.game, other.game, outsiders(one.game), secret)
        try:
            events = repeat(one, entry).events + repeat(other, entry).events
        except Refusal:
            # The secret's owner now has different choices, so the two games cannot be kept in step.
            return count + 1
        if any(map(is_shown, events)):
            return count + 1
    return len(entries)


def outside(team, *also):
    return lambda game: [s.id for s in seats(game).values() if s.id not in (OVERSEER, *also) and s.team != team]


def no_team(game):
    return [seat.id for seat in seats(game).values() if seat.id != OVERSEER and not seat.team]


@cache
def played(name, seed):
    return play_out(scenario_with(name), seed)


def fork(history, seq):
    return History(history.seed, history.entries[:seq]), History(history.seed, history.entries[:seq])


def vary_answer(history, seq, dice, horizon):
    entry = history.entries[seq]
    one, other = fork(history, seq)
    team = seats(one.game)[entry.seat].team if entry.seat != STATION else entry.prompt.split("/")[1]
    ask = prompts(one.game, entry.seat)[entry.prompt].ask
    value = next((v for v in (ask.sample(dice) for _ in range(8)) if ask.check(v) != entry.value), None)
    try:
        events = repeat(one, entry).events + repeat(other, entry, value).events
    except Refusal:
        return 0
    # Who is ready is public, so two answers of which only one is complete differ in more than a secret.
    equally_ready = waiting.of(one.game, MAP) == waiting.of(other.game, MAP)
    if value is None or not equally_ready or any(event.reveals(team) for event in events):
        return 0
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
        return 0
    later = history.entries[seq + 1 : seq + horizon]
    # Dice may deal every team something of its own, so only the seats with no team are outsiders.
    return follow(one, other, later, no_team, lambda event: event.reveals(""), f"the dice behind {ours[0].tag}")


def vary_card(history, seq, dice, horizon):
    one, other = fork(history, seq)
    team = dice.pick(list(one.game[Teams].by_id))
    extra = Added(team, ((dice.pick(holdings(one.game, team)), dice.roll(4) - 1, 3),), "corrections")
    other = History(history.seed, [*other.entries, Entry("secret", 0, (extra,), outside_undo=True)])
    later = history.entries[seq : seq + horizon]
    return follow(one, other, later, outside(team), lambda event: event.reveals(team), f"a card of {team}")


def check_secrets(name, seed, each, horizon):
    history, dice = played(name, seed), Dice(seed)
    by_kind = defaultdict(list)
    for seq, entry in enumerate(history.entries[1:], 1):
        by_kind[entry.prompt.split("/")[0], frozenset(event.tag for event in entry.events)].append(seq)
    comparisons = 0
    for places in by_kind.values():
        for seq in dice.shuffled(places)[:each]:
            entry = history.entries[seq]
            seat = seats(history.game).get(entry.seat)
            if (seat and seat.team) or (entry.seat == STATION and "/" in entry.prompt):
                comparisons += vary_answer(history, seq, dice, horizon)
            comparisons += vary_dice(history, seq, horizon)
    for _ in range(6 * each):
        comparisons += vary_card(history, dice.between(1, len(history.entries) - 1), dice, horizon)
    assert comparisons > 50


@pytest.mark.parametrize("name", HALL_SCENARIOS)
def test_a_secret_changes_no_byte_for_anyone_else_until_it_is_shown(name):
    check_secrets(name, "quick", each=1, horizon=30)


@pytest.mark.long
@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize("name", HALL_SCENARIOS)
def test_many_more_secrets(name, seed):
    check_secrets(name, seed, each=5, horizon=200)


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

    compared = follow(
        new_game(weak, "1"), new_game(strong, "1"), entries, outside(None), lambda e: e.tag == "fidler.struck", "it"
    )

    assert "fidler.struck" in [event.tag for event in entries[compared - 1].events]


def everything_loaded_by(page):
    texts, names = [(PAGES / f"{page}.html").read_text("utf-8")], set()
    for text in texts:
        for name in set(re.findall(r"[A-Z0-9]{8}\.(?:js|css)", text)) - names:
            names.add(name)
            texts.append((PAGES / "assets" / name).read_text("utf-8"))
    return "\n".join(texts)


@pytest.mark.parametrize("page", ["team", "map", "station", "coordinator", "join", "play"])
def test_no_page_but_the_overseers_holds_a_twists_name_lines_or_script(page):
    loaded = everything_loaded_by(page).lower()
    scripts = json.loads((PAGES / "twists.json").read_text())
    giveaways = {source["script"].removeprefix("/assets/") for source in scripts.values()}
    for twist in TWISTS:
        beats = scenario_with(twist if twist in bundled() else "classic").script[twist].values()
        giveaways |= {twist, twist.replace("-", "_"), PARTS[twist].title}
        giveaways |= {line for beat in beats for line in (beat.say, beat.caption, *beat.points) if len(line) > 20}

    assert [giveaway for giveaway in giveaways if giveaway.lower() in loaded] == []
