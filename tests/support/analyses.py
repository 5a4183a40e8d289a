"""A stand-in for the analysis, which takes half a second."""

from spades_desktop.bots.levels import Level, decide
from spades_desktop.coach.analysis import Analysis, Chances, Option
from spades_desktop.coach.means import means_of
from spades_desktop.coach.reasons import Aim, BidOutlook, Evidence, Measure, Reason
from spades_desktop.engine import SEATS, Phase

COST = 14


def fussy_analysis(seen, seed, also=None):
    """In every third trick some card that ``medium`` would not play is best by ``COST`` points."""
    usual, sides = decide(Level.MEDIUM, seen, seed), len(seen.rules.sides)
    playing = seen.phase is Phase.PLAY
    moves = list(dict.fromkeys([usual, *seen.legal[: None if playing else 3], also or usual]))
    is_fussy = playing and len(seen.tricks) % 3 == 0 and len(moves) > 1
    if is_fussy:
        moves.reverse()
    best, own = moves[0], seen.rules.side_of(seen.seat)
    evidence = Evidence(Aim.MAKE, Measure.MADE, own, 0.9, 0.8) if is_fussy else None
    outlook = BidOutlook(3.0, 0.5) if seen.phase is Phase.BIDDING else None

    def option(move):
        loses = is_fussy and move != best
        other = move if move != best else next(iter(moves[1:]), None)
        aim = Aim.MAKE if is_fussy else Aim.EVEN if other else Aim.FORCED
        means = means_of(seen, best, other, evidence)
        reason = Reason(seen, best, means, aim, other, evidence, outlook=outlook)
        nils = {seat: 0.5 for seat in SEATS if seen.bid_nil(seat)}
        made, nothing = (0.8 if loses else 0.9,) * sides, (0.0,) * sides
        chances = Chances((1 / sides,) * sides, made, nils, nothing, nothing)
        return Option((move,), COST * loses, chances, (reason,))

    options = tuple(map(option, moves))
    return Analysis(options, options[0].reasons[0])
