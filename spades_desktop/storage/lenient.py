"""Reads a JSON file one value at a time, and writes it back with all that is not ours.

So a bad value costs only itself, and a key that we do not know is never dropped.
"""

from collections.abc import Callable, Collection
from enum import StrEnum
from functools import partial
from types import UnionType
from typing import Annotated, Any, TypeVar, get_args

from msgspec import Meta, inspect

from spades_desktop.formats.reading import Unreadable, convert, fold_keys
from spades_desktop.storage.reports import BadValue, Place
from spades_desktop.text.catalogue import _, with_commas

SET_ASIDE = "set_aside"  # the key for what had to give up its place

COUNT = Annotated[int, Meta(ge=0, le=10**9)]
_T = TypeVar("_T")


class Unmerged(dict[str, Any]):
    """A JSON object that ``with_theirs`` writes as it is, with no keys from the one in the file."""


class LenientObject:
    """A JSON object. What cannot be read in it, at any depth, is noted in ``bad``."""

    def __init__(
        self, keys: dict[str, Any], place: Place = (), bad: list[BadValue] | None = None
    ) -> None:
        self.keys, self._place = keys, place
        self.bad = [] if bad is None else bad

    def get(self, key: str, kind: Any, default: _T) -> _T:
        return self.read(key, partial(read_plainly, kind), default)

    def read(self, key: str, reader: Callable[[Any], _T], default: _T) -> _T:
        """A key's value, or ``default`` if it is missing, null or refused by ``reader``."""
        if self.keys.get(key) is None:
            return default
        try:
            return reader(self.keys[key])
        except Unreadable as error:
            self.bad.append(BadValue((*self._place, key), str(error)))
            return default

    def inside(self, key: str) -> "LenientObject":
        keys = self.read(key, lambda value: fold_keys(value, _("it")), dict[str, Any]())
        return LenientObject(keys, (*self._place, key), self.bad)


def read_plainly(kind: Any, value: object) -> Any:
    """``value`` as ``kind``. An enum's word may be written as the game shows it: "When behind"."""
    if isinstance(kind, UnionType):  # with None, which never gets this far
        kind = get_args(kind)[0]
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        value = "_".join(str(value).lower().replace("-", " ").split())
    try:
        return convert(value, kind)
    except Unreadable:
        raise Unreadable(_what_it_must_be(kind)) from None


def _what_it_must_be(kind: Any) -> str:
    match inspect.type_info(kind):
        case inspect.EnumType():
            return _("it must be one of: {words}", words=with_commas(kind))
        case inspect.BoolType():
            return _("it must be true or false")
        case inspect.IntType(ge=least, le=most):
            return _("it must be a whole number from {least} to {most}", least=least, most=most)
        case inspect.FloatType(ge=least, le=most):
            return _("it must be a number from {least} to {most}", least=least, most=most)
        case inspect.StrType(max_length=most):
            return _("it must be text of at most {most} characters", most=most)
    return _("it must be a list of names")


def with_theirs(
    ours: dict[str, Any],
    theirs: dict[str, Any],
    keep: Collection[Place],
    replace: Collection[Place],
) -> dict[str, Any]:
    """``ours``, with every key that only ``theirs`` has, at any depth.

    Their values at ``keep`` stay in place. Those at ``replace`` move under ``SET_ASIDE``.

    >>> with_theirs({"a": 1, "b": 2}, {"A": "?", "b": "!", "c": 3}, [("a",)], [("b",)])
    {'a': '?', 'b': 2, 'c': 3, 'set_aside': [{'b': '!'}]}
    """
    displaced = {}

    def merge(our: Any, their: Any, place: Place) -> Any:
        if place in keep:
            return their
        if place in replace:
            displaced[".".join(place)] = their
        elif type(our) is dict and isinstance(their, dict):
            our, spellings = dict(our), {key.lower(): key for key in our}
            for key, value in their.items():
                if own_key := spellings.get(folded := key.strip().lower()):
                    our[own_key] = merge(our[own_key], value, (*place, folded))
                else:
                    our[key] = value
        elif isinstance(our, list) and isinstance(their, list) and our and type(our[0]) is dict:
            return [*map(partial(merge, place=(*place, "")), our, their), *our[len(their) :]]
        return our

    merged: dict[str, Any] = merge(ours, theirs, ())
    if displaced:
        merged[SET_ASIDE] = [*as_list(merged.get(SET_ASIDE)), displaced]
    return merged


def as_list(value: object) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]
