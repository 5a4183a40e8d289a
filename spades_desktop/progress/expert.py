"""How ``expert`` does in the player's seat. ``python -m benchmarks.expert`` prints this."""

from spades_desktop.progress.statistics import Statistics
from spades_desktop.progress.tally import Tally

EXPERT = Statistics(
    games=16,
    contests=16,
    wins=13,
    streak=7,
    best_streak=7,
    tally=Tally(
        hands=135,
        contracts=135,
        contracts_made=128,
        contracts_within_one=82,
        nils=10,
        nils_made=8,
        bags=150,
        aces=147,
        spades=458,
        own_bids=125,
        tricks_bid=424,
        tricks_taken=482,
        rival_contracts=135,
        sets=25,
        partners_nils=14,
        nils_covered=12,
        rival_nils=39,
        nils_broken=12,
    ),
    hands_analysed=16,
    points_lost=24,
)
