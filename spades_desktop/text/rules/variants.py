"""The shipped variants for a newcomer, by their keys in ``engine.VARIANTS``."""

from spades_desktop.engine import VARIANTS, Rules
from spades_desktop.text.catalogue import _
from spades_desktop.text.wording import figure

_TAGLINES = {
    "solo": "No partners",
    "suicide": "One of you bids Nil",
    "whiz": "Your spades, or Nil",
    "mirror": "Bid your spades",
}
_NIL_AND_END = "Nil wins or loses {nil}. Reach {win_at} to win; falling to {lose_at} loses."
_THREE_LINES = {
    "solo": (
        "Everyone plays alone, with their own bid, score and bags.",
        "Nil wins or loses {nil}, and every {bag_limit} bags cost {bag_penalty}.",
        "Once anyone reaches {win_at}, the highest score wins.",
    ),
    "suicide": (
        "In each team, one player must bid Nil and the other at least {min_bid}.",
        "Whoever bids first chooses, and the partner must bid the other.",
        _NIL_AND_END,
    ),
    "whiz": (
        "Bid exactly the number of spades that you hold, or bid Nil.",
        "With no spades you must bid Nil. Partners’ numbers are added.",
        _NIL_AND_END,
    ),
    "mirror": (
        "Your bid is the number of spades that you hold, or Nil if you have none.",
        "Nobody chooses a bid, so everyone knows how the spades lie.",
        _NIL_AND_END,
    ),
}


def tagline(name: str) -> str:
    """A few words to go under its name."""
    return _TAGLINES[name]


def in_three_lines(name: str, played: Rules | None = None) -> tuple[str, str, str]:
    """``played`` is the variant as it is about to be played, which may have fewer hands."""
    rules = played or VARIANTS[name]
    first, second, third = (
        line.format(
            nil=rules.nil,
            min_bid=rules.min_bid,
            bag_limit=rules.bag_limit,
            bag_penalty=rules.bag_penalty,
            win_at=rules.win_at,
            lose_at=figure(rules.lose_at or 0),
        )
        for line in _THREE_LINES[name]
    )
    if rules.hand_limit != VARIANTS[name].hand_limit:
        third = _(
            "Nil wins or loses {nil}. The highest score after {hands} hands wins.",
            nil=rules.nil,
            hands=rules.hand_limit,
        )
    return first, second, third
