"""What a round of self-play leaves for each part of the network to learn from."""

from typing import NamedTuple

from spades_desktop.bots.neural.bid_features import BidInputs
from spades_desktop.bots.neural.card_features import CardInputs
from spades_desktop.bots.neural.critic import CriticInputs
from spades_desktop.bots.neural.masks import Array

NOBODY = -1


class Comparisons(NamedTuple):
    inputs: CardInputs  # two choices each: the card played, and another
    gain: Array  # of the other card, as a share of the hand's scale


class Positions(NamedTuple):
    inputs: CriticInputs
    worth: Array
    scale: Array
    more_tricks: Array
    nils_fail: Array


class Bids(NamedTuple):
    inputs: BidInputs
    actions: Array  # [hand, branch]: the network's best number or a look, then its rivals
    worth: Array  # [hand, branch]


class Holders(NamedTuple):
    suits: Array
    table: Array
    holder: Array  # [suit, decision, unseen card from the top]: 0 to 2, or NOBODY


class Experience(NamedTuple):
    comparisons: Comparisons
    positions: Positions
    bids: Bids
    holders: Holders
