"""Rules as the editor makes them, and positions under them."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from spades_desktop.engine import RULES_500, SHIPPED_RULES, Total
from spades_desktop.play.house_rules import VALUES, Draft
from tests.support.positions import bot_turns


def edited(seed):
    """After a choice at random for every option, in a random order."""
    rng, draft = random.Random(seed), Draft(RULES_500)
    for field in rng.sample(list(VALUES), len(VALUES)):
        if offered := draft.offers(field):
            draft.choose(field, rng.choice(offered))
    return draft.rules


edited_rules = st.integers(0, 10**6).map(edited)


def turns_under_many_rules(hands, slips):
    """Half of the hands are under the shipped sets and half under house rules, at any score."""
    shipped = list(SHIPPED_RULES.values())
    for seed in range(hands):
        rng = random.Random(seed)
        rules = edited(seed) if seed % 2 else shipped[seed // 2 % len(shipped)]
        start = tuple(
            Total(rng.randrange(rules.win_at or 500), rng.randrange(rules.bag_limit or 10))
            for _ in rules.sides
        )
        if rules.first_hand_bids_itself and seed % 3:  # or half of these hands would have no bids
            rules = replace(rules, first_hand_bids_itself=False)
        yield from bot_turns(rules, seed, start, slips)
