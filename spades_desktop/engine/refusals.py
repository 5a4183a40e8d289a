"""Why a move or a deal is not allowed, as values. ``text.refusals`` words them."""

from dataclasses import dataclass
from enum import Enum, auto

from spades_desktop.engine.cards import Card, Suit
from spades_desktop.engine.seats import Seat


class Cause(Enum):
    HAND_UNFINISHED = auto()
    HAND_OVER = auto()
    GAME_OVER = auto()
    WRONG_DEALER = auto()
    OUT_OF_TURN = auto()
    MUST_BID = auto()
    MUST_PASS = auto()
    MUST_PLAY = auto()

    NOTHING_TO_LOOK_AT = auto()
    MUST_LOOK = auto()
    HAS_LOOKED = auto()
    HAS_BID = auto()
    NO_BIDS = auto()
    NO_NIL = auto()
    NO_BLIND_NIL = auto()
    NOT_FAR_BEHIND = auto()
    NOT_FAR_BEHIND_THE_LEADER = auto()
    PARTNER_IS_BLIND = auto()
    NO_BLIND_SIX = auto()
    NOT_FAR_BEHIND_FOR_SIX = auto()
    SIX_IS_THE_FIRST_BIDDERS = auto()
    TEAM_HAS_LOOKED = auto()
    MUST_JOIN_BLIND_SIX = auto()
    BID_OUT_OF_RANGE = auto()
    TEAM_OVERBIDS = auto()
    MUST_BID_NIL = auto()
    MUST_BID_A_NUMBER = auto()
    MUST_BID_TRUMPS = auto()
    MUST_BID_TRUMPS_OR_NIL = auto()
    NO_TRUMPS_TO_BID = auto()

    WRONG_NUMBER_PASSED = auto()
    NOT_HELD = auto()
    MUST_FOLLOW = auto()
    MUST_BEAT = auto()
    MUST_TRUMP = auto()
    MUST_OVERTRUMP = auto()
    MUST_LEAD_LOW_CLUB = auto()
    MUST_PLAY_LOW_CLUB = auto()
    SPADE_ON_FIRST_TRICK = auto()
    SPADES_UNBROKEN = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    cause: Cause
    seat: Seat | None = None  # the one that it speaks of
    number: int | None = None
    card: Card | None = None
    suit: Suit | None = None


class IllegalMove(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
