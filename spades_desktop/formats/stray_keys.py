"""Which unknown keys of a record are refused.

An unknown key is ignored, unless its value is something that the game would otherwise go without:
scores, a rule or moves. So ``"started": "Monday"`` is kept, and ``"strat": {"NS": 208}`` refused.
"""

import re
from typing import Any

from spades_desktop.engine import TEAMS, Deck, Move, Rules, Seat
from spades_desktop.formats.notation import parse_seated_move
from spades_desktop.formats.reading import Unreadable, convert, shortened
from spades_desktop.formats.rules import FIELD_TYPES
from spades_desktop.text.catalogue import _

_FINAL_SCORES = "result"  # the key under which another program may keep them
_NAMES_FOR_MOVES = ("move", "bid", "bids", "play", "plays")


def refuse_stray_scores(keys: dict[str, Any], rules: Rules, meant: str) -> None:
    """Refuses scores under any other key while ``meant`` has none, and would be read as zero."""
    if keys.get(meant):
        return
    for key, value in keys.items():
        if key not in ("hands", _FINAL_SCORES) and (
            _holds_scores(value, rules) or _holds_scores({key: value}, rules)
        ):
            raise Unreadable(
                _(
                    'unknown key "{key}": the scores to begin from go under "{meant}"',
                    key=shortened(key),
                    meant=meant,
                )
            )


def refuse_stray_rules(keys: dict[str, Any], rules: Rules) -> None:
    """Refuses a field of the rules that stands outside them and disagrees with them."""
    for field in sorted(keys.keys() & FIELD_TYPES):
        value = keys[field]
        try:
            meant = convert(value.lower() if isinstance(value, str) else value, FIELD_TYPES[field])
        except Unreadable:
            continue
        if meant != getattr(rules, field):
            raise Unreadable(_('unknown key "{key}": it belongs inside "rules"', key=field))


def refuse_strays_in_a_hand(
    others: dict[str, Any], moves: list[tuple[Seat, Move]], rules: Rules
) -> None:
    """Refuses the game's starting scores, and moves that ``moves`` lacks, among a hand's keys."""
    if _holds_scores(others.get("start"), rules):
        raise Unreadable(_('unknown key "start": it belongs beside "hands"'))
    for key, value in others.items():
        in_place_of_moves = key in _NAMES_FOR_MOVES and value and not moves
        if in_place_of_moves or _moves_in(value, rules.deck).difference(moves):
            raise Unreadable(
                _('unknown key "{key}": the bids and cards go under "moves"', key=shortened(key))
            )


def _moves_in(value: object, deck: Deck) -> set[tuple[Seat, Move]]:
    try:
        return {parse_seated_move(text, deck) for text in convert(value, list[str])}
    except Unreadable:
        return set()


def _holds_scores(value: object, rules: Rules) -> bool:
    """Whether it lists a score for each side, or gives one under a side's name."""
    if isinstance(value, list):
        return len(value) == len(rules.sides) and all(map(_is_score, value))
    names = {
        name.lower()
        for side in (*TEAMS, *rules.sides)
        for name in (side.name, "".join(seat.title for seat in side.seats))
    }
    return isinstance(value, dict) and any(
        re.sub(r"[\W_]", "", key.lower()) in names and _is_score(item)
        for key, item in value.items()
    )


def _is_score(value: object) -> bool:
    """Whether it is a whole number, perhaps written as text, or an object with one in it."""
    items = value.values() if isinstance(value, dict) else [value]
    return any(re.fullmatch(r"\s*[-+]?\d+(\.0)?\s*", str(item)) for item in items)
