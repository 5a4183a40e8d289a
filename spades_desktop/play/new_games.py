"""The games that a match can start from."""

from dataclasses import replace

from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Move, Record, Rules, Seat
from spades_desktop.play.assistance import with_deals_known
from spades_desktop.storage import SavedGame, Settings, new_game_number


def fresh_game(rules: Rules, settings: Settings, number: int | None = None) -> SavedGame:
    """Whoever chooses ``number`` can know the deals. Without one, a number is drawn."""
    if number is None:
        return game_from(Record(rules), settings, new_game_number())
    return with_deals_known(game_from(Record(rules), settings, number))


def game_from(record: Record, settings: Settings, number: int) -> SavedGame:
    """With the characters in the settings."""
    return _at_the_table(settings.lineup, record, number)


def practice_game(
    saved: SavedGame, hand_index: int, moves: tuple[tuple[Seat, Move], ...] = ()
) -> SavedGame:
    """One deal of a game, after ``moves``, at the score that it had, under an id of its own."""
    *earlier, hand = saved.record.hands[: hand_index + 1]
    record = replace(saved.record, hands=(*earlier, replace(hand, moves=moves)))
    return _at_the_table(saved.lineup, record, saved.seed)


def _at_the_table(lineup: Lineup, record: Record, number: int) -> SavedGame:
    partner, opponents = lineup.levels(partners=record.rules.partners)
    saved = SavedGame.new(record, seed=number, partner=partner, opponents=opponents)
    return replace(saved, characters=lineup)
