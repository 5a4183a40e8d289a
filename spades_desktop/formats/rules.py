"""``Rules`` as JSON: the name of a shipped set, or an object of fields."""

from pathlib import Path
from typing import Any, get_args, get_type_hints
from unicodedata import combining, normalize

import msgspec

from spades_desktop.engine import RULES_500, SHIPPED_RULES, STANDARD_RULES, Deck, Rules
from spades_desktop.formats.reading import Unreadable, convert, fold_keys, read_json, shortened
from spades_desktop.text.catalogue import _, with_commas

FIELD_TYPES = get_type_hints(Rules)
WORDS = {"deck": tuple(Deck)} | {
    field: get_args(FIELD_TYPES[field])
    for field in ("contract", "bidding", "first_lead", "missed_contract", "must_beat")
}
# An outside bot may refuse a field that is newer than itself. So each of these groups of later
# fields is written only if one of its fields is in use.
_LATER_FIELDS = (
    (
        "partners",
        "bidding",
        "nil_exchange",
        "first_lead",
        "bag_points",
        "missed_contract",
        "first_hand_bids_itself",
    ),
    ("must_beat",),
    ("overtrick_limit",),
    ("blind_six",),
    ("anticlockwise",),
)


def rules_from_json(value: object) -> Rules:
    if isinstance(value, str | int) and (named := _shipped(str(value))):
        return named
    if not isinstance(value, dict):
        raise Unreadable(
            _(
                "rules must be an object of fields, or one of: {names}",
                names=with_commas(SHIPPED_RULES),
            )
        )
    given = fold_keys(value, "rules")
    # Ignoring a rule would score the game wrongly.
    if unknown := given.keys() - FIELD_TYPES:
        raise Unreadable(_('rules: unknown field "{field}"', field=shortened(min(unknown))))
    folded = {key: v.strip().lower() if isinstance(v, str) else v for key, v in given.items()}
    for field, words in WORDS.items():
        if folded.get(field, words[0]) not in words:
            raise Unreadable(
                _("rules: {field} must be one of: {words}", field=field, words=with_commas(words))
            )
    return convert(folded, Rules, "rules")


def rules_to_json(rules: Rules) -> dict[str, Any]:
    spelt_out: dict[str, Any] = msgspec.to_builtins(rules)
    for group in _LATER_FIELDS:
        if all(spelt_out[field] == getattr(RULES_500, field) for field in group):
            for field in group:
                del spelt_out[field]
    return spelt_out


def standard_name(rules: Rules) -> str | None:
    """``250`` or ``500``, the only names that the protocol writes."""
    name = shipped_name(rules)
    return name if name in STANDARD_RULES else None


def shipped_name(rules: Rules) -> str | None:
    return next((name for name, shipped in SHIPPED_RULES.items() if shipped == rules), None)


def load_rules(name_or_path: str) -> Rules:
    """Rules from the name of a shipped set, or from the path of a JSON file."""
    return _shipped(name_or_path) or rules_from_json(read_json(Path(name_or_path)))


def _shipped(name: str) -> Rules | None:
    """The shipped set of that name, which may be written as the game shows it: "Koz Maça"."""
    plain = "".join(each for each in normalize("NFD", name) if not combining(each))
    return SHIPPED_RULES.get("-".join(plain.lower().split()))
