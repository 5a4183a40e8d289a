"""``medium``: counts cards and tricks, and weighs each move in points."""

from spades_desktop.bots.heuristic.bidding import best_call
from spades_desktop.bots.heuristic.blind_six import calls_blind_six
from spades_desktop.bots.heuristic.passing import best_pass
from spades_desktop.bots.heuristic.play import best_card
from spades_desktop.engine import BlindSix, Move, Phase, Play, View


def medium_move(view: View) -> Move:
    if view.phase is Phase.BIDDING:
        return BlindSix() if calls_blind_six(view) else best_call(view)
    if view.phase is Phase.EXCHANGE:
        return best_pass(view)
    cards = view.playable
    return Play(cards[0] if len(cards) == 1 else best_card(view, cards))
