"""The rule sets to train on: mostly the shipped ones, and house rules in any combination."""

import random
from contextlib import suppress
from dataclasses import replace
from typing import Any

from spades_desktop.bots.neural.weights import Specialty
from spades_desktop.engine import (
    CALL_BREAK,
    JOKERS_AND_DEUCES,
    KOZ_MACA,
    MIRROR,
    RULES_250,
    RULES_500,
    SHIPPED_RULES,
    SOLO,
    SUICIDE,
    WHIZ,
    BadRules,
    Deck,
    Rules,
)
from spades_desktop.play.house_rules import VALUES, Draft, matters

# These change the play most, so they are drawn twice as often.
_BIG_CHANGES: list[list[dict[str, Any]]] = [
    [{"deck": Deck.JOKERS}, {"deck": Deck.JOKERS_DEUCE}, {"deck": Deck.JOKERS_DEUCES}],
    [{"nil_exchange": cards} for cards in (1, 2, 2, 3, 4)],
    [{"bag_points": 0}, {"bag_points": -10}, {"bag_points": -10}],
    [{"missed_contract": "short"}, {"missed_contract": "zero"}],
]
_LENGTHS: list[list[dict[str, Any]]] = [
    [{"hand_limit": limit} for limit in (1, 3, 5, 8)],
    [{"win_at": target} for target in (200, 250, 300, 350, 500)],
]
_CHANGES: list[list[dict[str, Any]]] = [
    *_LENGTHS,
    [{"min_contract": 4}],
    [{"nil_tricks_count": False}],
    [{"ten_for_200": True}],
    [{"must_break_spades": False}],
    [{"nil": 50, "blind_nil": 100}, {"nil": 100, "blind_nil": 200}, {"nil": None}, {"nil": 60}],
    [{"blind_nil": None}, {"blind_nil_behind": 100}, {"blind_nil_behind": None}],
    [{"exchange": cards} for cards in (0, 1, 2, 2, 3, 4)],
    [{"bag_limit": None}, {"bag_limit": 5, "bag_penalty": 50}, {"bag_penalty": 50}],
    [{"contract": "sum"}, {"contract": "total"}],
    [{"min_bid": 0}, {"min_bid": 0}, {"min_bid": 2}],
    [{"first_trick_spades": False}, {"first_trick_spades": True}],
    [{"bidding": "whiz"}, {"bidding": "mirror"}],
    [{"first_lead": "low-club"}],
    [{"first_hand_bids_itself": True}],
    [{"must_beat": "always-trump"}, {"must_beat": "trump-to-win"}],
    [{"overtrick_limit": limit} for limit in (None, 2, 3, 4)],
    *_BIG_CHANGES,
    *_BIG_CHANGES,
]
_EDITS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12)  # how many options are changed in the editor

_NIL_EXCHANGE = replace(RULES_500, nil_exchange=2)
_SHORTFALL = replace(RULES_500, missed_contract="short")
_FREE_MISS = replace(RULES_500, missed_contract="zero")

# Games in a hundred. Those under 250 and Call Break are short, so they are drawn most often.
_USUAL = {
    Specialty.STANDARD: {RULES_500: 80},
    Specialty.COMEBACK: {RULES_250: 88},
    Specialty.PARTNERS: {RULES_500: 28, RULES_250: 38, JOKERS_AND_DEUCES: 2, WHIZ: 6, MIRROR: 3},
    Specialty.BOLD: {SUICIDE: 34, _NIL_EXCHANGE: 18, _SHORTFALL: 12, _FREE_MISS: 20},
    Specialty.SOLO: {SOLO: 70},
    Specialty.DUTY: {CALL_BREAK: 76, KOZ_MACA: 14},
}
# What the other games' changes are made to.
_BASES = {
    Specialty.STANDARD: [RULES_500],
    Specialty.COMEBACK: [RULES_250],
    Specialty.PARTNERS: [RULES_500] * 6 + [RULES_250] * 2 + [WHIZ],
    Specialty.BOLD: [SUICIDE, _NIL_EXCHANGE, _NIL_EXCHANGE, _SHORTFALL, _FREE_MISS],
    Specialty.SOLO: [SOLO],
    Specialty.DUTY: [CALL_BREAK, KOZ_MACA, replace(SOLO, must_beat="trump-to-win")],
}


def draw_rules(rng: random.Random, specialty: Specialty) -> Rules:
    """The rules for one game."""
    usual = _USUAL[specialty]
    if rng.randrange(100) < sum(usual.values()):
        return rng.choices(list(usual), list(usual.values()))[0]
    rules = rng.choice(_BASES[specialty])
    if specialty in (Specialty.STANDARD, Specialty.COMEBACK):
        return replace(rules, **rng.choice(rng.choice(_LENGTHS)))
    for options in rng.sample(_CHANGES, rng.randint(1, 4)):
        with suppress(BadRules):  # a change that does not go with the others is left out
            changed = replace(rules, **rng.choice(options))
            rules = changed if Specialty.of(changed) is specialty else rules
    return rules


def draw_edited_rules(rng: random.Random) -> Rules:
    """A shipped set, most often with a few changes out of all that the house-rule editor offers."""
    draft = Draft(rng.choice([*SHIPPED_RULES.values(), RULES_250, RULES_250, RULES_500, RULES_500]))
    for _ in range(rng.choice(_EDITS)):
        field = rng.choice([field for field in VALUES if matters(draft.rules, field)])
        if offered := draft.offers(field):
            draft.choose(field, rng.choice(offered))
    return draft.rules
