"""How ``expert`` does in the player's seat. ``python -m benchmarks.expert`` prints this."""

from spades_desktop.progress.statistics import Statistics
from spades_desktop.progress.tally import Tally

EXPERT = Statistics(
    games=16,
    contests=16,
    wins=14,
    streak=7,
    best_streak=7,
    tally=Tally(
        hands=134,
        contracts=134,
        contracts_made=126,
        contracts_within_one=86,
        nils=14,
        nils_made=11,
        bags=152,
        aces=145,
        spades=448,
        own_bids=120,
        tricks_bid=392,
        tricks_taken=436,
        rival_contracts=134,
        sets=28,
        partners_nils=15,
        nils_covered=14,
        rival_nils=36,
        nils_broken=14,
    ),
    hands_analysed=16,
    points_lost=29,
)
