"""The exports of a game, as the bytes of a file."""

import json
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from attrs import evolve

from spacequest.engine import Refusal, tr
from spacequest.engine.codec import plain
from spacequest.engine.language import speak, spoken
from spacequest.files import PAGES
from spacequest.languages.bundles import words_element
from spacequest.reports.chronicle import chronicle
from spacequest.reports.keepsake import KeptPhoto, for_parents
from spacequest.reports.log import Log, as_csv, as_json
from spacequest.reports.pages import render, source_hash
from spacequest.reports.story import WarStory, tell
from spacequest.store.library import Library, Unreadable
from spacequest.store.save import SaveFile

UNREADABLE_HINT = "The set-up screen lists it, with any backup, beside the earlier games."


def as_page(log: Log, rehearsal: bool = False) -> bytes:
    story = tell(log.for_export().in_force())
    if rehearsal:
        story = evolve(story, title=tr("Rehearsal: {title}", title=story.title))
    return _page(story, None)


def as_keepsake(log: Log, photos: Sequence[KeptPhoto] = ()) -> bytes:
    return _page(for_parents(chronicle(log.for_export().in_force())), photos)


def _page(story: WarStory, photos: Sequence[KeptPhoto] | None) -> bytes:
    """With `photos`, even none, it is the page for parents."""
    script, style = ((PAGES / "story" / name).read_text("utf-8") for name in ("story.js", "story.css"))
    policy = (
        f"default-src 'none'; script-src {source_hash(script)}; style-src {source_hash(style)}; "
        "font-src data:; img-src data: blob:"
    )
    # With no "<" in it, no name can close the script element that holds it.
    data = json.dumps(
        {"story": plain(story), "photos": None if photos is None else [*map(plain, photos)]}, ensure_ascii=False
    ).replace("<", "\\u003c")
    words = words_element(spoken(), "story")
    return render("story.html", story=story, data=data, words=words, script=script, style=style, policy=policy).encode()


EXPORTS: dict[str, Callable[[Log], bytes]] = {"json": as_json, "csv": as_csv, "html": as_page, "keepsake": as_keepsake}


def latest_log(data: Path) -> Log:
    """Only reads, so a server may be playing the game meanwhile. Raises Refusal.

    The caller goes on in the game's language.
    """
    library = Library(data)
    latest = library.latest()
    if isinstance(latest, Unreadable):
        raise Refusal(f"The latest game in {library.games} cannot be read. {latest.reason} {UNREADABLE_HINT}")
    if not latest and library.ids():
        raise Refusal(f"{data} holds only rehearsals and solo games. Export one from its console.")
    if not latest:
        raise Refusal(f"There is no saved game in {data}. If the game was served with --data, give the same folder.")
    speak(library.languages.named(latest.language))
    with closing(SaveFile(library.path(latest.id), read_only=True)) as save:
        history = save.history()
    return Log(history.entries, frozenset(history.undone))
