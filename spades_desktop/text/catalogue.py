"""The one catalogue of messages, through which every sentence and caption reaches the player.

A message is a whole sentence or caption with named blanks, written in English where it is used.
``build/translations.py`` collects the messages for translators.
"""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from spades_desktop.resources import asset

Language = gettext.NullTranslations

_usual = Language()
_in_this_context: ContextVar[Language] = ContextVar("language")


def language(code: str) -> Language:
    """The language with a code such as ``tr``, or English if there is no translation into it."""
    return gettext.translation("spades", asset("languages"), [code], fallback=True)


def switch_to(chosen: Language) -> None:
    """Sets the language of the whole program, in every thread."""
    global _usual
    _usual = chosen


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    """Words one reader's messages in their own language, and leaves other threads alone."""
    token = _in_this_context.set(chosen)
    try:
        yield
    finally:
        _in_this_context.reset(token)


def _(english: str, /, *, context: str = "", **blanks: object) -> str:
    """Translates a message and fills its blanks. A context tells two uses of one wording apart."""
    current = _in_this_context.get(_usual)
    message = current.pgettext(context, english) if context else current.gettext(english)
    return message.format_map(blanks)


def plural(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Translates a message whose form depends on ``count``, which fills the blank ``{count}``."""
    message = _in_this_context.get(_usual).ngettext(one, many, count)
    return message.format_map({"count": number(count), **blanks})


@dataclass(frozen=True)
class Message:
    """A message for a constant or a table. It is translated when it is called.

    With a second form, for more than one, it is a plural and is called with a ``count``.
    """

    english: str
    many: str = ""
    context: str = field(default="", kw_only=True)

    def __call__(self, **blanks: Any) -> str:
        if self.many:
            return plural(self.english, self.many, blanks.pop("count"), **blanks)
        return _(self.english, context=self.context, **blanks)


def number(value: float, places: int = 0) -> str:
    """``12,345.5``, with a true minus sign."""
    marks = {",": _(",", context="between thousands"), ".": _(".", context="decimal point")}
    return f"{value:,.{places}f}".translate(str.maketrans({**marks, "-": "−"}))


def percent(share: float) -> str:
    """``45%`` for 0.45."""
    return _("{number}%", number=number(share * 100))


def with_commas(items: Iterable[str]) -> str:
    """``a, b, c``. There must be at least one item."""
    return reduce(lambda others, last: _("{others}, {last}", others=others, last=last), items)


def listed(items: Iterable[str]) -> str:
    """``a, b and c``. There must be at least one item."""
    *others, last = items
    return _("{others} and {last}", others=with_commas(others), last=last) if others else last
