"""The network, written once: the game runs it on NumPy, and training swaps in other tensors."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from spades_desktop.bots.neural.bid_features import BidInputs
from spades_desktop.bots.neural.card_features import CardInputs
from spades_desktop.bots.neural.masks import LANE, Array
from spades_desktop.bots.neural.simulator import BID_ACTIONS
from spades_desktop.engine import HAND_SIZE

Tensor = Any

RULED_OUT = -1e4  # the score of an illegal move, or of an unused slot
_POINTS_PER_UNIT = 25.0


class Network:
    def __init__(self, weights: Mapping[str, Tensor]) -> None:
        self.weights = weights

    def card_logits(self, inputs: CardInputs) -> Tensor:
        """``[decision, slot]``: how much the network likes each card, in log odds."""
        choices, decisions = inputs.choices, len(inputs.table)
        suits, summary = self.trunk("play", inputs.suits, inputs.table)
        its_suit = self.rows(suits, choices.suit * decisions + choices.decision)
        card = self.dense("play.card", self.join([its_suit, self.tensor(inputs.cards)]))
        context = self.rows(self.dense("play.context", summary), choices.decision)
        logits = self.full(self.dense("play.out", self.relu(card + context)))[:, 0]
        by_slot = self.exact(np.full((decisions, HAND_SIZE), RULED_OUT, np.float32))
        by_slot[choices.decision, choices.slot] = logits
        return by_slot

    def bid_values(self, inputs: BidInputs) -> Tensor:
        """The worth in points of each ``[hand, action]``. Only the differences mean anything."""
        _, summary = self.trunk("bid", inputs.suits, inputs.table)
        out = self.full(self.dense("bid.out", summary))
        chance, rest = self.logistic(out[:, :BID_ACTIONS]), out[:, BID_ACTIONS:]
        made, missed = self.exact(inputs.if_made), self.exact(inputs.if_missed)
        illegal = self.exact(~inputs.legal * np.float32(RULED_OUT))
        return missed + chance * (made - missed) + rest * _POINTS_PER_UNIT + illegal

    def holder_logits(self, suits: Array, table: Array) -> Tensor:
        """``[suit, decision, unseen card, holder]``: whether left, partner or right holds it."""
        codes, summary = self.trunk("belief", suits, table)
        context = self.dense("belief.context", summary)
        each_suit = self.dense("belief.place", codes).reshape(4, len(table), -1) + context
        out = self.dense("belief.out", self.relu(each_suit).reshape(4 * len(table), -1))
        return self.full(out).reshape(4, len(table), LANE, 3)

    def trunk(self, name: str, suits: Array, table: Array) -> tuple[Tensor, Tensor]:
        """Each suit's code, and a summary of the position. The side suits are interchangeable."""
        codes = self.relu(
            self.dense(f"{name}.suit", self.tensor(suits.reshape(-1, suits.shape[2])))
        )
        spades, hearts, diamonds, clubs = codes.reshape(4, len(table), -1)
        whole = self.join([spades, hearts + diamonds + clubs, self.tensor(table)])
        wide = self.relu(self.dense(f"{name}.wide", whole))
        narrow = self.relu(self.dense(f"{name}.narrow", wide))
        return codes, narrow + self.relu(self.dense(f"{name}.deep", narrow))

    # The operations that training replaces.

    def dense(self, name: str, x: Tensor) -> Tensor:
        y = x @ self.weights[name].T
        y += self.weights[f"{name}.bias"]
        return y

    def relu(self, x: Tensor) -> Tensor:
        return np.maximum(x, 0, out=x)

    def logistic(self, x: Tensor) -> Tensor:
        return 0.5 + 0.5 * np.tanh(0.5 * x)

    def softmax(self, x: Tensor) -> Tensor:
        odds = np.exp(x - x.max(axis=-1, keepdims=True))
        return odds / odds.sum(axis=-1, keepdims=True)

    def join(self, parts: list[Tensor]) -> Tensor:
        return np.concatenate(parts, axis=1)

    def rows(self, x: Tensor, index: Array) -> Tensor:
        return x.take(index, axis=0)

    def tensor(self, x: Array) -> Tensor:
        """An input, at working precision."""
        return x.astype(np.float32, copy=False)

    def exact(self, x: Array) -> Tensor:
        """An input, at full precision."""
        return x

    def full(self, x: Tensor) -> Tensor:
        """A result, raised to full precision."""
        return x

    def array(self, x: Tensor) -> Array:
        return np.asarray(x)
