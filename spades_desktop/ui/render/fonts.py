"""Measuring, wrapping and drawing text in Inter. Any string is safe, and none is markup."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame
import pygame.freetype

from spades_desktop.resources import asset
from spades_desktop.ui.render.cache import cached

_SMALLEST_SHARE = 0.7  # of its usual size, to which text shrinks before it is cut


class Typeface(NamedTuple):
    size: int
    weight: str

    @property
    def line(self) -> int:
        """The height of a line."""
        return round(self.size * 1.36)

    @property
    def path(self) -> str:
        return str(asset("fonts", f"Inter-{self.weight}.otf"))


@lru_cache(maxsize=32)
def _font(face: Typeface) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(face.path, face.size)


def printable(text: str) -> str:
    """``text`` without the characters that have no shape, on which SDL raises."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(
        " " if letter.isspace() else letter
        for letter in unicodedata.normalize("NFC", text)
        if letter.isspace() or (letter.isprintable() and not "\ufe00" <= letter <= "\ufe0f")
    )


def has_shapes(text: str) -> bool:
    """Whether Inter can draw every letter, rather than a box in its place."""
    pygame.freetype.init()
    face = Typeface(16, "Medium")
    return None not in pygame.freetype.Font(face.path, face.size).get_metrics(printable(text))


@lru_cache(maxsize=4096)
def width(text: str, face: Typeface) -> int:
    return _font(face).size(printable(text))[0]


@cached
def render(text: str, face: Typeface, colour: tuple[int, int, int]) -> pygame.Surface:
    if width(text, face) == 0:
        return pygame.Surface((0, 0), pygame.SRCALPHA)
    return _font(face).render(printable(text), True, colour)


@lru_cache(maxsize=1024)
def wrap(text: str, face: Typeface, limit: int) -> tuple[str, ...]:
    """Lines no wider than ``limit``. A word that is wider on its own is broken."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            joined = f"{line} {word}" if line else word
            if width(joined, face) <= limit:
                line = joined
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width(line, face) > limit:
                cut = _letters_that_fit(line, face, limit)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=256)
def balanced(text: str, face: Typeface, limit: int) -> tuple[str, ...]:
    """As many lines as ``wrap`` gives, but of similar length, so that no word is left alone."""
    lines = wrap(text, face, limit)
    longest_word, step = max(width(word, face) for word in text.split(" ")), max(1, limit // 16)
    for narrower in range(limit - step, longest_word, -step) if lines[1:] else ():
        if len(evener := wrap(text, face, narrower)) > len(lines):
            break
        lines = evener
    return lines


def fitted(text: str, face: Typeface, limit: int) -> Typeface:
    """``face``, made smaller if ``text`` would be wider than ``limit``."""
    while face.size > 1 and (wide := width(text, face)) > limit:
        face = face._replace(size=max(1, face.size * limit // wide))
    return face


def _squeezed(text: str, face: Typeface, limit: int) -> Typeface:
    """The face that ``fitted`` gives, or ``face`` itself if that would be much smaller."""
    smaller = fitted(text, face, limit)
    return smaller if smaller.size >= face.size * _SMALLEST_SHARE else face


@lru_cache(maxsize=1024)
def keeping_words_whole(text: str, face: Typeface, limit: int) -> Typeface:
    """``face``, made a little smaller if that saves ``wrap`` from breaking a word."""
    return min(_squeezed(word, face, limit) for word in text.replace("\n", " ").split(" "))


def shorten(text: str, face: Typeface, limit: int) -> str:
    """``text``, ended with an ellipsis if it is wider than ``limit``."""
    if width(text, face) <= limit:
        return text
    return text[: _letters_that_fit(text, face, limit - width("…", face))].rstrip() + "…"


def one_line(text: str, face: Typeface, limit: int) -> tuple[str, Typeface]:
    """``text`` made to fit: a little smaller if that is enough, and otherwise cut short."""
    face = _squeezed(text, face, limit)
    return shorten(text, face, limit), face


def _letters_that_fit(text: str, face: Typeface, limit: int) -> int:
    count = 1
    while count < len(text) and width(text[: count + 1], face) <= limit:
        count += 1
    return count
