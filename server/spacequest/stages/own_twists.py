"""Twists that a host writes with no code: a table whose `kind` says which twist plays it, and by what settings."""

from typing import Any

from attrs import field, frozen

from spacequest.engine.asks import Form
from spacequest.engine.codec import SERVER_ONLY


@frozen
class Recipe:
    """One `kind`, with the form that writes a table of it at the console or at set-up."""

    kind: str
    title: str
    blurb: str
    #: Each field is named after a key of the table.
    form: Form
    #: What the form starts with. A key that starts as a list is typed with commas.
    usual: dict[str, Any]
    #: The attrs class of the table.
    settings: type = field(default=object, metadata=SERVER_ONLY)

    def table(self, answers: dict[str, Any]) -> dict[str, Any]:
        """From the form's answers. Each piece of typed text stays `Typed`."""
        table: dict[str, Any] = {"kind": self.kind}
        for key, answer in answers.items():
            if isinstance(self.usual.get(key), list) and isinstance(answer, str):
                answer = [type(answer)(item.strip()) for item in answer.split(",") if item.strip()]
            if answer not in ("", []):
                table[key] = answer
        return table
