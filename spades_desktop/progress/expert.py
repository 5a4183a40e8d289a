"""How ``expert`` does in the player's seat. ``python -m benchmarks.expert`` prints this."""

from spades_desktop.progress.statistics import Statistics
from spades_desktop.progress.tally import Tally

EXPERT = Statistics(
    games=15,
    contests=15,
    wins=13,
    streak=7,
    best_streak=7,
    tally=Tally(
        hands=125,
        contracts=125,
        contracts_made=119,
        contracts_within_one=76,
        nils=10,
        nils_made=8,
        bags=138,
        aces=135,
        spades=418,
        own_bids=115,
        tricks_bid=382,
        tricks_taken=435,
        rival_contracts=125,
        sets=23,
        partners_nils=14,
        nils_covered=12,
        rival_nils=33,
        nils_broken=10,
    ),
    hands_analysed=4,
    points_lost=5,
)
