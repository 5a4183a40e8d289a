"""Games of any length that differ in nothing else."""

from dataclasses import replace

from spades_desktop.engine import Rules, replay
from tests.support.commands import saved
from tests.support.saved_games import bots_record


def long_game(hands):
    """The same four hands over and over, which keeps the dealers in order."""
    record = bots_record(Rules(win_at=100_000, hand_limit=4))
    repeated = record.hands[:4] * (hands // 4)
    return replay(replace(record, rules=Rules(win_at=100_000), hands=repeated))


def long_game_file(folder, hands):
    return saved(folder / f"{hands}.json", long_game(hands))
