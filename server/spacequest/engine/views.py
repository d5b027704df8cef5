"""What each seat may see and do, derived from the game and remembered until it changes."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from spacequest.engine.game import Game
from spacequest.engine.memo import Call, derived, results
from spacequest.engine.parts import PARTS, ActiveParts, Part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import CLOCK, Absent, Seat, kind_of
from spacequest.engine.sections import Section

#: A prompt travels as a section named with this and its key.
PROMPT = "?"


@derived
def seats(game: Game) -> dict[str, Seat]:
    return {seat.id: seat for part in game[ActiveParts].parts for seat in part.seats(game)}


@derived
def parts_serving(game: Game, kind: str) -> list[Part]:
    return [part for part in game[ActiveParts].parts if kind in part.serves]


@derived
def prompts_from(game: Game, part: Part, seat: str) -> tuple[Prompt, ...]:
    found = tuple(part.prompts(game, seat))
    return tuple(prompt for prompt in found if prompt.outside_undo) if found and game[Absent, seat].on else found


def _every_part(game: Game, seat: str) -> list[Call]:
    return [(prompts_from, part, seat) for part in parts_serving(game, kind_of(seat))]


@derived
def prompts(game: Game, seat: str) -> dict[str, Prompt]:
    return {prompt.key: prompt for found in results(game, _every_part, seat) for prompt in found}


def prompt_at(game: Game, seat: str, key: str) -> Prompt | None:
    """One of `prompts`. The part that the key names is asked first, so that the others need not build theirs."""
    if (part := PARTS.get(key.partition(".")[0])) in parts_serving(game, kind_of(seat)):
        for prompt in prompts_from(game, part, seat):
            if prompt.key == key:
                return prompt
    return prompts(game, seat).get(key)


def _timed_parts(game: Game, seat: str) -> list[Call]:
    return [call for call in _every_part(game, seat) if call[1].has_timers or call[1].kind != "core"]


@derived
def _timers(game: Game, seat: str) -> list[tuple[int, str, Prompt]]:
    return [
        (p.deadline, seat, p) for found in results(game, _timed_parts, seat) for p in found if p.deadline is not None
    ]


@derived
def next_expiry(game: Game) -> tuple[int, str, Prompt] | None:
    """The earliest deadline, with its seat and prompt."""
    timers = (timer for seat in (CLOCK, *seats(game)) for timer in _timers(game, seat))
    return min(timers, key=lambda timer: timer[0], default=None)


@derived
def _sections_for(game: Game, kind: str) -> list[Section[object]]:
    everything = [section for part in game[ActiveParts].parts for section in part.sections]
    return [s for s in everything if (kind in s.readers if kind else not s.readers)]


def _every_section(game: Game, *seat: str) -> list[Call]:
    return [(section.build, *seat) for section in _sections_for(game, kind_of(*seat) if seat else "")]


@derived
def public_view(game: Game) -> dict[str, object]:
    built = zip(_sections_for(game, ""), results(game, _every_section), strict=True)
    return {section.name: shown for section, shown in built if shown is not None}


@derived
def private_view(game: Game, seat: str) -> dict[str, object]:
    built = zip(_sections_for(game, kind_of(seat)), results(game, _every_section, seat), strict=True)
    view = {section.name: shown for section, shown in built if shown is not None}
    for key, prompt in prompts(game, seat).items():
        view[PROMPT + key] = prompt
    return view


def view(game: Game, seat: str) -> dict[str, object]:
    return public_view(game) | private_view(game, seat)


def view_in_pieces(game: Game, seat: str) -> Iterator[Callable[[], Mapping[str, object]]]:
    """A seat's private view, or with no seat the public one, to be built piece by piece when the whole raises."""
    for section in _sections_for(game, kind_of(seat)):
        yield partial(lambda section: {section.name: section.of(game, seat)}, section)
    for part in parts_serving(game, kind_of(seat)) if seat else ():
        yield partial(lambda part: {PROMPT + prompt.key: prompt for prompt in prompts_from(game, part, seat)}, part)
