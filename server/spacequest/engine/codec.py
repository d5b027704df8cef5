"""Between attrs classes and the plain data that is saved, sent and read from scenario files."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from attrs import fields, has
from cattrs import Converter, override
from cattrs.cols import homogenous_tuple_structure_factory, mapping_structure_factory
from cattrs.fns import identity
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from spacequest.engine.events import Event
from spacequest.engine.words import Typed, Words

#: Field metadata: never leaves the server.
SERVER_ONLY = {"server_only": True}

_SCALARS = (int, str, bool, float, NoneType, Typed, Words)

Reader = Callable[[Any, Any], Any]

converter = Converter(forbid_extra_keys=True)


def _strict(words: str, *accepted: type, then: Reader | None = None) -> Reader:
    """Left alone, cattrs turns 3.9 into 3, None into "None" and "ab" into a list of two letters."""

    def read(value: Any, kind: Any) -> Any:
        if type(value) not in accepted or (type(value) is float and value != value):
            raise TypeError(f"should be {words}")
        return then(value, kind) if then else value

    return read


def _is(container: object, kind: Any) -> bool:
    return container is get_origin(kind)


converter.register_structure_hook(int, _strict("a whole number", int))
converter.register_structure_hook(float, _strict("a number", int, float))
converter.register_structure_hook(str, _strict("text", str, Typed, Words))
converter.register_structure_hook(bool, _strict("true or false", bool))
converter.register_structure_hook_factory(
    lambda kind: _is(tuple, kind) and get_args(kind)[-1] is ...,
    lambda kind: _strict("a list", list, tuple, then=homogenous_tuple_structure_factory(kind, converter)),
)
converter.register_structure_hook_factory(
    lambda kind: _is(dict, kind),
    lambda kind: _strict("a table", dict, then=mapping_structure_factory(kind, converter)),
)


def _left_out(kind: type) -> dict[str, Any]:
    return {field.name: override(omit=True) for field in fields(kind) if field.metadata == SERVER_ONLY}


# cattrs asks again for each class that holds this one, and every answer is compiled.
@cache
def _reader(kind: type) -> Reader:
    # Nobody types an event, so its reader need not say where a mistake is, and compiles in half the time.
    options: dict[str, Any] = {"_cattrs_detailed_validation": not issubclass(kind, Event), **_left_out(kind)}
    return _strict("a table", dict, then=make_dict_structure_fn(kind, converter, **options))


@cache
def _writer(kind: type) -> Callable[[Any], Any]:
    overrides: dict[str, Any] = {"kind": override(omit_if_default=False), **_left_out(kind)}
    return make_dict_unstructure_fn(kind, converter, _cattrs_omit_if_default=True, **overrides)


def _is_plain(kind: Any) -> bool:
    if get_origin(kind) in (tuple, Union, UnionType):
        return all(inner is ... or _is_plain(inner) for inner in get_args(kind))
    return kind in _SCALARS or _is(Literal, kind)


def _write_items(items: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple([item if type(item) in _SCALARS else plain(item) for item in items])


# Most of a view is numbers, words and tuples of them, which cattrs would otherwise visit one by one.
converter.register_unstructure_hook_func(_is_plain, identity)
converter.register_unstructure_hook_func(lambda kind: kind is tuple, _write_items)
converter.register_structure_hook_factory(has, _reader)
converter.register_unstructure_hook_factory(has, _writer)

#: Fields at their default are left out, except `kind`, which tells the members of a union apart.
plain = converter.unstructure
typed = converter.structure
