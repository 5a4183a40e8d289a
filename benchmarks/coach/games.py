"""Games between four ``hard`` bots, whose hands are played again with others in their seats."""

from functools import lru_cache

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.engine import SEATS, SHIPPED_RULES, Game, Record, view

RULE_SETS = list(SHIPPED_RULES)  # in turn, game by game
MOST_HANDS = 12  # of a game, so that the long games of Solo do not crowd out the rest


def rule_set_of(number):
    return RULE_SETS[number % len(RULE_SETS)]


@lru_cache(maxsize=500)
def hard(seen):
    return decide(Level.HARD, seen, 0)


def bot(level):
    """A level's player. Its seed is not the coach's, or ``expert`` would be sure to agree."""
    return hard if level is Level.HARD else lambda seen: decide(level, seen, seed_for(seen) + 1)


def played(dealt, players):
    """The hand played out by ``players``, which are by seat. ``hard`` has the other seats."""
    game = dealt
    while (seat := game.state.turn) is not None:
        game, _ = game.apply(seat, players.get(seat, hard)(view(game.state, seat)))
    return game


def played_by_medium(dealt):
    return played(dealt, dict.fromkeys(SEATS, bot(Level.MEDIUM)))


def hands_of(number):
    """The game at each deal, and again when ``hard`` has played that hand."""
    game = Game(Record(SHIPPED_RULES[rule_set_of(number)]))
    while game.winner is None and len(game.states) < MOST_HANDS:
        dealt, _ = game.deal_next(number)
        game = played(dealt, {})
        yield dealt, game
