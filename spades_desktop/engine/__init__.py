"""The rules of Spades as pure values: no I/O, no clock, no global randomness.

The events are in ``spades_desktop.engine.events``.
"""

from spades_desktop.engine.cards import (
    ACE,
    BIG_JOKER,
    HAND_SIZE,
    JACK,
    KING,
    LITTLE_JOKER,
    QUEEN,
    SUITS,
    Card,
    Deck,
    Suit,
    count_trumps,
    in_order,
)
from spades_desktop.engine.dealing import Deal, first_dealer, shuffled_deal
from spades_desktop.engine.game import Game, HandRecord, IllegalRecord, Record, replay
from spades_desktop.engine.inference import (
    trumps_dealt,
    trumps_held,
    unseen_cards,
    voids,
)
from spades_desktop.engine.legality import Hand
from spades_desktop.engine.moves import (
    Bid,
    BlindNil,
    Call,
    Look,
    Move,
    Nil,
    Pass,
    Play,
)
from spades_desktop.engine.refusals import Cause, IllegalMove, Refusal
from spades_desktop.engine.rules import (
    JOKERS_AND_DEUCES,
    MIRROR,
    RULES_250,
    RULES_500,
    SHIPPED_RULES,
    SOLO,
    STANDARD_RULES,
    SUICIDE,
    VARIANTS,
    WHIZ,
    BadRules,
    Rules,
)
from spades_desktop.engine.scoring import HandResult, NilLine, SideSheet, Total, Totals, no_score
from spades_desktop.engine.seats import SEATS, TEAMS, Seat, Side, Team, clockwise
from spades_desktop.engine.state import State, apply, begin
from spades_desktop.engine.table import Phase, Table
from spades_desktop.engine.tricks import Trick, beats
from spades_desktop.engine.view import View, view

__all__ = [
    "ACE",
    "BIG_JOKER",
    "HAND_SIZE",
    "JACK",
    "JOKERS_AND_DEUCES",
    "KING",
    "LITTLE_JOKER",
    "MIRROR",
    "QUEEN",
    "RULES_250",
    "RULES_500",
    "SEATS",
    "SHIPPED_RULES",
    "SOLO",
    "STANDARD_RULES",
    "SUICIDE",
    "SUITS",
    "TEAMS",
    "VARIANTS",
    "WHIZ",
    "BadRules",
    "Bid",
    "BlindNil",
    "Call",
    "Card",
    "Cause",
    "Deal",
    "Deck",
    "Game",
    "Hand",
    "HandRecord",
    "HandResult",
    "IllegalMove",
    "IllegalRecord",
    "Look",
    "Move",
    "Nil",
    "NilLine",
    "Pass",
    "Phase",
    "Play",
    "Record",
    "Refusal",
    "Rules",
    "Seat",
    "Side",
    "SideSheet",
    "State",
    "Suit",
    "Table",
    "Team",
    "Total",
    "Totals",
    "Trick",
    "View",
    "apply",
    "beats",
    "begin",
    "clockwise",
    "count_trumps",
    "first_dealer",
    "in_order",
    "no_score",
    "replay",
    "shuffled_deal",
    "trumps_dealt",
    "trumps_held",
    "unseen_cards",
    "view",
    "voids",
]
