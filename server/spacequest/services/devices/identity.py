"""What each screen is told about itself, and about the scripts it may load."""

import json
from functools import lru_cache

from attrs import field, frozen

from spacequest.engine.language import Language
from spacequest.engine.views import seats
from spacequest.files import PAGES
from spacequest.languages.bundles import Translations, translations_for
from spacequest.stages.cues import on_show
from spacequest.store.library import GameMode
from spacequest.web.room import Room, room_section


@frozen
class Me:
    seat: str
    name: str
    team: str
    mode: GameMode
    module: str = ""


@frozen
class Script:
    script: str
    style: str
    translations: Translations = field(factory=dict)


@room_section("me", follows=lambda room: seats(room.game))
def me(room: Room, seat: str) -> Me | None:
    known = seats(room.game).get(seat)
    return Me(seat, known.name, known.team, room.summary.mode, known.module) if known else None


@room_section("language")
def language(room: Room, seat: str) -> str:
    return room.language.code


@lru_cache(maxsize=64)
def scripts_for(parts: tuple[str, ...], language: Language) -> dict[str, Script]:
    built = json.loads((PAGES / "twists.json").read_text())
    return {
        name: Script(**built[name], translations=translations_for(language, f"twists/{name}"))
        for name in parts
        if name in built
    }


@room_section("scripts", follows=lambda room: on_show.build(room.game))
def scripts(room: Room, seat: str) -> dict[str, Script]:
    return scripts_for(on_show.of(room.game, seat), room.language)
