"""The rule sets to train on: mostly the standard two, and house rules in any combination."""

import random
from dataclasses import replace
from typing import Any

from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, RULES_500, Deck, Rules

_CHANGES: list[list[dict[str, Any]]] = [
    [{"deck": Deck.JOKERS}, {"deck": Deck.JOKERS_DEUCES}],
    [{"deck": Deck.JOKERS}, {"deck": Deck.JOKERS_DEUCES}],
    [{"min_contract": 4}],
    [{"nil_tricks_count": False}],
    [{"ten_for_200": True}],
    [{"must_break_spades": False}],
    [{"hand_limit": limit} for limit in (1, 3, 5, 8)],
    [{"win_at": target} for target in (200, 250, 300, 350, 500)],
    [{"nil": 50, "blind_nil": 100}, {"nil": 100, "blind_nil": 200}, {"nil": None}, {"nil": 60}],
    [{"blind_nil": None}, {"blind_nil_behind": 100}, {"blind_nil_behind": None}],
    [{"exchange": cards} for cards in (0, 1, 2, 2, 3, 4)],
    [{"bag_limit": None}, {"bag_limit": 5, "bag_penalty": 50}, {"bag_penalty": 50}],
    [{"contract": "sum"}, {"contract": "total"}],
    [{"min_bid": 0}, {"min_bid": 0}, {"min_bid": 2}],
    [{"first_trick_spades": False}, {"first_trick_spades": True}],
]


def draw_rules(rng: random.Random) -> Rules:
    """The rules for one game. Games under 250 are short, so they are drawn more often."""
    named = rng.choices([RULES_500, RULES_250, JOKERS_AND_DEUCES, None], [30, 27, 6, 37])[0]
    if named:
        return named
    rules = rng.choice([RULES_500, RULES_500, RULES_250])
    for options in rng.sample(_CHANGES, rng.randint(1, 4)):
        rules = replace(rules, **rng.choice(options))
    return rules
