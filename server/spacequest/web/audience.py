"""Keeping every screen of a room up to date: a change is packed once for all the screens of a seat."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

import structlog
from attrs import define

from spacequest.engine import Game
from spacequest.engine.codec import plain
from spacequest.engine.patches import Plain, patch_between
from spacequest.engine.seats import COORDINATOR, MAP, OVERSEER
from spacequest.engine.views import PROMPT, private_view, prompts, public_view, view_in_pieces
from spacequest.web.rounds import Rounds
from spacequest.web.screens import Screen, packed

log = structlog.get_logger()

#: In place of a seat, for the public view.
EVERYONE = ""


def is_player(seat: str) -> bool:
    return seat not in (OVERSEER, COORDINATOR, MAP)


def _message(kind: str, sections: Plain) -> bytes:
    return packed({"type": kind, "sections": sections})


@define
class SentSections:
    """Some of a view's sections: as they were built, and as plain data."""

    shown: Mapping[str, object]
    sent: Plain

    def then(self, view: Mapping[str, object]) -> tuple["SentSections", Plain]:
        """The next layer, and the patch that leads to it."""
        shown = self.shown
        if view is shown:
            return self, {}
        sent = self.sent.copy()
        changed = {name: plain(section) for name, section in view.items() if section is not shown.get(name)}
        before = {name: sent.pop(name) for name in shown if name in changed or name not in view}
        sent |= changed
        return SentSections(view, sent), patch_between(before, changed)


#: A layer that is ready to send, its patch, and that patch as a frame, which is empty if nothing has changed.
Drawn = tuple[SentSections, Plain, bytes]


def _drawn(layer: SentSections, view: Mapping[str, object], common: Plain, common_frame: bytes) -> Drawn:
    layer, own = layer.then(view)
    if not own:
        return layer, common, common_frame
    patch = common | own
    return layer, patch, _message("changes", patch)


def _what_draws(game: Game, seat: str) -> dict[str, object]:
    view: dict[str, object] = {}
    for build in view_in_pieces(game, seat):
        with suppress(Exception):
            piece = {name: section for name, section in build().items() if section is not None}
            packed(plain(piece))
            view |= piece
    return view


def _held_view(held: Game, game: Game, seat: str) -> dict[str, object]:
    """A seat's own view of the held game, less the prompts that it can no longer answer."""
    rounds = {key: prompt.round for key, prompt in prompts(game, seat).items()}
    gone = {PROMPT + key for key, prompt in prompts(held, seat).items() if rounds.get(key) != prompt.round}
    return {name: section for name, section in private_view(held, seat).items() if name not in gone}


class Feed:
    """All the screens of one seat."""

    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.private = SentSections({}, {})
        self.posted = SentSections({}, {})
        self.room_sections: dict[str, object] = {}

    def post(self, name: str, section: object) -> None:
        if section != self.room_sections.get(name):
            self.room_sections = {
                key: value for key, value in (self.room_sections | {name: section}).items() if value is not None
            }


class Audience:
    def __init__(self, rounds: Rounds) -> None:
        self.rounds = rounds
        self.feeds: dict[str, Feed] = {}
        self._public = SentSections({}, {})
        #: What the players are shown in place of the game, while a result is kept from them.
        self.held: Game | None = None
        self._held_public: SentSections | None = None
        self._prepared_for: Game | None = None
        self._drawn: dict[str, Drawn] = {}
        self._faults: set[str] = set()

    def __iter__(self) -> Iterator[Screen]:
        return iter([screen for feed in self.feeds.values() for screen in feed.screens])

    def prepare(self, game: Game, rounds: Rounds) -> set[str]:
        """Build and pack what `publish` would send, and send nothing. Returns the seats whose views have a fault."""
        if game is not self._prepared_for:
            self._faults = set()
            _, common, frame = public = self._draw(game, rounds, EVERYONE, self._public, {}, b"")
            self._drawn = {
                seat: self._draw(game, rounds, seat, f.private, common, frame) for seat, f in self.feeds.items()
            }
            self._drawn[EVERYONE], self._prepared_for = public, game
        return self._faults

    def _draw(
        self, game: Game, rounds: Rounds, seat: str, layer: SentSections, common: Plain, common_frame: bytes
    ) -> Drawn:
        try:
            view = rounds.applied(seat, private_view(game, seat)) if seat else public_view(game)
            return _drawn(layer, view, common, common_frame)
        except Exception:
            log.exception("could not draw", seat=seat)
            self._faults.add(seat)
            return _drawn(layer, rounds.applied(seat, _what_draws(game, seat)), common, common_frame)

    def _draw_for_players(self, game: Game) -> None:
        """From the held game; or, once it is let go, from what they last saw to the real one."""
        shown = game if self.held is None else self.held
        public, common, frame = self._draw(shown, self.rounds, EVERYONE, self._held_public or self._public, {}, b"")
        self._held_public = None if self.held is None else public
        for seat in filter(is_player, self.feeds):
            layer = self.feeds[seat].private
            try:
                self._drawn[seat] = _drawn(
                    layer, self.rounds.applied(seat, _held_view(shown, game, seat)), common, frame
                )
            except Exception:
                self._drawn[seat] = self._draw(shown, self.rounds, seat, layer, common, frame)

    def publish(self, game: Game) -> None:
        self.prepare(game, self.rounds)
        if self.held is not None or self._held_public:
            self._draw_for_players(game)
        self._public, self._prepared_for = self._drawn[EVERYONE][0], None
        for seat, feed in self.feeds.items():
            feed.private, patch, frame = self._drawn[seat]
            if feed.room_sections is not feed.posted.shown:
                try:
                    feed.posted, _, frame = _drawn(feed.posted, feed.room_sections, patch, frame)
                except Exception:
                    log.exception("could not pack a room section", seat=seat)
            if frame:
                for screen in feed.screens:
                    screen.write(frame)

    def feed_of(self, seat: str) -> Feed:
        if seat not in self.feeds:
            self.feeds[seat], self._prepared_for = Feed(), None
        return self.feeds[seat]

    def send_whole_view(self, screen: Screen) -> None:
        feed = self.feeds[screen.seat]
        public = self._held_public if self._held_public and is_player(screen.seat) else self._public
        screen.write(_message("view", public.sent | feed.private.sent | feed.posted.sent))
