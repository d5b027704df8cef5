"""The rounds that screens are sent. The rules' own come round again after an undo, so each undo shifts them afresh."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from secrets import randbits

from attrs import evolve, field, frozen

from spacequest.engine import Game, Prompt
from spacequest.engine.answers import Answer
from spacequest.engine.codec import plain
from spacequest.engine.entries import Entry
from spacequest.engine.views import prompts, seats

View = Mapping[str, object]

#: The note that they are saved in.
ROUNDS = "rounds"


@frozen
class Rounds:
    shift: int = 0
    #: By seat and key, the prompts that the latest undo left as they were: the rules' round, and the one sent.
    kept: dict[str, list[int]] = field(factory=dict)
    _views: dict[str, tuple[View, View]] = field(factory=dict, init=False, eq=False)

    @staticmethod
    def fresh(kept: dict[str, list[int]]) -> "Rounds":
        """Drawn at random, because a count would go back with a backup. Browsers hold whole numbers of 53 bits."""
        return Rounds(randbits(51) + 2**51, kept)

    def note(self) -> dict[str, object]:
        return {ROUNDS: {"shift": self.shift, "kept": self.kept}}

    def sent(self, seat: str, prompt: Prompt) -> int:
        own, sent = self.kept.get(f"{seat} {prompt.key}", (None, 0))
        return sent if own == prompt.round else prompt.round + self.shift

    def for_rules(self, answer: Answer) -> Answer:
        """A round from before an undo comes out as one that no prompt has."""
        if not self.shift:
            return answer
        own, sent = self.kept.get(f"{answer.seat} {answer.prompt}", (0, None))
        return evolve(answer, round=own if sent == answer.round else answer.round - self.shift)

    def applied(self, seat: str, view: View) -> View:
        """What has not changed stays the same object, so that it is not packed again."""
        if not self.shift:
            return view
        last, shifted = self._views.get(seat, ({}, {}))
        if view is not last:
            shifted = {
                name: shifted[name] if section is last.get(name) else self._shifted(seat, section)
                for name, section in view.items()
            }
            self._views[seat] = view, shifted
        return shifted

    def _shifted(self, seat: str, section: object) -> object:
        return evolve(section, round=self.sent(seat, section)) if isinstance(section, Prompt) else section

    def after(self, entries: Iterable[Entry], before: Game, game: Game) -> "Rounds":
        """Itself, unless there is an undo, rewind or redo among the entries that lead from `before` to `game`."""
        if not any(entry.revised for entry in entries):
            return self
        kept = {}
        for seat in seats(game):
            # A prompt that cannot be built must not stop the undo that would mend it.
            with suppress(Exception):
                was = prompts(before, seat)
                for key, prompt in prompts(game, seat).items():
                    if key in was and plain(was[key]) == plain(prompt):
                        kept[f"{seat} {key}"] = [prompt.round, self.sent(seat, prompt)]
        return Rounds.fresh(kept)
