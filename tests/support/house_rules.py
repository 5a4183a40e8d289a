"""Rules as the editor makes them."""

import random

from hypothesis import strategies as st

from spades_desktop.engine import RULES_500
from spades_desktop.play.house_rules import VALUES, Draft


def edited(seed):
    """After a choice at random for every option, in a random order."""
    rng, draft = random.Random(seed), Draft(RULES_500)
    for field in rng.sample(list(VALUES), len(VALUES)):
        if offered := draft.offers(field):
            draft.choose(field, rng.choice(offered))
    return draft.rules


edited_rules = st.integers(0, 10**6).map(edited)
