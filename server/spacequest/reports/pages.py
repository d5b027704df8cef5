"""Self-contained HTML pages, from the templates beside this file."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from spacequest.engine import listed
from spacequest.engine.language import spoken
from spacequest.engine.words import fill, translated

if TYPE_CHECKING:
    from jinja2 import Environment


def source_hash(text: str) -> str:
    """How a content security policy names one inline script or stylesheet."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _tr(text: str, plural: str = "", /, *, meaning: str = "", **facts: object) -> Markup:
    """As `tr`, but a fact may be markup, such as a team's tag. All else is escaped."""
    safe = {name: fact if isinstance(fact, int | float) else escape(fact) for name, fact in facts.items()}
    line = translated(text, plural, facts.get("count"), meaning)
    return Markup(fill(str(escape(line)), safe))


@cache
def _environment() -> "Environment":
    # Imported here, because the server loads this file at launch and may never print.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader(__package__)
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.globals |= {"tr": _tr, "listed": listed}
    return pages


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values, language=spoken())
