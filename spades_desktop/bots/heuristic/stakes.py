"""What each way for the hand to end is worth, in points or near enough.

The engine does the scoring; this adds what the score does to the chance of winning the game.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import erf, exp, sqrt
from operator import mul

from spades_desktop.engine import (
    HAND_SIZE,
    SEATS,
    Bid,
    Call,
    Rules,
    Seat,
    Team,
    Total,
    Totals,
    View,
)
from spades_desktop.engine.scoring import game_winner, score_side

WIN_POINTS = 300  # a game as good as won
POINT_WEIGHT = 0.4  # of a point in itself, so that a lost or won game is still played well
HAND_POINTS, MARGIN_SPREAD = (
    55,
    100,
)  # a team's points in an average hand, and how much the margin varies
BAG_DEBT = 0.8  # how much of the penalty a bag carries before the limit is reached
WIDE_SHARE = 0.5  # how often the tricks stray from an estimate by much more than usual
WIDE_SPREAD = 1.8  # their spread when they do
_STEPS = 4  # bell curves are kept for each quarter of a trick
_MAX_TILT, _HALVINGS = 12.0, 14  # of the search for a curve with the right mean

# A team's two calls in bidding order, each with the tricks that it has taken if it is a nil.
TeamCalls = tuple[tuple[Call, int], ...]


def payoffs(view: View, ours: TeamCalls, theirs: TeamCalls) -> tuple[float, ...]:
    """Our gain less theirs, by the number of tricks that our team ends with."""
    team = view.seat.team
    us, them = view.totals[team], view.totals[team.other]
    return _payoffs(view.rules, view.hand_number, us, them, ours, theirs)


def payoffs_with(view: View, takers: tuple[Seat, ...]) -> tuple[float, ...]:
    """The same during the play, if the nil bidders take no more tricks but those of ``takers``."""
    ours, theirs = (
        tuple(
            (call, 0 if isinstance(call, Bid) else view.taken[seat] + takers.count(seat))
            for seat, call in view.calls(team)
        )
        for team in (view.seat.team, view.seat.team.other)
    )
    return payoffs(view, ours, theirs)


def expected(by_tricks: Sequence[float], mean: float, spread: float) -> float:
    """The average of the values, where the tricks fall about ``mean`` in a bell curve."""
    most = len(by_tricks) - 1
    step, beyond = divmod(min(max(mean, 0), most) * _STEPS, 1)
    value: float = sum(map(mul, by_tricks, _bell(int(step), spread, most)))
    if beyond:
        value += beyond * (sum(map(mul, by_tricks, _bell(int(step) + 1, spread, most))) - value)
    return value


@cache
def _bell(step: int, spread: float, most: int) -> list[float]:
    """Chances for 0 to ``most`` tricks. Now and then an estimate is no better than a guess."""
    mean = step / _STEPS
    narrow, wide = _centred(mean, spread, most), _centred(mean, WIDE_SPREAD, most)
    return [near + WIDE_SHARE * (far - near) for near, far in zip(narrow, wide, strict=True)]


def _centred(mean: float, spread: float, most: int) -> list[float]:
    """A bell curve cut to 0 to ``most``, and tilted until its mean is exact."""
    offsets = [tricks - mean for tricks in range(most + 1)]
    low, high = -_MAX_TILT, _MAX_TILT
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        weights = [exp(tilt * offset - 0.5 * (offset / spread) ** 2) for offset in offsets]
        low, high = (tilt, high) if sum(map(mul, weights, offsets)) < 0 else (low, tilt)
    total = sum(weights)
    return [weight / total for weight in weights]


@lru_cache(maxsize=256)
def _payoffs(
    rules: Rules, hand_number: int, us: Total, them: Total, ours: TeamCalls, theirs: TeamCalls
) -> tuple[float, ...]:
    values = []
    for (our_points, our_worth), (their_points, their_worth) in zip(
        _scores(rules, us.bags, ours), reversed(_scores(rules, them.bags, theirs)), strict=True
    ):
        totals = Total(us.score + our_points), Total(them.score + their_points)
        winner = game_winner(rules, totals, hand_number)
        if winner is None:
            margin = our_worth - their_worth
            swing = MARGIN_SPREAD * sqrt(2 * _hands_to_go(rules, totals, hand_number))
            prospects = erf((us.score - them.score + margin) / swing)
        else:
            margin = our_points - their_points
            prospects = 1 if winner is Team.NS else -1
        values.append(POINT_WEIGHT * margin + WIN_POINTS * prospects)
    return tuple(values)


def _hands_to_go(rules: Rules, totals: Totals, hands_played: int) -> float:
    hands = 1 + max(rules.win_at - max(totals[0].score, totals[1].score), 0) / HAND_POINTS
    if rules.hand_limit is not None:
        hands = min(hands, rules.hand_limit - hands_played)
    return max(hands, 1)


@lru_cache(maxsize=256)
def _scores(rules: Rules, bags: int, team_calls: TeamCalls) -> tuple[tuple[int, float], ...]:
    """By the team's tricks: its points, and those points less the debt that its bags build."""
    calls = [(SEATS[place], call) for place, (call, _) in enumerate(team_calls)]
    # Further tricks go to a number bidder or, in a double nil, to whoever has taken more.
    taker = max(
        (0, 1), key=lambda place: (isinstance(team_calls[place][0], Bid), team_calls[place][1])
    )
    debt = BAG_DEBT * rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0
    scores = []
    for tricks in range(HAND_SIZE + 1):
        taken = [nil_tricks for _, nil_tricks in team_calls]
        taken[taker] = max(tricks - taken[1 - taker], 0)
        sheet = score_side(rules, Total(0, bags), calls, taken)
        scores.append((sheet.points, sheet.points - debt * (sheet.total.bags - bags)))
    return tuple(scores)
