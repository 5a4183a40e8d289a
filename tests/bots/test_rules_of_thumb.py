import pytest

from spades_desktop.bots.levels import Level, decide
from spades_desktop.bots.rules_of_thumb import foolish_moves
from spades_desktop.engine import SOLO, Bid, Nil, Play
from tests.support.games import cards, totals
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


def test_a_nil_follows_with_the_highest_card_that_loses():
    seen = position(HAND.replace("AH JH", "KH JH"), "3 nil 3 3", "AH")
    hearts = [*map(Play, cards("KH JH 2H"))]
    assert set(foolish_moves(seen, hearts)) == set(hearts[1:])


def test_without_partners_the_seat_opposite_is_a_rival():
    seen = position(HAND.replace("QC", "AC"), "3 3 3 3", "3H 9H 5H", rules=SOLO)
    assert foolish_hearts(seen) == cards("AH 2H")


# Each rule earns its place: without it, ``hard`` makes the move given.
CARDS_RULED_OUT = {
    "cover a nil that has yet to play": (
        "KS JS 7S 2S AH 4H 3H AC QC JC TC 6C 3C",
        "3 5 3 nil",
        "7D",
        "3H",
    ),
    "leave partner's winner alone": (
        "QS JS TS 5S 2S 6H 4H 2H 7C 3C",
        "8 nil 1 3",
        "9C 8C TC JC, TH 2C 7H JH, 2D KD AD 9D, QD 7D",
        "TS",
    ),
    "duck a trick that is of no use": (
        "QS 2S AC JC 3C",
        "4 nil 3 4",
        "6C 5C KC 2C, 2H QH 5H 3H, AH 6H QC 6S, 8D AD 6D QD, KH 7H 8C 4S, 9C 4C TC 7C, "
        "3D 2D JD 4H, 4D 7S KD TD, TH JH 9D",
        "QS",
    ),
    "take a trick that counts": (
        "KS 9S 7S 5S TH 7H 4H 3H QD JC 5C",
        "3 2 1 4",
        "7C QC TC 6C, 9H 6H AH JH, 2C 3C 8C",
        "5C",
    ),
    "win as cheaply as possible": (
        "KS TS 8S 7S 6S 4S KD 8D AC 9C 2C",
        "6 2 1 2",
        "AH 6H 8H 5H, 4H KH 2H 3H, TH 9H QH",
        "6S",
    ),
    "no rule holds where a club player would break it": (
        "8S 7S 5S 9H 4H KD 6D 5D 3D 2D AC 3C",
        "nil 4 3 5",
        "6H 8H 3H QH, 5C 8C JC",
        "AC",
    ),
}
BIDS_RULED_OUT = {
    "no hopeless nil": ("TS 4S QH JH 8H 7H 2H JD 6D 4D AC KC JC", "2 3 4", (450, 390), Nil()),
    "no nil with a sure trick": (
        "KS QS 6S 4S TH 6H 5H 2H 8D 3D JC 3C 2C",
        "1 5 2",
        (480, 390),
        Nil(),
    ),
    "bid enough to win": ("AS KS 6S AH KH 5H 4H AD KD 4D QC TC 3C", "2 nil", (470, 330), Bid(4)),
}


@pytest.mark.parametrize("rule", CARDS_RULED_OUT)
def test_hard_keeps_a_rule_of_thumb_for_cards_that_the_network_would_break(rule):
    *spec, card = CARDS_RULED_OUT[rule]
    assert decide(Level.HARD, position(*spec), 0).card.code != card


@pytest.mark.parametrize("rule", BIDS_RULED_OUT)
def test_hard_keeps_a_rule_of_thumb_for_bids_that_the_network_would_break(rule):
    hand, bids, scores, call = BIDS_RULED_OUT[rule]
    assert decide(Level.HARD, position(hand, bids, start=totals(*scores)), 0) != call
