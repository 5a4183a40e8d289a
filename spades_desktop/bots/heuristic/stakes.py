"""What each way for the hand to end is worth, in points or near enough.

The engine does the scoring; this adds what the score does to the chance of winning the game.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import erf, exp, fsum, inf, sqrt
from typing import NamedTuple

from spades_desktop.engine import (
    HAND_SIZE,
    SEATS,
    Bid,
    Call,
    Rules,
    Seat,
    Side,
    Total,
    Totals,
    View,
)
from spades_desktop.engine.scoring import game_winner, score_side, score_without_bids

WIN_POINTS = 300  # a game as good as won
# In the last tricks, a game that is won counts for more than one as good as won. Any earlier, that
# would tempt a side to gamble on a quick finish.
FINISHING_TRICKS, FINISHED_WIN = 4, 1.25
POINT_WEIGHT = 0.4  # of a point in itself, so that a lost or won game is still played well
BAG_DEBT = 0.8  # how much of the penalty a bag carries before the limit is reached
TEAM_HAND_POINTS, SOLO_HAND_POINTS = 55, 27  # what a side scores in an average hand
MARGIN_SPREAD = 100  # how much the margin between two teams varies in a hand
SOLO_SPREAD = 28  # the lead that makes a seat e times as likely to win, with one hand to go

# A side's calls in bidding order, each with the tricks that it has taken if it is a nil.
SideCalls = tuple[tuple[Call, int], ...]


class Score(NamedTuple):
    """What one side scores in a hand."""

    points: int
    net: float  # the points, less the debt that its bags build


class Stakes(NamedTuple):
    """The game as it stood before this hand, for one side."""

    rules: Rules
    hand_number: int
    totals: Totals
    side: Side
    point_weight: float = POINT_WEIGHT
    finished_win: float = 1

    def scores(self, side: Side, calls: SideCalls) -> tuple[Score, ...]:
        """A side's score for each number of tricks that it may end with."""
        return _scores(self.rules, self.totals[side].bags, calls)

    def worth(self, scores: Sequence[Score]) -> float:
        """What it is worth to our side that the hand ends with these scores, given by side."""
        totals = self._totals_after(scores)
        winner = game_winner(self.rules, totals, self.hand_number)
        if winner is None:
            gains = [score.net for score in scores]
            prospects = self._prospects(gains, self._hands_to_go(totals))
        else:
            gains = [score.points for score in scores]
            prospects = self.finished_win if winner is self.side else -1
        own = gains[self.side]
        margin = own - (fsum(gains) - own) / (len(gains) - 1)
        return self.point_weight * margin + WIN_POINTS * prospects

    def wins(self, scores: Sequence[Score]) -> bool:
        """Whether these scores, by side, win the game."""
        return game_winner(self.rules, self._totals_after(scores), self.hand_number) is self.side

    def chance_before_the_hand(self) -> float:
        """A rough chance of winning the game, from the score alone."""
        hands = self._replace(hand_number=self.hand_number - 1)._hands_to_go(self.totals)
        return (1 + self._prospects([0] * len(self.totals), hands)) / 2

    def _totals_after(self, scores: Sequence[Score]) -> Totals:
        pairs = zip(self.totals, scores, strict=True)
        return tuple(Total(before.score + score.points) for before, score in pairs)

    def _prospects(self, gains: Sequence[float], hands: float) -> float:
        """Our outlook, from -1 (sure to lose) to 1. A rival counts for more when well ahead."""
        standings = [before.score + gain for before, gain in zip(self.totals, gains, strict=True)]
        if self.rules.partners:
            lead = standings[self.side] - standings[1 - self.side]
            return erf(lead / (MARGIN_SPREAD * sqrt(2 * hands)))
        top, spread = max(standings), SOLO_SPREAD * sqrt(hands)
        odds = [exp((standing - top) / spread) for standing in standings]
        return 2 * odds[self.side] / fsum(odds) - 1

    def _hands_to_go(self, totals: Totals) -> float:
        rules = self.rules
        pace = TEAM_HAND_POINTS if rules.partners else SOLO_HAND_POINTS
        hands = 1 + max(points_to_go(rules, max(total.score for total in totals)), 0) / pace
        if rules.hand_limit is not None:
            hands = min(hands, rules.hand_limit - self.hand_number)
        return max(hands, 1)


def points_to_go(rules: Rules, score: int) -> float:
    """How far a score is from the goal: infinitely far if the game has none."""
    return inf if rules.win_at is None else rules.win_at - score


def stakes_of(view: View) -> Stakes:
    side = view.rules.side_of(view.seat)
    win = 1 if view.tricks_left > FINISHING_TRICKS else FINISHED_WIN
    return Stakes(view.rules, view.hand_number, view.totals, side, finished_win=win)


def calls_by_side(
    rules: Rules, calls: dict[Seat, Call], nil_tricks: dict[Seat, int]
) -> tuple[SideCalls, ...]:
    """Groups ``calls``, which are in bidding order, by side and with each nil's tricks."""
    return tuple(
        tuple((call, nil_tricks.get(seat, 0)) for seat, call in calls.items() if seat in side.seats)
        for side in rules.sides
    )


def calls_with(view: View, takers: tuple[Seat, ...] = ()) -> tuple[SideCalls, ...]:
    """Each side's calls, if the nil bidders take no more tricks but those of ``takers``."""
    return tuple(
        tuple(
            (call, 0 if isinstance(call, Bid) else view.taken[seat] + takers.count(seat))
            for seat, call in view.calls(side)
        )
        for side in view.rules.sides
    )


@lru_cache(maxsize=256)
def team_payoffs(stakes: Stakes, calls: tuple[SideCalls, ...]) -> tuple[float, ...]:
    """The hand's worth, by the number of tricks that our team ends with."""
    first, second = map(stakes.scores, stakes.rules.sides, calls)
    by_first = tuple(map(stakes.worth, zip(first, reversed(second), strict=True)))
    return by_first if stakes.side is stakes.rules.sides[0] else by_first[::-1]


@lru_cache(maxsize=256)
def solo_payoffs(
    stakes: Stakes, calls: tuple[SideCalls, ...], tricks: tuple[int, ...], seat: Seat
) -> tuple[float, ...]:
    """The hand's worth by the tricks that ``seat`` ends with, if the others end with ``tricks``."""
    tables = list(map(stakes.scores, SEATS, calls))
    scores = [table[count] for table, count in zip(tables, tricks, strict=True)]
    return tuple(stakes.worth([*scores[:seat], own, *scores[seat + 1 :]]) for own in tables[seat])


@lru_cache(maxsize=256)
def _scores(rules: Rules, bags: int, side_calls: SideCalls) -> tuple[Score, ...]:
    if not side_calls:
        sheets = (score_without_bids(Total(), tricks) for tricks in range(HAND_SIZE + 1))
        return tuple(Score(sheet.points, sheet.points) for sheet in sheets)
    calls = [(SEATS[place], call) for place, (call, _) in enumerate(side_calls)]
    # Further tricks go to a number bidder or, in a double nil, to whoever has taken more.
    claims = [(isinstance(call, Bid), nil_tricks) for call, nil_tricks in side_calls]
    taker = claims.index(max(claims))
    debt = BAG_DEBT * rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0
    scores = []
    for tricks in range(HAND_SIZE + 1):
        taken = [nil_tricks for _, nil_tricks in side_calls]
        taken[taker] = max(tricks - (sum(taken) - taken[taker]), 0)
        sheet = score_side(rules, Total(0, bags), calls, taken)
        scores.append(Score(sheet.points, sheet.points - debt * (sheet.total.bags - bags)))
    return tuple(scores)
