"""A rule set is a value: no code branches on its name."""

from dataclasses import dataclass, replace
from typing import Literal

from spades_desktop.engine.cards import HAND_SIZE, Deck

MAX_POINTS = 100_000


class BadRules(ValueError):
    """A value that makes no game. The message names the field."""


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the 500 set."""

    win_at: int = 500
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

    def __post_init__(self) -> None:
        for field, (lowest, highest) in RANGES.items():
            value = getattr(self, field)
            if value is not None and not lowest <= value <= highest:
                raise BadRules(f"{field} must be from {lowest} to {highest}")


RANGES = {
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
}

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
