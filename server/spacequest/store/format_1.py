"""Format 1 kept an entry's fields by position, and did not tell typed text from the game's own words."""

from typing import Any

from spacequest.engine import Phrase
from spacequest.engine.words import Typed
from spacequest.hall.attention import MESSAGES
from spacequest.hall.corrections import REASONS

_FIELDS = ("command", "at", "events", "seat", "by", "prompt", "value", "dice_key", "label", "outside_undo")
#: By tag, the field that a person may have typed. The answer's own field has the same name.
_TYPED = {"announce.posted": "text", "station.build-bought": "what", "corrections.explained": "reason"}
_AROUND_TYPED = Phrase("format-1.sentence", "{before}{typed}{after}")


def _marked(sentence: str, text: Typed) -> str:
    # Typed text came last in every sentence that held it.
    before, found, after = sentence.rpartition(text)
    return _AROUND_TYPED(before=before, typed=text, after=after) if found else sentence


def _mark_typed_text(entry: dict[str, Any], presets: set[str]) -> None:
    for tag, fields in entry["events"]:
        if (name := _TYPED.get(tag)) and fields[name] not in presets:
            text = fields[name] = entry["value"][name] = Typed(fields[name])
            if not entry["outside_undo"]:
                entry["label"] = _marked(entry["label"], text)
            for news in (told for kind, told in entry["events"] if kind == "news.told" and told.get("team")):
                news["line"] = _marked(news["line"], text)


def named_fields(records: list[list[Any]]) -> list[dict[str, Any]]:
    entries = [dict(zip(_FIELDS, record, strict=True)) for record in records]
    _, created = entries[0]["events"][0]
    presets = {"", "build", *MESSAGES, *REASONS, *created["scenario"]["station"]["builds"]}
    for entry in entries:
        _mark_typed_text(entry, presets)
    return entries
