"""Unknown keys are ignored, unless one looks like a slip that would change a score.

A slip is known by its name and its value together, so that other programs can still keep
``"started": "Monday"`` or ``"partners": ["Ann", "Bo"]`` in a record.
"""

import re
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, NoReturn

from spades_desktop.engine import RULES_500, SEATS, SOLO, TEAMS, Deck, Move, Rules, Seat
from spades_desktop.formats.notation import parse_seated_move
from spades_desktop.formats.reading import Unreadable, convert, shortened
from spades_desktop.formats.rules import FIELD_TYPES

_SIDES = {
    spelling.lower()
    for sides in (RULES_500.sides, SOLO.sides)
    for side in sides
    for spelling in (side.name, "".join(seat.title for seat in side.seats))
}
_WORDS_FOR_SCORES = ("start", "totals", "scores", "initial", "opening", "beginning")
_LIKENESS = 0.75  # "strat" is 0.8 like "start"


def refuse_stray_scores(keys: dict[str, Any], meant: str) -> None:
    """Scores beside, and not under, the key ``meant``, which would then be read as zero."""
    if keys.get(meant):
        return
    for key, value in keys.items():
        if _is_side(key) and isinstance(value, dict) and _has_key_like(value, "score", "bags"):
            _refuse(key, f'it belongs inside "{meant}"')
        first_word = re.split(r"[\W_]", key)[0]
        if key != meant and _is_like(first_word, *_WORDS_FOR_SCORES) and _holds_scores(value):
            _refuse(key, f'the scores to begin from go under "{meant}"')


def refuse_stray_rules(keys: dict[str, Any], rules: Rules) -> None:
    """A field of the rules that stands outside them, and says something else."""
    for field in sorted(keys.keys() & FIELD_TYPES):
        value = keys[field]
        try:
            meant = convert(value.lower() if isinstance(value, str) else value, FIELD_TYPES[field])
        except Unreadable:
            continue
        if meant != getattr(rules, field):
            _refuse(field, 'it belongs inside "rules"')


def refuse_stray_moves(hand: dict[str, Any], moves: list[tuple[Seat, Move]], deck: Deck) -> None:
    """Moves of a hand that are not under "moves", which would then go unplayed."""
    for key, value in hand.items():
        misspelt = value and not moves and _is_like(key, "moves", "plays", "bids")
        if misspelt or any(move not in moves for move in _moves_in(value, deck)):
            _refuse(key, 'the bids and cards go under "moves"')


def refuse_start_in_a_hand(hand: dict[str, Any]) -> None:
    if _holds_scores(hand.get("start")):
        _refuse("start", 'it belongs beside "hands"')


def _moves_in(value: object, deck: Deck) -> list[tuple[Seat, Move]]:
    with suppress(Unreadable):
        return [parse_seated_move(text, deck) for text in convert(value, list[str])]
    return []


def _holds_scores(value: object) -> bool:
    if isinstance(value, list):
        return len(value) in (len(TEAMS), len(SEATS))
    return isinstance(value, dict) and any(map(_is_side, value))


def _is_side(key: str) -> bool:
    return re.sub(r"[\W_]", "", key.lower()) in _SIDES


def _has_key_like(value: dict[str, Any], *words: str) -> bool:
    return any(_is_like(key.lower(), *words) for key in value)


def _is_like(key: str, *words: str) -> bool:
    return key.startswith(words) or bool(get_close_matches(key, words, cutoff=_LIKENESS))


def _refuse(key: str, advice: str) -> NoReturn:
    raise Unreadable(f'unknown key "{shortened(key)}": {advice}')
