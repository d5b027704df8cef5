"""Keeping every screen of a room up to date: each section is packed once, and sent only when it changes."""

from collections.abc import Iterator, Mapping

import msgpack

from spacequest.engine.codec import plain
from spacequest.engine.game import Game
from spacequest.engine.views import private_view, public_view
from spacequest.web.screens import Screen, framed

_packer = msgpack.Packer()
_pack = _packer.pack
_NIL = _pack(None)


def _message(kind: str, sections: list[bytes]) -> bytes:
    head = _packer.pack_map_header(2) + _pack("type") + _pack(kind) + _pack("sections")
    return framed(b"".join((head, _packer.pack_map_header(len(sections)), *sections)))


class Layer:
    """Sections as last sent, each packed together with its name."""

    def __init__(self) -> None:
        self._shown: Mapping[str, object] = {}
        self.packed: dict[str, bytes] = {}

    def update(self, view: Mapping[str, object]) -> list[bytes]:
        """The packed sections that differ. One that has gone is nil."""
        shown = self._shown
        if view is shown:
            return []
        self._shown = view
        changes = []
        for name, section in view.items():
            before = shown.get(name)
            if section is not before and section != before:
                packed = self.packed[name] = _pack(name) + _pack(plain(section))
                changes.append(packed)
        for name in shown:
            if name not in view:
                del self.packed[name]
                changes.append(_pack(name) + _NIL)
        return changes


class Feed:
    """All the screens of one seat."""

    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.private = Layer()
        self.posted = Layer()
        self.postings: dict[str, object] = {}

    def post(self, name: str, section: object) -> None:
        if section != self.postings.get(name):
            self.postings = {
                key: value for key, value in (self.postings | {name: section}).items() if value is not None
            }


class Audience:
    def __init__(self) -> None:
        self.feeds: dict[str, Feed] = {}
        self._public = Layer()

    def __iter__(self) -> Iterator[Screen]:
        return iter([screen for feed in self.feeds.values() for screen in feed.screens])

    def publish(self, game: Game) -> None:
        common = self._public.update(public_view(game))
        common_frame = _message("changes", common) if common else b""
        for seat, feed in self.feeds.items():
            own = feed.private.update(private_view(game, seat)) + feed.posted.update(feed.postings)
            if frame := _message("changes", common + own) if own else common_frame:
                for screen in feed.screens:
                    screen.write(frame)

    def send_whole_view(self, screen: Screen) -> None:
        feed = self.feeds[screen.seat]
        layers = self._public, feed.private, feed.posted
        screen.write(_message("view", [packed for layer in layers for packed in layer.packed.values()]))
