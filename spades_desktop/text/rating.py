"""The rating, in words."""

from spades_desktop.bots.levels import Level
from spades_desktop.coach.rating import FEWEST_HANDS, FLAWLESS, HALF_LIFE, LEVEL_RATINGS, Rating
from spades_desktop.text.settings import LEVELS
from spades_desktop.text.wording import counted

HOW_IT_WORKS = (
    "The coach prices each of your bids and cards on what you could know, so good or bad cards "
    f"hardly count. A hand that loses nothing is marked {FLAWLESS:,}. Your rating is the average "
    f"mark, in which a hand counts half as much after {HALF_LIFE} more.",
    "A hand with help, or with a deal that you had seen, does not count. The scale sets you beside "
    "this game’s four levels, and says nothing about other people.",
)


def among_the_levels(rating: Rating) -> str:
    """A level within the uncertainty is never said to be above or below the player."""
    value, doubt, _ = rating
    near = [level for level in Level if abs(LEVEL_RATINGS[level] - value) <= doubt]
    weaker = [level for level in Level if LEVEL_RATINGS[level] < value]
    stronger = [level for level in Level if level not in weaker]
    if len(near) > 1:
        return f"Somewhere from {LEVELS[near[0]]()} to {LEVELS[near[-1]]()}"
    if near:
        return f"About as strong as {LEVELS[near[0]]()}"
    if weaker and stronger:
        return f"Between {LEVELS[weaker[-1]]()} and {LEVELS[stronger[0]]()}"
    return f"Above {LEVELS[weaker[-1]]()}" if weaker else f"On the way to {LEVELS[stronger[0]]()}"


def likely_range(rating: Rating) -> tuple[int, int]:
    value, doubt, _ = rating
    return max(value - doubt, 0), min(value + doubt, FLAWLESS)


def grounds(rating: Rating, hands: int) -> str:
    low, high = likely_range(rating)
    return (
        f"Your decisions lose {rating.points_lost:.1f} points a hand. After "
        f"{counted(hands, 'hand')}, your true rating is very likely {low:,} to {high:,}."
    )


def hands_to_go(hands: int) -> str:
    more = counted(FEWEST_HANDS - hands, "more hand" if hands else "hand")
    return f"Play {more} without hints, undo or the Tutor, and your rating appears here."


def the_scale() -> str:
    levels = (f"{LEVELS[level]()} {value:,}" for level, value in LEVEL_RATINGS.items())
    return f"The levels on this scale: {', '.join(levels)}."


def the_course(values: list[int]) -> str:
    return (
        f"It began at {values[0]:,} and is now {values[-1]:,}. "
        f"Its lowest was {min(values):,}, and its highest {max(values):,}."
    )
