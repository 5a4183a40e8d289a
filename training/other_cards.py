"""Tries another card at some of the learner's decisions, on the same deal.

Most of what happens in a hand has nothing to do with any one card. Two lines of one deal share all
that, so their difference says far more of the card than either result does.
"""

from typing import NamedTuple

import numpy as np

from spades_desktop.bots.neural.card_features import CardInputs
from spades_desktop.bots.neural.choices import Choices
from spades_desktop.bots.neural.masks import LANE, Array, lanes
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import reach_first_lead
from spades_desktop.bots.neural.simulator import AROUND, Simulator
from training.experience import NOBODY, Holders
from training.policy_mix import Guests, PolicyMix, drawn

# A card is tried by how closely it trails, in log odds, as only close calls can change the play.
_CLOSE_CALL = 2.5
# By trick. Most of the network's costly errors come late in a hand, often with a card that it is
# sure of, and there another line is also the cheapest to follow.
_TRIES = (0.5,) * 4 + (1.0,) * 2 + (1.5,) * 7
_ANY_CARD = (0.015,) * 6 + (0.2,) * 7  # the odds of a card however far it trails
_WITH_A_NIL = 2.0  # times the tries
_BELIEF_SHARE = 0.15  # of the decisions


class OtherLine(NamedTuple):
    """Some hands at one moment, with another card than was played."""

    rows: Array
    seat: Array
    inputs: CardInputs
    trick: int
    sim: Simulator


class Recorder(PolicyMix):
    """Plays as the mix does, and keeps the other lines to try and who held the unseen cards."""

    def __init__(self, learner: Network, guests: Guests, rng: np.random.Generator) -> None:
        super().__init__(learner, guests)
        self._rng = rng
        self.other_lines: list[OtherLine] = []
        self.holders: list[Holders] = []

    def learners_slots(self, sim: Simulator, rows: Array, seat: Array, inputs: CardInputs) -> Array:
        logits, choices = self.network.array(self.network.card_logits(inputs)), inputs.choices
        best, each = logits.argmax(axis=1), np.arange(len(rows))
        odds = np.exp((logits - logits[each, best, None]) / _CLOSE_CALL)
        trick = sim.cards_played // 4
        odds[choices.decision, choices.slot] += _ANY_CARD[trick]
        odds[each, best] = 0
        a_nil_stands = (sim.nil & (sim.taken == 0)).any(axis=0)[rows]
        tries = _TRIES[trick] * np.where(a_nil_stands, _WITH_A_NIL, 1)
        tried = np.flatnonzero(self._rng.random(len(rows)) < tries * odds.sum(axis=1))
        if len(tried):
            other = drawn(odds[tried], self._rng.random(len(tried)))
            pairs = _two_choices(inputs, tried, best[tried], other)
            self.other_lines.append(self._other_line(sim, rows[tried], seat[tried], pairs))
        if not sim.passing:
            some = self._rng.random(len(rows)) < _BELIEF_SHARE
            holder = _holders(sim.held[(seat[some] + AROUND[1:]) % 4, rows[some]])
            self.holders.append(Holders(inputs.suits[:, some], inputs.table[some], holder))
        return np.asarray(best)

    def _other_line(self, sim: Simulator, rows: Array, seat: Array, pairs: CardInputs) -> OtherLine:
        line, card = sim.take(rows), pairs.choices.card[1::2]
        if sim.passing:
            line.pass_cards(seat, np.arange(len(rows)), card)
            reach_first_lead(line, self.take(rows))
        else:
            line.play(card)
        return OtherLine(rows, seat, pairs, sim.cards_played // 4, line)


def _two_choices(inputs: CardInputs, decisions: Array, first: Array, second: Array) -> CardInputs:
    starts = np.flatnonzero(inputs.choices.slot == 0)[decisions]
    kept = np.column_stack([starts + first, starts + second]).ravel()
    decision, slot = np.divmod(np.arange(len(kept)), 2)
    choices = Choices(decision, slot, *(column[kept] for column in inputs.choices[2:]))
    return CardInputs(
        inputs.suits[:, decisions], inputs.table[decisions], inputs.cards[kept], choices
    )


def _holders(held: Array) -> Array:
    holds = (lanes(held)[..., None] >> np.arange(LANE, dtype=np.uint16) & 1).astype(np.int8)
    holder = holds[0] + 2 * holds[1] + 3 * holds[2] + NOBODY
    return np.take_along_axis(holder, np.argsort(holder == NOBODY, kind="stable"), axis=-1)
