"""Where the built pages and the bundled scenarios are: inside a wheel, or beside the source in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_INSTALLED = (_PACKAGE / "scenarios").is_dir()

PAGES = _PACKAGE / "pages" if _INSTALLED else _PACKAGE.parents[1] / "clients" / "dist"
SCENARIOS = _PACKAGE / "scenarios" if _INSTALLED else _PACKAGE.parents[1] / "scenarios"
