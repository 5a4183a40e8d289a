"""The rating, in words."""

from collections.abc import Sequence

from spades_desktop.coach.rating import FEWEST_HANDS, FLAWLESS, HALF_LIFE, LEVEL_RATINGS, Rating
from spades_desktop.progress.rating import RatedHand, Ratings
from spades_desktop.text.catalogue import Message, _, number, plural, sentences, with_commas
from spades_desktop.text.settings import LEVELS

_RECENT_HANDS = 30


def how_it_works() -> tuple[str, str]:
    marks = _(
        "The coach prices each of your bids and cards on what you could know, so good or bad cards "
        "hardly count. A hand that loses nothing is marked {best}. Your rating is the average "
        "mark, in which a hand counts half as much after {hands} more.",
        best=number(FLAWLESS),
        hands=HALF_LIFE,
    )
    return marks, _(
        "A hand with help, or with a deal that you had seen, does not count. The scale sets you "
        "beside this game’s levels, of which Expert rates the same as Hard. It says nothing about "
        "other people."
    )


def among_the_levels(rating: Rating) -> str:
    """The rating beside the bots' levels. One within its margin of error counts as equal."""
    value, doubt = rating[:2]
    near = [level for level in LEVEL_RATINGS if abs(LEVEL_RATINGS[level] - value) <= doubt]
    weaker = [level for level in LEVEL_RATINGS if LEVEL_RATINGS[level] < value]
    stronger = [level for level in LEVEL_RATINGS if level not in weaker]
    if len(near) > 1:
        return _("Somewhere from {low} to {high}", low=LEVELS[near[0]](), high=LEVELS[near[-1]]())
    if near:
        return _("About as strong as {level}", level=LEVELS[near[0]]())
    if weaker and stronger:
        return _("Between {low} and {high}", low=LEVELS[weaker[-1]](), high=LEVELS[stronger[0]]())
    if weaker:
        return _("Above {level}", level=LEVELS[weaker[-1]]())
    return _("On the way to {level}", level=LEVELS[stronger[0]]())


def recent_change(history: Sequence[RatedHand]) -> str:
    """How the rating has moved over the latest hands."""
    recent = [hand.rating.value for hand in history[-_RECENT_HANDS - 1 :]]
    change, hands = recent[-1] - recent[0], len(recent) - 1
    if not change:
        return among_the_levels(history[-1].rating)
    up = Message("Up {points} in your last hand", "Up {points} in your last {count} hands")
    down = Message("Down {points} in your last hand", "Down {points} in your last {count} hands")
    return (up if change > 0 else down)(points=number(abs(change)), count=hands)


def likely_range(rating: Rating) -> tuple[int, int]:
    value, doubt, _ = rating
    return max(value - doubt, 0), min(value + doubt, FLAWLESS)


def rating_basis(rating: Rating, hands: int) -> str:
    low, high = likely_range(rating)
    loss = _("Your decisions lose {points} points a hand.", points=number(rating.points_lost, 1))
    doubt = plural(
        "After {count} hand, your true rating is very likely {low} to {high}.",
        "After {count} hands, your true rating is very likely {low} to {high}.",
        hands,
        low=number(low),
        high=number(high),
    )
    return sentences(loss, doubt)


def no_rating_yet(ratings: Ratings) -> str:
    is_settled = ratings.ready and not ratings.waiting
    return hands_to_go(len(ratings.lost)) if is_settled else _("Looking over your games…")


def hands_to_go(hands: int) -> str:
    if not hands:
        return plural(
            "Play {count} hand without hints, undo or the Tutor, and your rating appears here.",
            "Play {count} hands without hints, undo or the Tutor, and your rating appears here.",
            FEWEST_HANDS,
        )
    return plural(
        "Play {count} more hand without hints, undo or the Tutor, and your rating appears here.",
        "Play {count} more hands without hints, undo or the Tutor, and your rating appears here.",
        FEWEST_HANDS - hands,
    )


def the_scale() -> str:
    levels = (f"{LEVELS[level]()} {number(value)}" for level, value in LEVEL_RATINGS.items())
    return _("The levels on this scale: {levels}.", levels=with_commas(levels))


def history_words(values: list[int]) -> str:
    return _(
        "It began at {first} and is now {latest}. Its lowest was {lowest}, and its "
        "highest {highest}.",
        first=number(values[0]),
        latest=number(values[-1]),
        lowest=number(min(values)),
        highest=number(max(values)),
    )
