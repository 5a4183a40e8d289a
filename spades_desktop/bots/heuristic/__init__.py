"""The rule-based players: ``easy``, a beginner, and ``medium``, a club player.

Floats are added with ``math.fsum``. The built-in ``sum`` rounds differently from Python 3.12 on,
and a daily deal must be played alike on every computer.
"""

from spades_desktop.bots.heuristic.beginner import easy_move
from spades_desktop.bots.heuristic.bidding import call_prices
from spades_desktop.bots.heuristic.chances import estimate
from spades_desktop.bots.heuristic.club_player import medium_move
from spades_desktop.bots.heuristic.play import card_prices

__all__ = ["call_prices", "card_prices", "easy_move", "estimate", "medium_move"]
