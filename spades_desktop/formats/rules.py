"""``Rules`` as JSON: the name of a standard set, or an object of fields."""

from dataclasses import fields
from pathlib import Path
from typing import Any

import msgspec

from spades_desktop.engine import RULES_500, STANDARD_RULES, Deck, Rules
from spades_desktop.formats.reading import Unreadable, convert, fold_keys, read_json, shortened

_WORDS = {"contract": ("sum", "total"), "deck": tuple(Deck)}
_FIELDS = frozenset(field.name for field in fields(Rules))
_LATER_FIELDS = frozenset(
    {
        "partners",
        "bidding",
        "nil_exchange",
        "first_lead",
        "bag_points",
        "missed_contract",
        "first_hand_bids_itself",
    }
)


def rules_from_json(value: object) -> Rules:
    if isinstance(value, str | int) and (name := str(value).strip()) in STANDARD_RULES:
        return STANDARD_RULES[name]
    if not isinstance(value, dict):
        raise Unreadable('rules must be "250", "500" or an object of fields')
    given = fold_keys(value, "rules")
    # Ignoring a rule would score the game wrongly.
    if unknown := given.keys() - _FIELDS:
        raise Unreadable(f'rules: unknown field "{shortened(min(unknown))}"')
    folded = {key: v.strip().lower() if isinstance(v, str) else v for key, v in given.items()}
    for field, words in _WORDS.items():
        if folded.get(field, words[0]) not in words:
            raise Unreadable(f"rules: {field} must be one of: {', '.join(words)}")
    return convert(folded, Rules, "rules")


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """Every field, but for the later ones at their defaults, which 1.1.0 would refuse."""
    every_field: dict[str, Any] = msgspec.to_builtins(rules)
    return {
        field: value
        for field, value in every_field.items()
        if field not in _LATER_FIELDS or value != getattr(RULES_500, field)
    }


def standard_name(rules: Rules) -> str | None:
    return next((name for name, standard in STANDARD_RULES.items() if standard == rules), None)


def load_rules(name_or_path: str) -> Rules:
    """``250``, ``500``, or the path of a JSON file of rules."""
    return STANDARD_RULES.get(name_or_path) or rules_from_json(read_json(Path(name_or_path)))
