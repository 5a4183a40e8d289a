"""The one catalogue of messages, through which every sentence and caption reaches the player.

A message is a whole sentence or caption with named blanks, written in English where it is used.
``build/translations.py`` collects the messages for translators.

Word order and grammar are the translator's choice, so the message says which form of a noun it
wants: ``{card:object}`` gives the card as the object of a verb, and ``{Card}`` gives it a capital.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import reduce
from typing import Any, NamedTuple, Self, TypeVar

from spades_desktop.resources import asset

Key = TypeVar("Key")
Language = gettext.NullTranslations
BLANK = re.compile(r"\{(?P<name>\w+)(?::(?P<role>[a-z]+))?\}")
ROLES = ("subject", "object", "to", "of", "from")  # a noun has a message for each

_usual = Language()
_in_this_context: ContextVar[Language] = ContextVar("language")


def language(code: str) -> Language:
    """The language with a code such as ``tr``, or English if there is no translation into it."""
    return gettext.translation("spades", asset("languages"), [code], fallback=True)


def languages() -> list[str]:
    """The codes of English and of every translation."""
    return ["en", *sorted(path.parts[-3] for path in asset("languages").glob("*/*/spades.mo"))]


def language_code() -> str:
    """The code of the language that is in use, without the country that Poedit may add."""
    return _in_this_context.get(_usual).info().get("language", "en").partition("_")[0]


def language_name(code: str) -> str:
    """What a language's own speakers call it."""
    with speaking(language(code)):
        return _("English", context="the name of this language, in itself")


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
    return _fill(_translate(english, context), blanks)


def plural(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Translates a message whose form depends on ``count``, which fills the blank ``{count}``."""
    message = _in_this_context.get(_usual).ngettext(one, many, count)
    return _fill(message, {"count": number(count), **blanks})


class Message:
    """A message for a constant or a table. It is translated when it is called.

    With a second form, for more than one, it is a plural and is called with a ``count``.
    """

    def __init__(self, english: str, many: str = "", *, context: str = "") -> None:
        self.english, self.many, self.context = english, many, context

    def __call__(self, **blanks: Any) -> str:
        if self.many:
            return plural(self.english, self.many, blanks.pop("count"), **blanks)
        return _(self.english, context=self.context, **blanks)

    def __str__(self) -> str:
        return self()


def translated(table: Mapping[Key, Message], **blanks: object) -> dict[Key, str]:
    return {key: message(**blanks) for key, message in table.items()}


class Form(NamedTuple):
    role: str = ""
    capital: bool = False


class Phrase(str):
    """Words for a blank, which can also be had in any other form that a message asks for."""

    in_form: Callable[[Form], str]

    def __new__(cls, in_form: Callable[[Form], str]) -> Self:
        phrase = super().__new__(cls, in_form(Form()))
        phrase.in_form = in_form
        return phrase


class Noun(Message):
    """The name of a card, a suit or a move, which is translated once for each of the ``ROLES``."""

    def __call__(self, **blanks: object) -> Phrase:
        def in_form(form: Form) -> str:
            message = _translate(self.english, form.role)
            return _fill(_with_a_capital(message) if form.capital else message, blanks)

        return Phrase(in_form)


def capitalised(phrase: Phrase) -> str:
    """The phrase as a caption of its own."""
    return phrase.in_form(Form(capital=True))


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


class _Conjunction(NamedTuple):
    """Joins two things, in a language that may change the joining word before certain sounds.

    ``sounds`` lists how those words begin, with a minus before an exception: ``i hi -hie``.
    """

    usual: Message
    changed: Message
    sounds: Message

    def join(self, others: str, last: str) -> str:
        beginnings, word = self.sounds().lower().split(), last.lower()
        found = [each for each in beginnings if word.startswith(each.removeprefix("-"))]
        changes = found and not any(each.startswith("-") for each in found)
        return (self.changed if changes else self.usual)(others=others, last=last)


_AND = _Conjunction(
    Message("{others} and {last}"),
    Message("{others} and {last}", context="before a sound that changes “and”"),
    Message("…", context="the sounds that change “and”, if any, such as: i hi -hie"),
)
_OR = _Conjunction(
    Message("{others} or {last}"),
    Message("{others} or {last}", context="before a sound that changes “or”"),
    Message("…", context="the sounds that change “or”, if any, such as: o ho"),
)


def listed(items: Iterable[str]) -> str:
    """``a, b and c``. There must be at least one item."""
    *others, last = items
    return _AND.join(with_commas(others), last) if others else last


def alternatives(items: Iterable[str]) -> str:
    """``a or b or c``. There must be at least one item."""
    return reduce(_OR.join, items)


def none_of(items: Iterable[str]) -> str:
    """``a or b or c`` after a "no", for which many languages have another word."""
    nor = Message("{others} or {last}", context="after “has no”")
    return reduce(lambda others, last: nor(others=others, last=last), items)


def sentences(*whole: str) -> str:
    """Whole sentences one after another, leaving out the empty ones."""
    return " ".join(filter(None, whole))


def _translate(english: str, context: str) -> str:
    current = _in_this_context.get(_usual)
    if context:
        return current.pgettext(context, english)
    return english and current.gettext(english)  # gettext keeps its header under ""


def _fill(message: str, blanks: Mapping[str, object]) -> str:
    """Fills the blanks. Only a ``Phrase`` changes its form, so a typed name stays as it is."""

    def filled(blank: re.Match[str]) -> str:
        words = blanks[blank["name"].lower()]
        form = Form(blank["role"] or "", capital=blank["name"][0].isupper())
        return words.in_form(form) if isinstance(words, Phrase) else str(words)

    return BLANK.sub(filled, message)


def _with_a_capital(message: str) -> str:
    if message.startswith("{"):
        return "{" + message[1].upper() + message[2:]
    capital = _("I", context="the capital of i") if message[0] == "i" else message[0].upper()
    return capital + message[1:]
