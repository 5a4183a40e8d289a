"""How much ``hard`` and ``expert`` think at each stage of a hand.

Effort is counted in deals, never in seconds, so a view and a seed always give the same move.
"""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from spades_desktop.bots.neural.beliefs import Reading
from spades_desktop.engine import HAND_SIZE, SEATS, Phase, View
from spades_desktop.engine.scoring import game_winner

_ALL = HAND_SIZE  # tricks, so that the real score sheet values each deal
_BIG_HAND = 100  # points


class Effort(NamedTuple):
    reach: float  # how far a move may trail in the network's ranking, and still be tried
    moves: int  # the most of the network's that are tried
    tricks: int  # to play on each deal, before the critic values the rest
    batches: tuple[int, ...]  # of deals: each after the first is only for moves still in doubt
    reading: Reading = Reading.QUICK


class Thinker(NamedTuple):
    before_play: Effort
    before_the_last_hand: Effort  # one that may end the game
    in_play: dict[int, Effort]  # from so many tricks played

    def effort(self, seen: View) -> Effort:
        if seen.phase is not Phase.PLAY:
            return self.before_the_last_hand if may_end_the_game(seen) else self.before_play
        effort = self.in_play[max(start for start in self.in_play if start <= len(seen.tricks))]
        # The critic prices nils and tricks apart, which fails where the game needs both.
        if effort.tricks < _ALL and any(map(seen.nil_stands, SEATS)) and may_end_the_game(seen):
            return effort._replace(tricks=_ALL, batches=effort.batches[:1])
        return effort


def may_end_the_game(seen: View) -> bool:
    """Whether the game would be over if any one side had a big hand, or a bad one."""
    totals = seen.totals
    endings = (
        (*totals[:side], replace(total, score=total.score + swing), *totals[side + 1 :])
        for side, total in enumerate(totals)
        for swing in (_BIG_HAND, -_BIG_HAND)
    )
    return any(game_winner(seen.rules, after, seen.hand_number) is not None for after in endings)


# Trying moves gains least in the opening, and most in the ending. In the last two tricks the deals
# take in nearly every layout that is left, and those that repeat are played only once.
HARD = Thinker(
    before_play=Effort(12, 2, 1, (64,)),
    before_the_last_hand=Effort(15, 2, _ALL, (40,)),
    in_play={
        0: Effort(0.8, 2, 1, (48,)),
        4: Effort(3, 2, 2, (48,), Reading.BIDS),
        6: Effort(5, 3, 2, (56,)),
        7: Effort(5, 3, _ALL, (40, 72)),
        8: Effort(18, 4, _ALL, (40, 72), Reading.BIDS),
        10: Effort(inf, 3, _ALL, (96, 256)),
        11: Effort(inf, 2, _ALL, (512,)),
    },
)
EXPERT = Thinker(
    before_play=Effort(22, 4, 2, (64, 160, 256)),
    before_the_last_hand=Effort(40, 3, _ALL, (80, 80)),
    in_play={
        0: Effort(3.5, 3, 2, (128, 160), Reading.EVERY_CARD),
        4: Effort(8, 4, 2, (176, 208), Reading.EVERY_CARD),
        7: Effort(20, 4, _ALL, (176, 128), Reading.EVERY_CARD),
        8: Effort(inf, 5, _ALL, (256, 160), Reading.EVERY_CARD),
        9: Effort(inf, 4, _ALL, (512, 512), Reading.EVERY_CARD),
        10: Effort(inf, 3, _ALL, (1024,), Reading.EVERY_CARD),
    },
)
