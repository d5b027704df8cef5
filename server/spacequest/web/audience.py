"""Keeping every screen of a room up to date: a change is packed once for all the screens of a seat."""

from collections.abc import Iterator, Mapping

from spacequest.engine.codec import plain
from spacequest.engine.game import Game
from spacequest.engine.patches import Plain, patch_between
from spacequest.engine.views import private_view, public_view
from spacequest.web.screens import Screen, packed


def _message(kind: str, sections: Plain) -> bytes:
    return packed({"type": kind, "sections": sections})


class Layer:
    """Some of a view's sections, as last sent."""

    def __init__(self) -> None:
        self._shown: Mapping[str, object] = {}
        self.sent: Plain = {}

    def update(self, view: Mapping[str, object]) -> Plain:
        """The patch from what was last sent to this."""
        shown, sent = self._shown, self.sent
        if view is shown:
            return {}
        self._shown = view
        changed = {name: plain(section) for name, section in view.items() if section is not shown.get(name)}
        before = {name: sent.pop(name) for name in shown if name in changed or name not in view}
        sent |= changed
        return patch_between(before, changed)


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
            own = feed.private.update(private_view(game, seat)) | feed.posted.update(feed.postings)
            if frame := _message("changes", common | own) if own else common_frame:
                for screen in feed.screens:
                    screen.write(frame)

    def send_whole_view(self, screen: Screen) -> None:
        feed = self.feeds[screen.seat]
        screen.write(_message("view", self._public.sent | feed.private.sent | feed.posted.sent))
