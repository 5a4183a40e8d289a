"""The chances of winning and of losing the game in this very hand, against play.

Whole games have few hands that can end them, so the score before a last hand is dealt to again.
"""

import random
from collections import defaultdict

from benchmarks.coach.duplicate import note_endings, stated_outcomes
from benchmarks.coach.games import played, played_by_medium, rule_set_of
from spades_desktop.coach.review import turns
from spades_desktop.engine import SHIPPED_RULES, Game, Record

DEALS_A_SCORE = 4
POSITIONS_A_HAND = 6


def one_game(number):
    found, rng = defaultdict(list), random.Random(number)
    before = before_the_last_hand(number)
    for index in range(DEALS_A_SCORE):
        game = played(before.deal_next(rng.getrandbits(48))[0], {})
        with_a_choice = [turn for turn in turns(game, -1) if turn.is_a_choice]
        for turn in rng.sample(with_a_choice, POSITIONS_A_HAND):
            outcomes = stated_outcomes(turn.seen, turn.move)
            note_endings(found, turn.seen, outcomes, game.state, f"ending {number}/{index}")
    return found


def before_the_last_hand(number):
    """A game between ``medium`` bots, as it stood before the hand that ended it."""
    game = before = Game(Record(SHIPPED_RULES[rule_set_of(number)]))
    while game.winner is None:
        before = game
        game = played_by_medium(game.deal_next(number)[0])
    return before
