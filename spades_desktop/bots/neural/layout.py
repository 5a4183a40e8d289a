"""Which feature feeds which input. Weights only make sense with the layout that they learnt."""

import numpy as np

from spades_desktop.bots.neural.bid_features import (
    bid_suit_features,
    bid_table_features,
    outcome_worth,
)
from spades_desktop.bots.neural.card_features import card_features
from spades_desktop.bots.neural.critic import critic_features
from spades_desktop.bots.neural.encoding import Columns, columns
from spades_desktop.bots.neural.positions import at_the_deal, holdings
from spades_desktop.engine import Game, Record, Rules

Layout = dict[str, list[Columns]]  # by layer, for its last inputs


def feature_layout(partners: bool) -> Layout:
    """Works out the layout from the features of one deal, so it cannot fall behind the code."""
    state = Game(Record(Rules(partners=partners))).deal_next(seed=0)[0].state
    sim, row = at_the_deal([state], holdings([state])), np.arange(1)
    by_suit, by_row = (4, 1), (1,)
    play = card_features(sim, row, sim.turn, sim.legal_cards())
    suits, table = columns(play.suits, by_suit), columns(play.table, by_row)
    open_suits, open_table = critic_features(sim, guests=np.zeros((4, 1), bool))
    return {
        "play.suit": suits,
        "play.wide": table,
        "play.card": columns(play.cards, by_row),
        "belief.suit": suits,
        "belief.wide": table,
        "bid.suit": columns(bid_suit_features(sim), by_suit),
        "bid.wide": columns(bid_table_features(sim, outcome_worth(sim)), by_row),
        "critic.suit": columns(open_suits, by_suit),
        "critic.wide": columns(open_table, by_row),
    }
