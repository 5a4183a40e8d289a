"""The shipped variants for a newcomer, by their keys in ``engine.SHIPPED_RULES``."""

from spades_desktop.engine import SHIPPED_RULES, Rules
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.wording import figure

_NIL_AND_END = Message(
    "Nil wins or loses {nil}. Reach {win_at} to win; falling to {lose_at} loses."
)
_ALONE = Message(
    "You play alone, and turns go to the right. The best score after {hand_limit} hands wins."
)
# The blanks are fields of the rules.
_THREE_LINES = {
    "solo": (
        Message("Everyone plays alone, with their own bid, score and bags."),
        Message("Nil wins or loses {nil}, and every {bag_limit} bags cost {bag_penalty}."),
        Message("Once anyone reaches {win_at}, the highest score wins."),
    ),
    "suicide": (
        Message("In each team, one player must bid Nil and the other at least {min_bid}."),
        Message("Whoever bids first chooses, and the partner must bid the other."),
        _NIL_AND_END,
    ),
    "whiz": (
        Message("Bid exactly the number of spades that you hold, or bid Nil."),
        Message("With no spades you must bid Nil. Partners’ numbers are added."),
        _NIL_AND_END,
    ),
    "mirror": (
        Message("Your bid is the number of spades that you hold, or Nil if you have none."),
        Message("Nobody chooses a bid, so everyone knows how the spades lie."),
        _NIL_AND_END,
    ),
    "koz-maca": (
        _ALONE,
        Message("You must win the trick if you can. With none of the suit, you must play a spade."),
        Message(
            "Taking {overtrick_limit} more tricks than you bid is as bad as taking too few. "
            "Nil wins or loses {nil}."
        ),
    ),
    "call-break": (
        _ALONE,
        Message("You must win the trick if you can. Spades may be led at once. There is no Nil."),
        Message("Bid 3 and take 4 to score 31. If you count in tenths, that is your 3.1."),
    ),
}
INTRODUCED = {name: SHIPPED_RULES[name] for name in _THREE_LINES}


def in_three_lines(name: str, played: Rules | None = None) -> tuple[str, str, str]:
    """A variant's introduction. ``played`` has the rules of the coming game, if they differ."""
    rules = played or INTRODUCED[name]
    first, second, third = (
        line(
            nil=rules.nil,
            min_bid=rules.min_bid,
            bag_limit=rules.bag_limit,
            bag_penalty=rules.bag_penalty,
            overtrick_limit=rules.overtrick_limit,
            hand_limit=rules.hand_limit,
            win_at=rules.win_at,
            lose_at=figure(rules.lose_at or 0),
        )
        for line in _THREE_LINES[name]
    )
    if rules.win_at is not None and rules.hand_limit is not None:
        third = _(
            "Nil wins or loses {nil}. The highest score after {hands} hands wins.",
            nil=rules.nil,
            hands=rules.hand_limit,
        )
    return first, second, third
