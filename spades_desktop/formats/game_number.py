"""A game's number as people read and type it."""

import re

MAX_DIGITS = 30
GAME_NUMBERS = range(10**14, 10**15)  # those that the game draws


def format_game_number(number: int) -> str:
    """The number in groups of five digits, for reading aloud and typing."""
    return " ".join(re.findall(r"-?\d{1,5}", str(number)))


def parse_game_number(text: str) -> int | None:
    """The number in the text, or None. Spaces, dashes, commas and full stops are ignored."""
    found = re.fullmatch(r"\s*#?\s*(-?)(\d[\d\s,.\-–]*)", text)
    digits = re.sub(r"\D", "", found[2]) if found else ""
    return int(found[1] + digits) if found and len(digits) <= MAX_DIGITS else None
