"""Whether to call Blind Six.

Every level above ``easy`` calls Blind Six by this one reckoning, as there are no cards to judge.
``python -m benchmarks.blind_six`` checks it against hands played out.
"""

from collections.abc import Iterator
from math import fsum

from spades_desktop.bots.heuristic.auction import AVERAGE_HAND, CAUTION, expected_tricks
from spades_desktop.bots.heuristic.bell import expected
from spades_desktop.bots.heuristic.chances import NIL_HOLDS, UNCHOSEN_NIL_HOLDS
from spades_desktop.bots.heuristic.stakes import WIN_POINTS, SideCalls, stakes_of, team_payoffs
from spades_desktop.engine import HAND_SIZE, Bid, BlindNil, BlindSix, Call, Nil, View

# By how many tricks a team's two unseen hands beat the average, and how often.
STRENGTHS = {-3: 0.05, -2: 0.12, -1: 0.21, 0: 0.24, 1: 0.21, 2: 0.12, 3: 0.05}
SPREAD = 0.8  # of the team's tricks about what its cards promise
HOLDS_A_NIL = 0.3  # how often one of the two hands would be worth a nil
LEAST_GAIN = 0.005  # in the chance of winning, as the reckoning is rough


def calls_blind_six(view: View) -> bool:
    """Whether Blind Six gives the team a better chance of winning than a look or a Blind Nil."""
    if BlindSix() not in view.legal:
        return False
    if len(view.legal) == 1:  # partner has called it
        return True
    shares = expected_tricks(view, AVERAGE_HAND)
    average = shares[view.seat] + shares[view.seat.partner]
    deals = [(_Deal(view, average + extra), share) for extra, share in STRENGTHS.items()]
    six = fsum(share * deal.after_blind_six() for deal, share in deals)
    others = [fsum(share * deal.after_a_look() for deal, share in deals)]
    if BlindNil() in view.legal:
        others.append(fsum(share * deal.after_blind_nil() for deal, share in deals))
    return six > max(others) + LEAST_GAIN


class _Deal:
    """The team's chances of winning the game, if its cards promise so many tricks."""

    def __init__(self, view: View, tricks: float) -> None:
        self._view, self._tricks = view, tricks
        self._stakes = stakes_of(view)._replace(point_weight=0)
        self._rivals_bid = Bid(max(int(HAND_SIZE - tricks - CAUTION), 1))

    def after_blind_six(self) -> float:
        return self._chance(((BlindSix(), 0), (BlindSix(), 0)))

    def after_blind_nil(self) -> float:
        return self._with_a_nil(BlindNil(), UNCHOSEN_NIL_HOLDS[self._view.rules.exchange])

    def after_a_look(self) -> float:
        plain = max(self._chance(((bid, 0),)) for bid in self._numbers())
        if self._view.rules.nil is None:
            return plain
        return plain + HOLDS_A_NIL * max(self._with_a_nil(Nil(), NIL_HOLDS) - plain, 0)

    def _with_a_nil(self, nil: Call, holds: float) -> float:
        return max(
            holds * self._chance(((nil, 0), (bid, 0)))
            + (1 - holds) * self._chance(((nil, 1), (bid, 0)))
            for bid in self._numbers()
        )

    def _numbers(self) -> Iterator[Bid]:
        nearest = round(self._tricks)
        return map(Bid, range(max(nearest - 2, 1), min(nearest + 3, HAND_SIZE) + 1))

    def _chance(self, ours: SideCalls) -> float:
        stakes, theirs = self._stakes, ((self._rivals_bid, 0),)
        calls = tuple(ours if side is stakes.side else theirs for side in stakes.rules.sides)
        return (1 + expected(team_payoffs(stakes, calls), self._tricks, SPREAD) / WIN_POINTS) / 2
