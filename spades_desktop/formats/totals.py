"""Both teams' scores and bags as JSON."""

from typing import Any

from spades_desktop.engine import TEAMS, Rules, Total, Totals
from spades_desktop.formats.reading import Unreadable, convert, fold_keys

MAX_NUMBER = 10**9


def totals_from_json(value: object, rules: Rules, place: str) -> Totals:
    """A team or a number that is left out is zero."""
    by_team = fold_keys(value, place)
    ns, ew = (
        _total(by_team.get(team.name.lower(), {}), rules, f"{place}, {team.name}") for team in TEAMS
    )
    return ns, ew


def totals_to_json(totals: Totals) -> dict[str, Any]:
    return {team.name: {"score": totals[team].score, "bags": totals[team].bags} for team in TEAMS}


def _total(value: object, rules: Rules, place: str) -> Total:
    total = convert(fold_keys(value, place), Total, place)
    if abs(total.score) > MAX_NUMBER:
        raise Unreadable(f"{place}: score must be from {-MAX_NUMBER} to {MAX_NUMBER}")
    most_bags = rules.bag_limit - 1 if rules.bag_limit else MAX_NUMBER
    if not 0 <= total.bags <= most_bags:
        raise Unreadable(f"{place}: bags must be from 0 to {most_bags}")
    return total
