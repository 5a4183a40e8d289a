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
    in_order,
)
from spades_desktop.engine.dealing import Deal, first_dealer, shuffled_deal
from spades_desktop.engine.game import Game, HandRecord, IllegalRecord, Record, replay
from spades_desktop.engine.inference import has_a_sure_trick, unseen_cards, voids
from spades_desktop.engine.legality import Hand
from spades_desktop.engine.moves import (
    Bid,
    BlindNil,
    Call,
    IllegalMove,
    Look,
    Move,
    Nil,
    Pass,
    Play,
)
from spades_desktop.engine.rules import (
    JOKERS_AND_DEUCES,
    RULES_250,
    RULES_500,
    STANDARD_RULES,
    BadRules,
    Rules,
)
from spades_desktop.engine.scoring import NO_SCORE, HandResult, NilLine, TeamSheet, Total, Totals
from spades_desktop.engine.seats import SEATS, TEAMS, Seat, Team, clockwise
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
    "NO_SCORE",
    "QUEEN",
    "RULES_250",
    "RULES_500",
    "SEATS",
    "STANDARD_RULES",
    "SUITS",
    "TEAMS",
    "BadRules",
    "Bid",
    "BlindNil",
    "Call",
    "Card",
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
    "Rules",
    "Seat",
    "State",
    "Suit",
    "Table",
    "Team",
    "TeamSheet",
    "Total",
    "Totals",
    "Trick",
    "View",
    "apply",
    "beats",
    "begin",
    "clockwise",
    "first_dealer",
    "has_a_sure_trick",
    "in_order",
    "replay",
    "shuffled_deal",
    "unseen_cards",
    "view",
    "voids",
]
