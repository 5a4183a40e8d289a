"""From bytes to typed values, with one error for whatever cannot be read."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from spades_desktop.text.catalogue import Message, _, listed

MAX_MEGABYTES = 8  # a record of about 7,000 hands
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

_CUT_SHORT = Message("the text is cut short: it ends before its JSON is complete")

_T = TypeVar("_T")


class Unreadable(ValueError):
    """Input that cannot be read. The message is one line that gives the cause."""

    def at(self, place: str) -> "Unreadable":
        return Unreadable(_("{place}: {cause}", place=place, cause=self))


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Puts the place before the cause of an ``Unreadable``."""
    try:
        yield
    except Unreadable as error:
        raise error.at(place) from None


def read_json(path: Path) -> Any:
    """A file's JSON. Raises ``Unreadable``, also for a file that cannot be opened."""
    return parse_json(read_capped(path))


def read_capped(path: Path) -> bytes:
    """A file's bytes, cut off just past the limit on size. Raises ``Unreadable``."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(error.strerror or _("cannot be read")) from None


def parse_json(data: bytes | str) -> Any:
    if len(data) > MAX_BYTES:
        raise Unreadable(_("larger than the limit of {size} MB", size=MAX_MEGABYTES))
    if not data.strip():
        raise Unreadable(_("empty", context="a file"))
    try:
        return json.loads(data, object_pairs_hook=_without_conflicts)
    except json.JSONDecodeError as error:
        if _is_cut_short(error.doc):
            raise Unreadable(_CUT_SHORT()) from None
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        found = shortened(error.doc[error.pos :].partition("\n")[0].strip(), 20)
        raise Unreadable(
            _(
                "not valid JSON at line {line}, column {column} ({found}): {cause}",
                line=error.lineno,
                column=error.colno,
                found=found or _("its end"),
                cause=cause,
            )
        ) from None
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise Unreadable(_CUT_SHORT()) from None
        raise Unreadable(_("not Unicode text; save it as UTF-8")) from None
    except RecursionError:
        raise Unreadable(_("nested too deeply")) from None
    except Unreadable:
        raise
    except ValueError:
        raise Unreadable(_("holds a number that is too long")) from None


def convert(value: object, kind: type[_T], place: str = "") -> _T:
    """``value`` as ``kind``. A number may be written as text."""
    try:
        return msgspec.convert(value, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = Unreadable(shortened(str(error).replace("`", "").replace("$.", ""), 160))
        raise cause.at(place) if place else cause from None


def fold_keys(value: object, place: str) -> dict[str, Any]:
    """A JSON object with its keys trimmed and in lower case."""
    if not isinstance(value, dict):
        raise Unreadable(_("{place} must be a JSON object", place=place))
    return _without_conflicts([(key.strip().lower(), item) for key, item in value.items()])


def refuse_other_keys(value: Any, known: Sequence[str], place: str) -> None:
    """Refuses any unknown key, in a JSON object where ignoring one would change a score."""
    folded = [name.lower() for name in known]
    for key in value:
        if key.strip().lower() not in folded:
            cause = _(
                'unknown key "{key}" (the keys are {keys})', key=shortened(key), keys=listed(known)
            )
            raise Unreadable(cause).at(place)


def refuse_outside(key: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise Unreadable(
            _("{key} must be from {lowest} to {highest}", key=key, lowest=lowest, highest=highest)
        )


def required(keys: dict[str, Any], key: str) -> Any:
    if key not in keys:
        raise Unreadable(_('"{key}" is missing', key=key))
    return keys[key]


def shortened(text: str, limit: int = 40) -> str:
    """A user's text, made safe to quote in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f"{shown}..." if len(text) > limit else shown


def _is_cut_short(text: str) -> bool:
    """Whether the JSON ends early. Only msgspec has one error for every such case."""
    without_half_a_number = text.rstrip().rstrip("-+.eE")
    try:
        msgspec.json.decode(without_half_a_number.encode(errors="replace"), type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError) as error:
        return "truncated" in str(error)
    return False


def _without_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise Unreadable(_('"{key}" is given twice, with different values', key=shortened(key)))
    return found
