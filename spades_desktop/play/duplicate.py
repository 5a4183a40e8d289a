"""Duplicate play: a character takes the player's cards in a daily deal, against the same table.

Its play of one hand is called a line.
"""

from collections.abc import Iterable

from spades_desktop.bots.characters import Character, decide_as
from spades_desktop.bots.levels import seed_for
from spades_desktop.engine import (
    SEATS,
    Game,
    HandResult,
    Record,
    clockwise,
    first_dealer,
    shuffled_deal,
    view,
)
from spades_desktop.formats.notation import parse_seated_move, seated_move
from spades_desktop.play.kinds.daily import DAILY_RULES, Daily
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.storage.daily_lines import StoredLine


def margin_of_hand(result: HandResult) -> int:
    return result.sheets[USUAL_SEAT.team].points - result.sheets[USUAL_SEAT.left.team].points


def play_line(daily: Daily, hand_index: int, character: Character) -> StoredLine:
    """One hand of the day, with the character in the player's seat. This runs in a worker."""
    seated = dict(zip(clockwise(USUAL_SEAT), (character, *daily.lineup.clockwise), strict=True))
    game = _dealt(daily, hand_index)
    while (seat := game.state.turn) is not None:
        seen = view(game.state, seat)
        game, _ = game.apply(seat, decide_as(seated[seat], seen, seed_for(seen)))
    moves = ", ".join(seated_move(*move) for move in game.record.hands[0].moves)
    return StoredLine(margin_of_hand(game.results[0]), moves)


def replay_line(daily: Daily, hand_index: int, moves: Iterable[str]) -> Game:
    """A line as a game of one hand. Raises one of ``BAD_RECORD``."""
    parsed = (parse_seated_move(move, DAILY_RULES.deck) for move in moves)
    return _dealt(daily, hand_index).with_moves(parsed)


def _dealt(daily: Daily, hand_index: int) -> Game:
    dealer = SEATS[(first_dealer(daily.number) + hand_index) % len(SEATS)]
    deal = shuffled_deal(DAILY_RULES.deck, daily.number, hand_index + 1)
    return Game(Record(DAILY_RULES)).deal(dealer, deal)[0]
