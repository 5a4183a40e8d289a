"""The duty to win the trick, the opening with all the lowest clubs, and what each reveals."""

import pytest

from spades_desktop.engine import CALL_BREAK, KOZ_MACA, Rules, Seat, Suit, ruled_out, voids
from tests.support.games import cards, dealt, legal, played, refused

BIDS = "E bid 3, S bid 3, W bid 3, N bid 3"
NO_HEARTS = "AD KD QD JD TD 9D 8D 7D 6D 5D"
ALL_LOW_CLUBS = Rules(first_lead="all-low-clubs", first_trick_spades=False)


def king_led(rules, south, west="4H"):
    return played(dealt(rules, E="KH", S=south, W=west), f"{BIDS}, E play KH")


def trumped_with_the_nine(rules, west):
    return played(king_led(rules, "9S AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C", west), "S play 9S")


def plays(game):
    return " ".join(move.removeprefix("play ") for move in legal(game))


@pytest.mark.parametrize("rules", [KOZ_MACA, CALL_BREAK, Rules(must_beat="trump-to-win")])
def test_a_card_that_can_be_beaten_must_be(rules):
    game = king_led(rules, "AH 2H")
    assert plays(game) == "AH"
    with refused("South can beat the king of hearts, and so must"):
        played(game, "S play 2H")


@pytest.mark.parametrize("rules", [KOZ_MACA, CALL_BREAK])
def test_a_void_must_trump_and_overtrump(rules):
    game = king_led(rules, f"QS 8S 2S {NO_HEARTS}")
    assert plays(game) == "QS 8S 2S"
    with refused("South has no hearts, and so must play a spade"):
        played(game, "S play 5D")
    game = trumped_with_the_nine(rules, f"QS 8S 2S {NO_HEARTS}")
    assert plays(game) == "QS"
    with refused("West can overtrump the nine of spades"):
        played(game, "W play 2S")


def test_once_the_trick_is_trumped_any_card_of_the_suit_will_do():
    game = trumped_with_the_nine(KOZ_MACA, f"AH 2H QS {NO_HEARTS}")
    assert plays(game) == "AH 2H"
    assert not ruled_out(played(game, "W play 2H").state)[Seat.W]


def test_the_two_duties_differ_where_no_trump_wins():
    west = f"8S 3S 2S {NO_HEARTS}"
    assert plays(trumped_with_the_nine(KOZ_MACA, west)) == "8S 3S 2S"
    assert plays(trumped_with_the_nine(CALL_BREAK, west)) == west


def test_a_seat_that_did_not_beat_the_king_does_not_hold_the_ace():
    for rules, denied in ((KOZ_MACA, "AH"), (Rules(), "")):
        game = played(king_led(rules, "2H", west="AH"), "S play 2H")
        assert ruled_out(game.state)[Seat.S] == set(cards(denied))


def test_a_discard_denies_the_trumps_that_were_due():
    no_spades = f"4D 3D 2D {NO_HEARTS}"
    assert Suit.SPADES in voids(played(king_led(CALL_BREAK, no_spades), "S play 2D").state)[Seat.S]
    koz_maca, call_break = (
        played(trumped_with_the_nine(rules, no_spades), "W play 2D").state
        for rules in (KOZ_MACA, CALL_BREAK)
    )
    assert voids(koz_maca)[Seat.W] == {Suit.HEARTS, Suit.SPADES}
    assert voids(call_break)[Seat.W] == {Suit.HEARTS}
    spades = {card for card in ruled_out(call_break)[Seat.W] if card.suit is Suit.SPADES}
    assert spades == set(cards("AS KS QS JS TS"))


def test_everyone_opens_with_the_lowest_club():
    game = played(dealt(ALL_LOW_CLUBS, S="2C 3C 4C", W="5C AC"), f"{BIDS}, S play 2C")
    assert plays(game) == "5C"
    with refused("West must play the lowest club"):
        played(game, "W play AC")
    assert ruled_out(played(game, "W play 5C").state)[Seat.W] == set(cards("2C 3C 4C"))
