"""Several small values in one whole number, with no room wasted.

>>> packer = Packer()
>>> packer.choice("b", "abc"), packer.integer(-120)
(None, None)
>>> unpacker = Unpacker(packer.number)
>>> unpacker.choice("abc"), unpacker.integer(), unpacker.rest
('b', -120, 0)
"""

from collections.abc import Sequence
from typing import TypeVar

from spades_desktop.formats.game_number import MAX_DIGITS

_T = TypeVar("_T")

_SIGNS = (1, -1)
_LENGTHS = range(1, MAX_DIGITS + 1)


class Packer:
    def __init__(self) -> None:
        self.number = 0
        self._scale = 1

    def choice(self, value: _T, options: Sequence[_T]) -> None:
        self._put(options.index(value), len(options))

    def integer(self, value: int) -> None:
        """Adds a whole number of at most ``MAX_DIGITS`` digits."""
        length = len(str(abs(value)))
        self.choice(-1 if value < 0 else 1, _SIGNS)
        self.choice(length, _LENGTHS)
        self._put(abs(value), 10**length)

    def _put(self, digit: int, base: int) -> None:
        self.number += digit * self._scale
        self._scale *= base


class Unpacker:
    """Takes the values out in the order in which they were put in."""

    def __init__(self, number: int) -> None:
        self.rest = number

    def choice(self, options: Sequence[_T]) -> _T:
        return options[self._take(len(options))]

    def integer(self) -> int:
        sign, length = self.choice(_SIGNS), self.choice(_LENGTHS)
        return sign * self._take(10**length)

    def _take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit
