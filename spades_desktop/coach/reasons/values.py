"""A reason is a kind with its arguments. ``text.reasons`` has the sentence for each kind."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from spades_desktop.bots.forecast import Forecast
from spades_desktop.engine import Card, Hand, Seat, Suit, Trick


class Gain(StrEnum):
    """What winning a trick does."""

    NOTHING = auto()
    POINTS = auto()  # the hand bids itself
    TEAM_CONTRACT = auto()
    OWN_CONTRACT = auto()
    SMALLER_MISS = auto()  # the contract is lost, and is charged by the trick
    SETS_TEAM = auto()
    SETS_PLAYER = auto()
    DENIES_TEAM = auto()
    DENIES_PLAYER = auto()


class Stake(NamedTuple):
    gain: Gain = Gain.NOTHING
    tricks: int = 0  # that the contract in question still needs
    rival: Seat | None = None  # whose contract it is, in a game without partners


NO_STAKE = Stake()


class Purpose(StrEnum):
    """What a card does."""

    GENERIC = auto()
    FORCED = auto()
    LOW_CLUB = auto()
    # One's own nil
    NIL_DISCARD = auto()
    NIL_SHED = auto()
    NIL_DUCK = auto()
    NIL_LOST = auto()
    NIL_CANNOT_DUCK = auto()
    NIL_AT_RISK = auto()
    NIL_NEEDS_TRUMP = auto()
    NIL_LEAD = auto()
    # The partner's nil
    COVER = auto()
    CANNOT_COVER = auto()
    NIL_FREE_DISCARD = auto()
    SHIELD = auto()
    ROOM_FOR_NIL = auto()
    KEEP_COVER = auto()
    TRUST_COVER = auto()
    # An opponent's nil
    BREAK_NIL = auto()
    LEAVE_NIL = auto()
    LEAD_AT_NIL = auto()
    KEEP_LOW = auto()
    # Leads
    SURE_LEAD = auto()
    MASTER_LEAD = auto()
    LAST_OF_SUIT = auto()
    LEAD_FOR_RUFF = auto()
    FORCE_TRUMP = auto()
    EXIT = auto()
    DRIVE_OUT = auto()
    DRAW_TRUMPS = auto()
    MAKE_VOID = auto()
    SHORTEN = auto()
    LEAD_LOW = auto()
    SAFE_LEAD = auto()
    # Cards that go ahead in the trick
    MAKES_CONTRACT = auto()
    SETS_TEAM = auto()
    SETS_PLAYER = auto()
    CHEAPEST_WINNER = auto()
    WINS = auto()
    SPEND_WINNER = auto()
    MUST_SPEND_WINNER = auto()
    TAKE_LEAD = auto()
    MUST_OVERTAKE = auto()
    TRUMP = auto()
    OVERTRUMP = auto()
    MASTER = auto()
    OVER_VOID = auto()
    RAISE = auto()
    # Cards that stay behind
    DUCK_BAG = auto()
    SHED = auto()
    PARTNER_WINS = auto()
    PARTNER_AHEAD = auto()
    SECOND_HAND_LOW = auto()
    HOLD_UP = auto()
    DISCARD_LAST = auto()
    LOWEST = auto()
    KEEP_EXIT = auto()


@dataclass(frozen=True)
class CardReason:
    kind: Purpose
    card: Card
    trick: Trick  # before the card
    seats: tuple[Seat, ...] = ()  # that it concerns
    kept: Card | None = None  # a card saved for later
    driven_out: Card | None = None
    held: int = 0  # a count of the seat's own cards
    out: int = 0  # a count of the others' cards
    stake: Stake = NO_STAKE


class Slip(StrEnum):
    """What was wrong with a card, beside a better one."""

    BROKE_NIL = auto()
    RISKED_NIL = auto()
    KEPT_DANGER = auto()
    TOO_HIGH_FOR_NIL = auto()
    LEFT_UNCOVERED = auto()
    RESCUED_NIL = auto()
    CRAMPED_NIL = auto()
    KEPT_THE_LEAD = auto()
    DID_NOT_CASH = auto()
    WON_TOO_HIGH = auto()
    BEAT_TOO_HIGH = auto()
    EASY_TO_BEAT = auto()
    SPENT_EXIT = auto()
    TRUMPED_PARTNER = auto()
    OVERTOOK_PARTNER = auto()
    SPENT_TOO_SOON = auto()
    RISKED_BAG = auto()
    TOOK_BAG = auto()
    TOOK_PRICED_BAG = auto()
    TOOK_LAST_BAG = auto()
    TOOK_LAST_PRICED_BAG = auto()
    LEFT_PARTNER_EXPOSED = auto()
    PASSED_UP_WIN = auto()
    PASSED_UP_CHANCE = auto()
    KEPT_HIGH_LOSER = auto()
    THREW_USEFUL_CARD = auto()


@dataclass(frozen=True)
class CardFault:
    kind: Slip
    played: Card
    better: Card
    trick: Trick  # before the card
    seat: Seat | None = None  # that it concerns
    points: int = 0
    stake: Stake = NO_STAKE


class Holding(NamedTuple):
    """What a hand is bid on."""

    spades: int = 0
    top_spade: Card | None = None
    side_aces: int = 0
    side_kings: int = 0
    side_voids: tuple[Suit, ...] = ()


NO_HOLDING = Holding()


class Ground(StrEnum):
    """Why a seat looks, or bids as it does."""

    LOOK = auto()
    BLIND_NIL = auto()
    BLIND_NIL_BEHIND = auto()
    BLIND_NIL_BEHIND_LEADER = auto()
    NIL = auto()
    BID = auto()
    BID_FOR_GAME = auto()
    BID_ALONE = auto()
    BID_TOTAL = auto()
    BID_SUM = auto()
    BID_RAISED = auto()
    LOWEST_BID = auto()
    # Suicide
    NIL_FOR_TEAM = auto()
    BID_LEAVES_NIL = auto()
    NIL_AFTER_NUMBER = auto()
    # Whiz and Mirror
    NIL_OVER_TRUMPS = auto()
    TRUMPS_OVER_NIL = auto()
    MUST_BID_TRUMPS = auto()
    NIL_WITHOUT_TRUMPS = auto()
    # After a partner's high bid
    ONLY_NIL_LEFT = auto()


@dataclass(frozen=True)
class CallReason:
    kind: Ground
    forecast: Forecast
    holding: Holding = NO_HOLDING
    bid: int = 0
    contract: int = 0
    partner: Seat | None = None
    partners_bid: int = 0
    points: int = 0  # won or lost on a nil
    behind: int = 0
    cautious: bool = False  # the hand should take a trick more than it bids
    may_bid_nil: bool = False


class Misbid(StrEnum):
    """What was wrong with a look or a bid, beside a better one."""

    NEEDLESS_BLIND_NIL = auto()
    MISSED_BLIND_NIL = auto()
    RISKY_NIL = auto()
    MISSED_NIL = auto()
    TOOK_TEAMS_NIL = auto()
    LEFT_TEAMS_NIL = auto()
    SHORT_OF_GAME = auto()
    SHORT_OF_BONUS = auto()
    SAME_BONUS = auto()
    SAME_CONTRACT = auto()
    TOO_HIGH = auto()
    TOO_LOW = auto()
    TOTAL_TOO_HIGH = auto()
    TOTAL_TOO_LOW = auto()


@dataclass(frozen=True)
class CallFault:
    kind: Misbid
    holding: Holding = NO_HOLDING
    bid: int = 0
    better: int = 0
    contract: int = 0  # that the better bid makes
    partner: Seat | None = None
    partners_bid: int = 0
    points: int = 0


class Swap(StrEnum):
    """What a pass does, or what was wrong with it."""

    TO_NIL = auto()
    TOP_SPADE = auto()
    FROM_NIL = auto()
    BETWEEN_NILS = auto()
    KEPT_DANGER = auto()
    GAVE_DANGER = auto()


@dataclass(frozen=True)
class PassReason:
    kind: Swap
    partner: Seat
    passed: Hand
    kept: Hand = ()


Reason = CardReason | CardFault | CallReason | CallFault | PassReason
