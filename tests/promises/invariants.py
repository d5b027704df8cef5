"""What must hold in every state of every game. These checks share no code with the rules that they watch."""

from collections import Counter

import msgpack

from spacequest.engine.codec import plain
from spacequest.engine.history import History
from spacequest.engine.parts import ActiveParts
from spacequest.engine.views import prompts, seats, view
from spacequest.rules.cards.planets import Card
from spacequest.rules.cards.purse import Purse
from spacequest.rules.map.board import Atlas, Board
from spacequest.settings import Rules
from spacequest.stages.flow import CurrentStep
from spacequest.stages.teams import Attendance, Teams
from spacequest.store.records import from_record, to_record
from spacequest.twists.alien_fleet.threat import GIFT


def stickers_in(game):
    atlas = game[Atlas]
    on_cards = sum(sum(game[Card, planet].strengths) for planet in range(len(atlas.names)))
    return on_cards + sum(lot.count for team in game[Teams].by_id for lot in game[Purse, team].lots)


def check_state(game):
    atlas = game[Atlas]
    assert set(game[Board].owners) == game[Teams].by_id.keys() - game[Attendance].merged, "every team keeps a planet"
    for planet in range(len(atlas.names)):
        strengths = game[Card, planet].strengths
        if game[Rules].cards == "paper":
            assert not strengths, "the laptop holds no number from a paper card"
            continue
        assert min(strengths) >= 0 and sum(strengths) >= 1, "no debt, and a planet keeps a sticker"


def check_views(game):
    for seat in seats(game):
        sent = msgpack.unpackb(msgpack.packb(plain(view(game, seat))))
        assert sent["board"]["owners"] == list(game[Board].owners)
        assert (sent["scene"]["stage"], sent["scene"]["step"]) == (game[CurrentStep].stage, game[CurrentStep].step)
        assert {name[1:] for name in sent if name.startswith("?")} == prompts(game, seat).keys()
        for prompt in prompts(game, seat).values():
            if prompt.deadline is not None:
                prompt.ask.check(prompt.default)


def _moved_by_source(events):
    moved = Counter()
    for event in events:
        if event.tag == "stickers.granted":
            moved[event.source] += event.count
        elif event.tag in ("stickers.added", "stickers.spent"):
            moved[event.source] += sum(cell[2] for cell in event.stickers) * (
                1 if event.tag == "stickers.added" else -1
            )
    return moved


def _given(game):
    return sum(cell[2] for team in game[Teams].by_id for cell in GIFT.given(game, team) or ())


def check_stickers(before, events, after):
    """Stickers appear or vanish only through an event that names its rule, and by as many as that rule says."""
    moved = _moved_by_source(events)
    assert stickers_in(after) - stickers_in(before) == moved.total()
    assert moved.keys() <= {part.name for part in after[ActiveParts].parts}
    teams = len(after[Teams].by_id) - len(after[Attendance].merged)
    assert moved["opening"] in (0, teams * after[Rules].extra_stickers)
    paid = sum(event.pay for event in events if event.tag == "station.build-bought")
    charged = sum(event.price for event in events if event.tag == "station.materials-sold")
    assert moved["station"] == paid - charged
    if moved["asteroid"]:
        playing = teams - len(after[Attendance].resting)
        assert len({event.team for event in events if event.tag == "stickers.granted"}) == -(-playing * 3 // 5)
    assert moved["alien-fleet"] == (_given(before) - _given(after) if after[CurrentStep] == before[CurrentStep] else 0)
    assert not moved["fidler"] and not moved["invasions"]


def restarted(history):
    """The same log, through the bytes that are saved."""
    return History(history.seed, [from_record(to_record(entry)) for entry in history.entries])


def check_remembered_views(history):
    """Whatever has been remembered along the way, each seat sees what a freshly loaded game would show it."""
    fresh = restarted(history).game
    for seat in seats(fresh):
        assert plain(view(history.game, seat)) == plain(view(fresh, seat))
