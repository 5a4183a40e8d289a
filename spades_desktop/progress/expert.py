"""How ``expert`` does in the player's seat. ``python -m benchmarks.expert`` prints this."""

from spades_desktop.progress.statistics import Statistics
from spades_desktop.progress.tally import Tally

EXPERT = Statistics(
    games=1,
    contests=1,
    wins=1,
    streak=1,
    best_streak=1,
    tally=Tally(
        hands=7,
        contracts=7,
        contracts_made=5,
        contracts_within_one=5,
        nils=1,
        nils_made=1,
        bags=3,
        aces=7,
        spades=25,
        own_bids=6,
        tricks_bid=26,
        tricks_taken=24,
        rival_contracts=7,
        sets=0,
        partners_nils=2,
        nils_covered=2,
        rival_nils=3,
        nils_broken=1,
    ),
    hands_analysed=4,
    points_lost=5,
)
