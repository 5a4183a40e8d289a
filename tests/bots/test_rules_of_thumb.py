import pytest

from spades_desktop.bots.rules_of_thumb import foolish_moves
from spades_desktop.engine import SOLO, Play
from tests.support.games import cards
from tests.support.positions import position

HAND = "QS 9S 4S AH JH 2H KD 8D 3D QC 9C 6C 4C"


def foolish_hearts(seen):
    return tuple(move.card for move in foolish_moves(seen, [*map(Play, cards("AH JH 2H"))]))


@pytest.mark.parametrize(
    ("bids", "trick", "foolish"),
    [
        ("3 3 3 3", "3H 5H 9H", "AH 2H"),  # too high a card, and a trick thrown away
        ("3 3 3 3", "3H 9H 5H", "AH JH"),  # partner's trick
        ("5 3 nil 3", "3H 5H 9H", "AH JH"),  # an opponent's nil
        ("4 nil 4 3", "3H 9H 5H", "2H"),  # partner's nil
        ("3 3 3 3", "KH 3H", "AH"),  # partner's lead cannot be beaten
        ("3 3 3 3", "3H 9H", ""),  # before the last seat, it is a matter of judgement
    ],
)
def test_rules_of_thumb(bids, trick, foolish):
    hand = HAND if bids.count("nil") else HAND.replace("QC", "AC")
    seen = position(hand, bids, trick)
    assert foolish_hearts(seen) == cards(foolish)


def test_without_partners_the_seat_opposite_is_a_rival():
    seen = position(HAND.replace("QC", "AC"), "3 3 3 3", "3H 9H 5H", rules=SOLO)
    assert foolish_hearts(seen) == cards("AH 2H")
