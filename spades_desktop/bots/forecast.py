"""What a hand is likely to do, for explaining a bid."""

from typing import NamedTuple


class Forecast(NamedTuple):
    tricks: float  # that the seat itself takes, if it bids a number
    nil_chance: float  # that the seat takes none, if it bids nil
