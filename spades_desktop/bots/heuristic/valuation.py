"""What a holding is worth: the tricks that it should take, and its danger to a nil.

``mine`` and ``out`` are masks of one suit: the seat's own cards, and those it has not seen.
The constants were fitted to games between rule-based players.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import comb, prod

from spades_desktop.bots.heuristic.knowledge import SPADES, Masks, above

PROMOTED = (1.0, 0.75, 0.68, 0.55, 0.5)  # by the number of higher cards out
UNGUARDED = 0.55  # a factor for each small card too few to wait for them
UNLED_WINNER = 0.45  # a winner in a suit that nobody else can lead
SMALL_TRUMP = 0.17
LONG_TRUMP = 0.05  # added to each trump, for each held beyond a fair share
SMALL_TRUMP_RANGE = (0.05, 0.9)
TRUMP_FADE = 3.7  # how fast a trump's worth falls with the share of those out that beat it
TRUMP_SLACK = 1.5  # added to the trumps out, as even the last higher one may fall elsewhere
RUFF = 0.31  # tricks for each chance to trump
SHORT_BY = 0.5  # cards below a fair share before a suit counts as short
LOWEST_HEIGHT = 0.02  # even the lowest card is some danger to a nil

# From the lowest card up: the chance that it wins if it is a master, and how fast that fades.
SIDE_DANGER = ((0.83, 3.75), (0.8, 5.5), (0.39, 7.8), (0.03, 5.0), (0.01, 5.0))
# A fifth trump is a danger however low it is, as it outlasts the others'.
TRUMP_DANGER = ((0.68, 3.4), (0.93, 4.2), (0.69, 2.5), (0.77, 0.57), (0.92, 0.03))


def ranks_of(mask: int) -> Iterator[int]:
    """The ranks in a mask, from high to low."""
    while mask:
        rank = mask.bit_length() - 1
        mask ^= 1 << rank
        yield rank


def masters(mine: int, out: int) -> int:
    """How many cards are higher than any that is out."""
    return (mine >> out.bit_length()).bit_count()


def _sure_trumps(trumps: int, trumps_out: int) -> int:
    """The tricks that a holding of trumps takes however the rest lie: two for K Q J."""
    surpluses = (
        held - (trumps_out & above(rank)).bit_count()
        for held, rank in enumerate(ranks_of(trumps), start=1)
    )
    return max([0, *surpluses])


def sure_tricks(mine: Masks, out: Masks) -> int:
    """The sure trumps and, if the hand can draw every trump, all but one of its side winners."""
    trumps = _sure_trumps(mine[SPADES], out[SPADES])
    if masters(mine[SPADES], out[SPADES]) < out[SPADES].bit_count():
        return trumps
    side_winners = sum(masters(mine[suit], out[suit]) for suit in mine if suit is not SPADES)
    return trumps + max(side_winners - 1, 0)


def height(rank: int, out: int) -> float:
    """The share of the cards out that this rank beats."""
    return 1 - (out & above(rank)).bit_count() / out.bit_count() if out else 1.0


@lru_cache(maxsize=1 << 10)
def side_tricks(mine: int, out: int, followers: int) -> tuple[float, float]:
    """The tricks in a side suit if the opponents have no trumps, and if they have.

    ``followers`` is how many of the cards out can still be played to later tricks.
    """
    free = exposed = 0.0
    length = mine.bit_count()
    for place, rank in enumerate(ranks_of(mine)):
        higher = (out & above(rank)).bit_count()
        if higher >= len(PROMOTED):
            break
        turn = place + higher
        chance = PROMOTED[higher] * UNGUARDED ** max(turn + 1 - length, 0)
        free += chance * (1 if 2 * turn < followers else UNLED_WINNER)
        early = place + higher // 2  # the higher cards may fall together, or be held up
        exposed += chance * (_both_follow(followers, turn) + _both_follow(followers, early)) / 2
    return free, exposed


@lru_cache(maxsize=1 << 10)
def trump_tricks(mine: int, out: int, followers: int) -> float:
    """The tricks from high and long spades, ruffs aside."""
    length = mine.bit_count()
    least, most = SMALL_TRUMP_RANGE
    small = min(max(SMALL_TRUMP + LONG_TRUMP * (length - followers / 3), least), most)
    tricks = 0.0
    for rank in ranks_of(mine):
        beaten = (out & above(rank)).bit_count() / (out.bit_count() + TRUMP_SLACK)
        tricks += small + (1 - small) * (1 - beaten) ** TRUMP_FADE
    return max(tricks, length - followers)


def shortness(mine: int, followers: int) -> float:
    """For how many rounds of a side suit the others should follow once the seat cannot."""
    return max(followers / 3 - mine.bit_count() - SHORT_BY, 0)


def ruffs(trumps: int, trumps_out: int, short: float) -> float:
    """What the chances to trump add to the small spades."""
    return RUFF * min(trumps.bit_count() - masters(trumps, trumps_out), short)


def hand_tricks(mine: Masks, out: Masks) -> float:
    """The tricks in a hand before any is played."""
    tricks = trump_tricks(mine[SPADES], out[SPADES], out[SPADES].bit_count())
    short = 0.0
    for suit, cards in mine.items():
        if suit is not SPADES:
            tricks += side_tricks(cards, out[suit], out[suit].bit_count())[1]
            short += shortness(cards, out[suit].bit_count())
    return tricks + ruffs(mine[SPADES], out[SPADES], short)


def nil_safety(mine: Masks, out: Masks) -> float:
    """The chance that the hand can lose every trick."""
    return prod(_suit_safety(cards, out[suit], suit is SPADES) for suit, cards in mine.items())


@lru_cache(maxsize=1 << 10)
def _suit_safety(mine: int, out: int, trumps: bool) -> float:
    if trumps and masters(mine, out):
        return 0.0
    safety = 1.0
    dangers = TRUMP_DANGER if trumps else SIDE_DANGER
    for place, rank in enumerate(sorted(ranks_of(mine))):
        risk, fade = dangers[min(place, len(dangers) - 1)]
        reached = 1 if trumps else min(out.bit_count() / (2 * place + 2), 1)
        high = LOWEST_HEIGHT + (1 - LOWEST_HEIGHT) * height(rank, out)
        safety *= 1 - reached * risk * high**fade
    return safety


@cache
def _both_follow(cards: int, turn: int) -> float:
    """The chance that two seats each hold more than ``turn`` of cards dealt among three."""
    ways = sum(
        comb(cards, left) * comb(cards - left, right)
        for left in range(turn + 1, cards + 1)
        for right in range(turn + 1, cards - left + 1)
    )
    return ways / pow(3.0, cards)
