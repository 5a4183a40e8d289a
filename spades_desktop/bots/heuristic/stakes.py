"""What each way for the hand to end is worth, in points or near enough.

The engine does the scoring; this adds what the score does to the chance of winning the game.
"""

from functools import lru_cache
from math import erf, exp, sqrt

from spades_desktop.engine import HAND_SIZE, SEATS, Bid, Call, Rules, Team, Total, Totals, View
from spades_desktop.engine.scoring import game_winner, score_team

GAME = 300  # a game as good as won
PRIDE = 0.4  # what a point is worth in itself, so that a lost or won game is still played well
PACE, SWING = 55, 100  # a team's points in an average hand, and how much the margin varies
BAG_DEBT = 0.8  # how much of the penalty a bag carries before the limit is reached

# A team's two calls in bidding order, each with the tricks that it has taken if it is a nil.
Pledge = tuple[tuple[Call, int], ...]


def payoffs(view: View, ours: Pledge, theirs: Pledge) -> tuple[float, ...]:
    """Our gain less theirs, by the number of tricks that our team ends with."""
    team = view.seat.team
    us, them = view.totals[team], view.totals[team.other]
    return _payoffs(view.rules, view.hand_number, us, them, ours, theirs)


def bell(mean: float, spread: float, low: int, high: int) -> list[tuple[int, float]]:
    """Chances for each number of tricks from ``low`` to ``high``, highest near the mean."""
    mean = min(max(mean, low), high)
    numbers = range(max(low, round(mean) - 4), min(high, round(mean) + 4) + 1)
    weights = [exp(-0.5 * ((number - mean) / spread) ** 2) for number in numbers]
    total = sum(weights)
    return [(number, weight / total) for number, weight in zip(numbers, weights, strict=True)]


@lru_cache(maxsize=1 << 10)
def _payoffs(
    rules: Rules, hand_number: int, us: Total, them: Total, ours: Pledge, theirs: Pledge
) -> tuple[float, ...]:
    values = []
    for (our_points, our_worth), (their_points, their_worth) in zip(
        _scores(rules, us.bags, ours), reversed(_scores(rules, them.bags, theirs)), strict=True
    ):
        totals = Total(us.score + our_points), Total(them.score + their_points)
        winner = game_winner(rules, totals, hand_number)
        if winner is None:
            margin = our_worth - their_worth
            swing = SWING * sqrt(2 * _hands_to_go(rules, totals, hand_number))
            prospects = erf((us.score - them.score + margin) / swing)
        else:
            margin = our_points - their_points
            prospects = 1 if winner is Team.NS else -1
        values.append(PRIDE * margin + GAME * prospects)
    return tuple(values)


def _hands_to_go(rules: Rules, totals: Totals, hands_played: int) -> float:
    hands = 1 + max(rules.win_at - max(totals[0].score, totals[1].score), 0) / PACE
    return (
        hands if rules.hand_limit is None else max(min(hands, rules.hand_limit - hands_played), 1)
    )


@lru_cache(maxsize=1 << 11)
def _scores(rules: Rules, bags: int, pledge: Pledge) -> tuple[tuple[int, float], ...]:
    """By the team's tricks: its points, and those points less the debt that its bags build."""
    calls = [(SEATS[place], call) for place, (call, _) in enumerate(pledge)]
    # Further tricks go to a number bidder or, in a double nil, to whoever has taken more.
    taker = max((0, 1), key=lambda place: (isinstance(pledge[place][0], Bid), pledge[place][1]))
    debt = BAG_DEBT * rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0
    scores = []
    for tricks in range(HAND_SIZE + 1):
        taken = [nil_tricks for _, nil_tricks in pledge]
        taken[taker] = max(tricks - taken[1 - taker], 0)
        sheet = score_team(rules, Total(0, bags), calls, taken)
        scores.append((sheet.points, sheet.points - debt * (sheet.total.bags - bags)))
    return tuple(scores)
