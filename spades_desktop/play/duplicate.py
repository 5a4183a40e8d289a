"""Duplicate play: the characters take the player's cards, against the same table."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from spades_desktop.bots.characters import Character, decide_as
from spades_desktop.bots.levels import seed_for
from spades_desktop.engine import SEATS, Game, HandResult, Record, View, clockwise, view
from spades_desktop.engine.dealing import first_dealer, shuffled_deal
from spades_desktop.engine.scoring import no_score
from spades_desktop.formats.notation import parse_seated_move, seated_move
from spades_desktop.play.daily import daily_lineup
from spades_desktop.storage import PERSON_SEAT
from spades_desktop.storage.daily_lines import StoredLine
from spades_desktop.storage.occasions import DAILY_RULES, daily_number


def without_the_score(seen: View) -> View:
    """As a first hand. So a bot answers the same moves alike, however the earlier hands went."""
    return replace(seen, totals=no_score(seen.rules), hand_number=1)


def margin_of_hand(result: HandResult) -> int:
    return result.sheets[PERSON_SEAT.team].points - result.sheets[PERSON_SEAT.left.team].points


def play_line(day: date, hand_index: int, character: Character) -> StoredLine:
    """One hand of the day, with the character in the player's seat. This runs in a worker."""
    players = (character, *daily_lineup(day).clockwise)
    seated = dict(zip(clockwise(PERSON_SEAT), players, strict=True))
    game = _dealt(day, hand_index)
    while (seat := game.state.turn) is not None:
        seen = view(game.state, seat)
        game, _ = game.apply(seat, decide_as(seated[seat], seen, seed_for(seen)))
    moves = ", ".join(seated_move(*move) for move in game.record.hands[0].moves)
    return StoredLine(margin_of_hand(game.results[0]), moves)


def replay_line(day: date, hand_index: int, moves: Iterable[str]) -> Game:
    """As a game of one hand. Raises one of ``BAD_RECORD``."""
    parsed = (parse_seated_move(move, DAILY_RULES.deck) for move in moves)
    return _dealt(day, hand_index).with_moves(parsed)


def _dealt(day: date, hand_index: int) -> Game:
    number = daily_number(day)
    dealer = SEATS[(first_dealer(number) + hand_index) % len(SEATS)]
    deal = shuffled_deal(DAILY_RULES.deck, number, hand_index + 1)
    return Game(Record(DAILY_RULES)).deal(dealer, deal)[0]
