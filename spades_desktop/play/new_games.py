"""The games that a match can start from."""

from dataclasses import replace
from datetime import date

from spades_desktop.bots.characters import Character
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Game, Move, Record, Rules, Seat
from spades_desktop.play.assistance import with_deals_known
from spades_desktop.play.challenges import Invitation
from spades_desktop.play.daily import daily_lineup
from spades_desktop.play.ladder import RUNG_RULES, rung_lineup, shortened_rules
from spades_desktop.storage import SavedGame, Settings, new_game_number
from spades_desktop.storage.occasions import DAILY_RULES, Challenge, Daily, Rung, daily_number


def fresh_game(rules: Rules, settings: Settings, number: int | None = None) -> SavedGame:
    """Whoever chooses ``number`` can know the deals. Without one, a number is drawn."""
    if number is None:
        return game_from(Record(rules), settings, new_game_number())
    return with_deals_known(game_from(Record(rules), settings, number))


def game_from(record: Record, settings: Settings, number: int) -> SavedGame:
    """With the characters in the settings."""
    return _at_the_table(settings.lineup, record, number)


def daily_game(day: date) -> SavedGame:
    saved = _at_the_table(daily_lineup(day), Record(DAILY_RULES), daily_number(day))
    return replace(saved, occasion=Daily(day))


def ladder_game(rival: Character) -> SavedGame:
    """Each try has new deals."""
    record = Record(shortened_rules(RUNG_RULES[rival]))
    return replace(
        _at_the_table(rung_lineup(rival), record, new_game_number()), occasion=Rung(rival)
    )


def challenge_game(invitation: Invitation) -> SavedGame:
    """Whoever sent it has seen the deals, and may have told."""
    saved = _at_the_table(invitation.lineup, Record(invitation.rules), invitation.number)
    return with_deals_known(replace(saved, occasion=Challenge(invitation.score)))


def line_game(day: date, line: Game) -> SavedGame:
    """A character's play of one hand of a daily deal, to be looked at and never kept."""
    return _at_the_table(daily_lineup(day), line.record, daily_number(day))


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
