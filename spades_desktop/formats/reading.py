"""From bytes to typed values, with one error for whatever cannot be read."""

import json
from pathlib import Path
from typing import Any, TypeVar

import msgspec

MAX_BYTES = 1024 * 1024

_T = TypeVar("_T")


class Unreadable(ValueError):
    """The message is one line that gives the cause."""


def read_json(path: Path) -> Any:
    """Raises ``Unreadable``, also for a file that cannot be opened."""
    try:
        with path.open("rb") as file:
            return parse_json(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Unreadable(error.strerror or "cannot be read") from None


def parse_json(data: bytes | str) -> Any:
    if len(data) > MAX_BYTES:
        raise Unreadable("larger than the limit of 1 MB")
    if not data.strip():
        raise Unreadable("empty")
    try:
        return json.loads(data, object_pairs_hook=_without_conflicts)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"not valid JSON at {place}: {error.msg}") from None
    except UnicodeDecodeError:
        raise Unreadable("not Unicode text; save it as UTF-8") from None
    except RecursionError:
        raise Unreadable("nested too deeply") from None
    except Unreadable:
        raise
    except ValueError:
        raise Unreadable("holds a number that is too long") from None


def convert(value: object, kind: type[_T], place: str = "") -> _T:
    """``value`` as ``kind``. A number may be written as text."""
    try:
        return msgspec.convert(value, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = shortened(str(error).replace("`", "").replace("$.", ""), 160)
        raise Unreadable(f"{place}: {cause}" if place else cause) from None


def fold_keys(value: object, place: str) -> dict[str, Any]:
    """A JSON object with its keys trimmed and in lower case."""
    if not isinstance(value, dict):
        raise Unreadable(f"{place} must be a JSON object")
    return _without_conflicts([(key.strip().lower(), item) for key, item in value.items()])


def required(keys: dict[str, Any], key: str) -> Any:
    if key not in keys:
        raise Unreadable(f'"{key}" is missing')
    return keys[key]


def shortened(text: str, limit: int = 40) -> str:
    """A user's text, made safe to quote in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return shown + "..." * (len(text) > limit)


def _without_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise Unreadable(f'"{shortened(key)}" is given twice, with different values')
    return found
