"""Each side's score and bags as JSON, keyed by team or, without partners, by seat."""

from typing import Any

from spades_desktop.engine import Rules, Total, Totals
from spades_desktop.formats.reading import (
    convert,
    fold_keys,
    reading,
    refuse_other_keys,
    refuse_outside,
)

MAX_NUMBER = 10**9


def totals_from_json(value: object, rules: Rules, place: str) -> Totals:
    """Reads the totals, in which a side or a number that is left out is zero."""
    by_side = fold_keys(value, place)
    names = [side.name for side in rules.sides]
    refuse_other_keys(value, names, place)
    return tuple(_total(by_side.get(name.lower(), {}), rules, f"{place}, {name}") for name in names)


def totals_to_json(totals: Totals, rules: Rules) -> dict[str, Any]:
    return {
        side.name: {"score": total.score, "bags": total.bags}
        for side, total in zip(rules.sides, totals, strict=True)
    }


def _total(value: object, rules: Rules, place: str) -> Total:
    total = convert(fold_keys(value, place), Total, place)
    refuse_other_keys(value, ["score", "bags"], place)
    with reading(place):
        refuse_outside("score", total.score, -MAX_NUMBER, MAX_NUMBER)
        refuse_outside(
            "bags", total.bags, 0, rules.bag_limit - 1 if rules.bag_limit else MAX_NUMBER
        )
    return total
