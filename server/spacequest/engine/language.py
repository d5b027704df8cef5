"""A language, and which one is being spoken. Each task and thread has its own, so games in several can run at once."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from attrs import evolve, field, frozen

#: As in gettext, this stands between a meaning and its English in a key.
MEANING = "\x04"
_RIGHT_TO_LEFT = ("ar", "arc", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
#: Every language's plural rule repeats with the last two digits from 100 on.
COUNTS = 200


@frozen(eq=False)
class Language:
    code: str = "en"
    #: By key: the one translation, or each plural form of it.
    translations: Mapping[str, tuple[str, ...]] = field(factory=dict)
    #: The plural form for each count below COUNTS.
    plural_forms: tuple[int, ...] = tuple(int(count != 1) for count in range(COUNTS))

    @property
    def direction(self) -> str:
        return "rtl" if self.code.partition("-")[0] in _RIGHT_TO_LEFT else "ltr"

    def form_for(self, count: float) -> int:
        whole = abs(int(count)) if count == int(count) else 5
        return self.plural_forms[whole if whole < COUNTS else 100 + whole % 100]

    def without(self, faulty: Collection[str]) -> "Language":
        return evolve(self, translations={k: forms for k, forms in self.translations.items() if forms[0] not in faulty})


ENGLISH = Language()
_spoken = ContextVar("language", default=ENGLISH)
spoken = _spoken.get
#: For the rest of this task.
speak = _spoken.set


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)
