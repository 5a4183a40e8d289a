"""A whole number as a short code with a checksum, that survives being pasted, typed or read out."""

import re
import unicodedata
from collections.abc import Iterator
from zlib import crc32

_PREFIX = "SPADES"
_SYMBOLS = "0123456789ACDEFHJKMNPQRTVWXY"  # no two look alike
_GROUP = 5  # symbols; the last group is the checksum
_FEWEST_GROUPS, _MOST_GROUPS = 4, 32  # before the checksum
_LOOK_ALIKES = str.maketrans(
    "OILSBZGU|\N{MULTIPLICATION SIGN}" + "АВСЕЗНІКМОРТХУ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",  # noqa: RUF001
    "0115826V1X" + "A8CE3H1KM0PTXY" + "A8E2H1KMN0PTYX",  # then the Cyrillic, and the Greek
)


def write_code(number: int) -> str:
    """
    >>> write_code(2026)
    'SPADES-00000-00000-00000-002JA-E4XY7'
    """
    groups = _FEWEST_GROUPS
    while number >= len(_SYMBOLS) ** (groups * _GROUP):
        groups += 1
    body = _spelt(number, groups * _GROUP)
    symbols = body + _spelt(crc32(body.encode()), _GROUP)
    return "-".join(
        [_PREFIX, *(symbols[at : at + _GROUP] for at in range(0, len(symbols), _GROUP))]
    )


def numbers_in(text: str) -> Iterator[int]:
    """The number of each code in the text whose checksum is right, wherever it starts and ends."""
    return (number for number, _ in _codes(_plain(text)))


def without_codes(text: str) -> str:
    """What is left of a text once each whole code is taken out of it."""
    rest = _plain(text)
    for _, span in list(_codes(rest)):
        rest = rest[: span.start] + "\0" * len(span) + rest[span.stop :]
    return re.sub(rf"({_PREFIX}[\W_]*?)?\0+", " ", rest)


def _codes(plain: str) -> Iterator[tuple[int, range]]:
    """Each whole code's number, and where the code stands."""
    read = plain.translate(_LOOK_ALIKES)
    places = [at for at, each in enumerate(read) if each in _SYMBOLS]
    symbols = "".join(read[at] for at in places)
    encoded = symbols.encode()
    groups = [_value(symbols[at : at + _GROUP]) for at in range(len(symbols) - _GROUP + 1)]
    checksums = len(_SYMBOLS) ** _GROUP
    for start in range(len(symbols)):
        last = min(start + _MOST_GROUPS * _GROUP, len(groups) - 1)
        for end in range(start + _FEWEST_GROUPS * _GROUP, last + 1, _GROUP):
            if crc32(encoded[start:end]) % checksums == groups[end]:
                yield _value(symbols[start:end]), range(places[start], places[end + _GROUP - 1] + 1)


def resembles_a_code(text: str) -> bool:
    """Whether the text has a code's prefix, or groups of symbols like a code's."""
    gap = r"[\W_]+"
    group = r"(?=[A-Z]{0,4}\d)[A-Z\d]{5}"
    pattern = rf"{_PREFIX}(-|{gap}{group})|{group}{gap}([A-Z\d]{{5}}{gap})?{group}"
    return re.search(pattern, _plain(text)) is not None


def _plain(text: str) -> str:
    """The text in capitals, with full-width letters made plain and accents split off."""
    return unicodedata.normalize("NFKD", text).upper()


def _spelt(number: int, length: int) -> str:
    base = len(_SYMBOLS)
    return "".join(_SYMBOLS[number // base**power % base] for power in reversed(range(length)))


def _value(symbols: str) -> int:
    number = 0
    for symbol in symbols:
        number = number * len(_SYMBOLS) + _SYMBOLS.index(symbol)
    return number
