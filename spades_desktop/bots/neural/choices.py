"""The cards that a seat chooses among: one for each run of touching cards."""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.masks import (
    LANE,
    LANE_SHIFTS,
    WEAKEST,
    Array,
    count,
    run_from,
    run_tops,
)


class Choices(NamedTuple):
    """The choices of many decisions, sorted by decision."""

    decision: Array  # index into the decisions
    slot: Array  # place among its decision's choices
    suit: Array
    run: Array  # the whole run, as a lane
    card: Array  # the one to play, as a mask

    def slots_of(self, cards: Array) -> Array:
        """Given a card for each decision, the slot of the run that holds it."""
        holds_the_card = (self.run << LANE_SHIFTS[self.suit]) & cards[self.decision] > 0
        slots: Array = self.slot[holds_the_card]
        return slots

    def cards_in(self, slots: Array) -> Array:
        """Given a slot for each decision, the card to play."""
        cards: Array = self.card[self.slot == slots[self.decision]]
        return cards


def choices_among(allowed: Array, live: Array, plays_top: Array) -> Choices:
    """The runs of touching cards among those ``allowed``, which are given as lanes.

    A run's best card stands for it where ``plays_top``, and its worst card elsewhere.
    """
    tops = np.ascontiguousarray(run_tops(allowed, live).T)
    bits = np.flatnonzero(np.unpackbits(tops.view(np.uint8), bitorder="little").view(bool))
    decision, suit = np.divmod(bits // LANE, 4)
    top = (1 << (bits % LANE)).astype(np.uint16)
    run = run_from(top, allowed[suit, decision], live[suit, decision])
    card = np.where(plays_top[decision], top, WEAKEST.take(run)) << LANE_SHIFTS[suit]
    options = count(tops.view(np.uint64)[:, 0]).astype(np.intp)
    slot = np.arange(len(bits)) - (options.cumsum() - options)[decision]
    return Choices(decision, slot, suit, run, card)
