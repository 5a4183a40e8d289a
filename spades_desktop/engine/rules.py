"""A rule set is a value: no code branches on its name."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from typing import Literal

from spades_desktop.engine.cards import HAND_SIZE, Deck
from spades_desktop.engine.seats import SEATS, TEAMS, Seat, Side

MAX_POINTS = 100_000
BLIND_SIX = 6  # tricks


class BadRules(ValueError):
    """A value that makes no game. The message names the field."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Every option of a game. The defaults are the 500 set."""

    win_at: int | None = 500  # None: no goal, so the hand limit ends the game
    lose_at: int | None = None
    nil: int | None = 100
    blind_nil: int | None = 200
    blind_nil_behind: int | None = None
    blind_nils_per_team: int = 2
    exchange: int = 0
    contract: Literal["sum", "total"] = "sum"
    min_bid: int = 1
    first_trick_spades: bool = True
    bag_limit: int | None = 10
    bag_penalty: int = 100
    deck: Deck = Deck.STANDARD
    min_contract: int = 0
    nil_tricks_count: bool = True
    ten_for_200: bool = False
    must_break_spades: bool = True
    hand_limit: int | None = None
    partners: bool = True
    bidding: Literal["free", "suicide", "whiz", "mirror"] = "free"
    nil_exchange: int = 0
    first_lead: Literal["any", "low-club", "all-low-clubs"] = "any"
    bag_points: int = 1
    missed_contract: Literal["bid", "short", "zero"] = "bid"
    first_hand_bids_itself: bool = False
    must_beat: Literal["never", "always-trump", "trump-to-win"] = "never"
    overtrick_limit: int | None = None  # so many overtricks miss the contract
    blind_six: int | None = None  # the points by which a team must trail to call it
    anticlockwise: bool = False  # mirrors the seats on the screen, and nothing else

    def __post_init__(self) -> None:
        _check_ranges(_numbers_of(self))
        if clash := next(_clashes(self), None):
            raise BadRules("with {}, {} must be {}".format(*clash))

    @property
    def sides(self) -> tuple[Side, ...]:
        return TEAMS if self.partners else SEATS

    def side_of(self, seat: Seat) -> Side:
        return seat.team if self.partners else seat

    def partner_of(self, seat: Seat) -> Seat | None:
        return seat.partner if self.partners else None

    def rivals_of(self, side: Side) -> tuple[Side, ...]:
        return tuple(other for other in self.sides if other is not side)

    @property
    def bids_count_trumps(self) -> bool:
        """Whether a number bid is the count of the trumps that its seat was dealt."""
        return self.bidding in ("whiz", "mirror")

    @property
    def low_club_leads(self) -> bool:
        return self.first_lead != "any"

    @property
    def has_duty(self) -> bool:
        """Whether a seat must take the lead in a trick if it can."""
        return self.must_beat != "never"


def _clashes(rules: Rules) -> Iterator[tuple[str, str, str]]:
    """Each field that another one rules out: that other, the field, and what it must be."""
    if rules.win_at is None and rules.hand_limit is None:
        yield "win_at null", "hand_limit", "a number"
    if not rules.partners:
        if rules.exchange:
            yield "partners false", "exchange", "0"
        if rules.nil_exchange:
            yield "partners false", "nil_exchange", "0"
        if rules.contract == "total":
            yield "partners false", "contract", "sum"
        if rules.bidding == "suicide":
            yield "partners false", "bidding", "free, whiz or mirror"
    if rules.bidding != "free":
        if rules.nil is None:
            yield f"bidding {rules.bidding}", "nil", "a number"
        if rules.blind_nil is not None:
            yield f"bidding {rules.bidding}", "blind_nil", "null"
        if rules.contract == "total":
            yield f"bidding {rules.bidding}", "contract", "sum"
    if rules.first_lead == "all-low-clubs":
        if rules.has_duty:
            yield "first_lead all-low-clubs", "must_beat", "never"
        if rules.first_trick_spades:
            yield "first_lead all-low-clubs", "first_trick_spades", "false"
    if rules.has_duty and not rules.first_trick_spades:
        yield f"must_beat {rules.must_beat}", "first_trick_spades", "true"
    if rules.overtrick_limit is not None and rules.missed_contract == "short":
        yield f"overtrick_limit {rules.overtrick_limit}", "missed_contract", "bid or zero"
    if rules.blind_six is not None:
        if not rules.partners:
            yield "partners false", "blind_six", "null"
        if rules.bidding != "free":
            yield f"bidding {rules.bidding}", "blind_six", "null"
        if rules.min_contract > BLIND_SIX:
            yield f"min_contract {rules.min_contract}", "blind_six", "null"


RANGES = {
    "nil_exchange": (0, 4),
    "bag_points": (-10, 1),
    "win_at": (1, MAX_POINTS),
    "lose_at": (-MAX_POINTS, 0),
    "nil": (0, MAX_POINTS),
    "blind_nil": (0, MAX_POINTS),
    "blind_nil_behind": (0, MAX_POINTS),
    "blind_nils_per_team": (1, 2),
    "exchange": (0, 4),
    "min_bid": (0, HAND_SIZE),
    "bag_limit": (1, 1000),
    "bag_penalty": (0, MAX_POINTS),
    "min_contract": (0, HAND_SIZE),
    "hand_limit": (1, 1000),
    "overtrick_limit": (1, 1000),
    "blind_six": (0, MAX_POINTS),
}

_numbers_of = attrgetter(*RANGES)


@lru_cache  # a long history makes the same few rule sets thousands of times
def _check_ranges(numbers: tuple[int | None, ...]) -> None:
    for value, (field, (lowest, highest)) in zip(numbers, RANGES.items(), strict=True):
        if value is not None and not lowest <= value <= highest:
            raise BadRules(f"{field} must be from {lowest} to {highest}")


RULES_500 = Rules()
RULES_250 = Rules(
    win_at=250,
    lose_at=-250,
    nil=50,
    blind_nil=100,
    blind_nil_behind=100,
    blind_nils_per_team=1,
    exchange=2,
    contract="total",
    min_bid=0,
    first_trick_spades=False,
)
STANDARD_RULES = {"250": RULES_250, "500": RULES_500}
JOKERS_AND_DEUCES = replace(
    RULES_500, deck=Deck.JOKERS_DEUCES, min_contract=4, ten_for_200=True, nil=None, blind_nil=None
)
SOLO = Rules(partners=False, win_at=250, nil=50, blind_nil=None, bag_limit=5, bag_penalty=50)
SUICIDE = Rules(bidding="suicide", min_bid=4, blind_nil=None, lose_at=-200)
WHIZ = Rules(bidding="whiz", blind_nil=None, lose_at=-200)
MIRROR = Rules(bidding="mirror", blind_nil=None, lose_at=-200)
VARIANTS = {"solo": SOLO, "suicide": SUICIDE, "whiz": WHIZ, "mirror": MIRROR}
KOZ_MACA = Rules(
    partners=False,
    win_at=None,
    hand_limit=13,
    nil=50,
    blind_nil=None,
    bag_limit=None,
    must_beat="always-trump",
    overtrick_limit=3,
    anticlockwise=True,
)
CALL_BREAK = Rules(
    partners=False,
    win_at=None,
    hand_limit=5,
    nil=None,
    blind_nil=None,
    bag_limit=None,
    must_beat="trump-to-win",
    must_break_spades=False,
    anticlockwise=True,
)
# Challenge codes number the sets in this order, so a new one goes last.
SHIPPED_RULES = {
    **STANDARD_RULES,
    **VARIANTS,
    "jokers-and-deuces": JOKERS_AND_DEUCES,
    "koz-maca": KOZ_MACA,
    "call-break": CALL_BREAK,
}
