"""Why a move is good, as a value: the aim, the means and the evidence."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from spades_desktop.engine import Call, Card, Move, Seat, Side, View


class Aim(StrEnum):
    """What a move mainly serves. The values are printed by the commands, and stored."""

    MAKE = "make"
    SET = "set"
    NIL = "nil"
    BREAK_NIL = "break-nil"
    FEWER_BAGS = "fewer-bags"
    BAG_THEM = "bag-them"
    WIN = "win"
    STOP = "stop"
    POINTS = "points"
    EVEN = "even"
    FORCED = "forced"


class Measure(Enum):
    """Something that can be counted once a hand is played out."""

    MADE = auto()  # a side makes its contract
    NIL_HOLDS = auto()  # a seat's
    BAGS = auto()  # that a side takes
    PENALTY = auto()  # a side pays for its bags
    WINS = auto()  # the game ends, and the side has won
    LOSES = auto()  # the game ends, and another side has won
    POINTS = auto()  # all told, to the side that moves


class Evidence(NamedTuple):
    """A measure's average after the move, and after the one that it is compared with."""

    aim: Aim
    measure: Measure
    subject: Side
    chosen: float
    other: float


class Stake(Enum):
    """How much hangs on a choice in which no aim stands out."""

    NOTHING = auto()  # every move scored the same in every deal
    LITTLE = auto()
    UNCLEAR = auto()


class Way(Enum):
    """How a move goes about it. Each is a fact that its seat can be sure of."""

    ONLY_CARD = auto()
    LOW_CLUB = auto()
    MUST_WIN = auto()  # it is the one card that meets the duty to win the trick
    MUST_TRUMP = auto()  # likewise, though it loses
    ONLY_BID = auto()
    TOUCHING = auto()  # all the legal cards do

    FACE_DOWN = auto()
    COUNT = auto()  # ``cards`` are those that the plain count takes for tricks
    NIL_HAND = auto()  # ``cards`` holds the highest spade, if there is one
    PASSES_FROM_NIL = auto()
    PASSES_TO_NIL = auto()
    PASSES_TO_GET_VOID = auto()  # ``cards`` are all of a side suit, and go to the partner's nil

    LEAVES_NIL_WINNING = auto()
    COVERS = auto()
    ROOM_FOR_NIL = auto()  # ``seat`` is the partner, on nil and still to play
    NO_ROOM_FOR_NIL = auto()  # ``seat`` is a rival, likewise
    NO_TRUMP_FOR_NIL = auto()  # the same, and ``cards`` holds the trump that is not played
    TAKES = auto()  # for certain
    TAKES_THE_LEAD = auto()  # likewise; ``seat`` is a rival on nil
    TRUMPS = auto()
    HIGHER_ARE_RULED_OUT = auto()  # for the seats still to play, by the duty to win
    TAKES_FROM_PARTNER = auto()
    TOP_OF_SUIT = auto()
    FINESSE = auto()  # ``cards`` are the one card out that beats it, and the one above, kept
    THIRD_HAND_HIGH = auto()
    FORCES = auto()  # a card is out that beats the one that was winning, but not this one
    BACKS_UP = auto()  # likewise, where the partner was winning
    GOES_OVER = auto()
    JUST_ENOUGH = auto()  # ``cards`` are kept, here and below
    MAY_BE_BEATEN = auto()
    HARDER_TO_BEAT = auto()
    SPENDS_HIGH = auto()
    SPENDS_NOW = auto()
    SPENDS_ON_PARTNERS = auto()
    SECOND_HAND_LOW = auto()
    HOLDS_BACK = auto()
    CANNOT_WIN = auto()
    DUCKS = auto()
    DUCKS_HIGH = auto()  # with the highest card that loses, where a lower one is held
    DISCARDS_HIGH = auto()  # the top card of its suit in the hand
    DOES_NOT_TRUMP = auto()
    UNLOADS = auto()
    KEEPS = auto()
    KEEPS_GUARD = auto()  # ``cards`` are the guard and the honour above it
    VOIDS_TO_TRUMP = auto()
    VOIDS = auto()
    STAYS_UNDER = auto()
    LEAVES_IT_TO_PARTNER = auto()
    LOSES_CHEAPLY = auto()  # no legal card could win, and it is the lowest of its suit
    LOSES_HIGH = auto()  # likewise, and ``cards`` holds the lowest

    CASHES = auto()
    DRAWS_TRUMPS = auto()
    LEADS_FOR_DISCARD = auto()  # ``seat`` has none of the suit, here and in the next two
    LEADS_FOR_TRUMP = auto()
    FORCES_TRUMP = auto()
    AVOIDS_TRUMP = auto()  # ``seat`` has none of the suit of ``cards``, which are not led
    LEADS_LOWEST_LEFT = auto()
    LEADS_AT_NIL = auto()  # ``cards`` are the few that ``seat``, a rival on nil, could duck with
    LEADS_LOW = auto()
    LEADS_UNDER_NIL = auto()  # likewise, where ``seat`` is a rival on nil
    LEADS_TO_BE_TRUMPED = auto()  # nobody else has the suit
    LEADS_OVER_NIL = auto()  # ``seat`` is the partner, on nil, and few cards out beat this one
    LEADS_HIGH = auto()  # ``cards`` are those of the suit that still beat it
    DRIVES_OUT = auto()  # ``cards`` are the one card above it, and the next, which is kept
    WAITS = auto()  # ``cards`` are honours that are better not led
    LEADS_THROUGH = auto()  # ``seat`` plays next, and bid more than anyone else
    LEADS_SHORT = auto()  # from two of a side suit, with trumps in hand
    LEADS_FROM = auto()  # three or more cards that are out beat it


class Means(NamedTuple):
    way: Way
    cards: tuple[Card, ...] = ()
    seat: Seat | None = None


class BidOutlook(NamedTuple):
    tricks: float | None  # that the seat takes if it bids a number
    nil_holds: float | None  # only where a nil is one of the two bids compared
    made: float | None = None  # the chance of the contract that the bid leads to
    assumed: tuple[tuple[Seat, Call], ...] = ()  # the nils expected of seats that are yet to bid
    may_end: bool = False  # whether the game is likely enough to end in this hand to matter


@dataclass(frozen=True)
class Reason:
    """Why a move is good. It holds only what the seat on turn may know."""

    seen: View
    move: Move
    means: Means
    aim: Aim | None = None  # None: the move was not analysed
    against: Move | None = None
    evidence: Evidence | None = None
    route: Evidence | None = None  # if the aim is the game itself, what in the hand decides it
    outlook: BidOutlook | None = None
    stake: Stake = Stake.UNCLEAR
    gives_up: Seat | None = None  # whose nil, of the side's own, the move abandons
