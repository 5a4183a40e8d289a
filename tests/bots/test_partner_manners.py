"""What players hate in a partner: no level above ``easy``, nor its characters, may do any of it.

North bids and leads first. Each position is the view of the seat on turn.
"""

import pytest

from spades_desktop.bots.characters import BY_LEVEL, decide_as
from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import RULES_250, Bid, Nil
from tests.support.games import totals
from tests.support.positions import position

# North is to play last, with the four of spades and three small diamonds. It and South have
# six tricks, and East-West three.
LATE_HAND = "4S 9D 8D 6D"
LATE_PLAY = (
    "4C QC KC 3C, 4D TD QD 3D, 5C TC JC 7C, AC 9C 8C 2C, 6C 2H 8H 3S, "
    "9S 5S KS 2S, 3H AH JH 6H, AD 7D 9H 5D, 2D TS TH JD, KH QH 4H"
)


LEVELS = [Level.MEDIUM, Level.HARD, Level.EXPERT]


@pytest.fixture(params=[*LEVELS, *(character for level in LEVELS for character in BY_LEVEL[level])])
def move(request):
    player = request.param
    choose = decide if isinstance(player, Level) else decide_as
    return lambda *spec, **options: choose(player, position(*spec, **options), seed=1)


def test_covers_partners_nil(move):
    chosen = move("AS 9S 4S JH 5H 2H KD 8D 3D AC 9C 6C 4C", "4 nil 4 3", "3H 9H 6H")
    assert str(chosen) == "play JH"


def test_trumps_to_cover_partners_nil(move):
    chosen = move("AS 9S 4S KD JD 8D 5D 3D AC TC 9C 6C 4C", "4 nil 4 4", "3H 9H 6H")
    assert chosen.card.code in ("4S", "9S")


def test_covers_before_partners_nil_has_played(move):
    chosen = move("AS 9S 4S KH 3H 2H KD 8D 3D AC 9C 6C 4C", "4 4 4 nil", "4H")
    assert str(chosen) == "play KH"


def test_does_not_lead_low_into_partners_nil(move):
    chosen = move("KS 9S 4S AH KH 2H KD QD 3D QC JC 4C 2C", "5 3 nil 3")
    assert chosen.card.rank >= 11


def test_makes_the_contract_rather_than_cover_a_broken_nil(move):
    # East's nil went on the first trick, and its king of hearts is now a trick for the contract.
    hand = "KS 9S 4S AH 5H 2H KD 8D 3D 9C 6C 4C"
    chosen = move(hand, "4 nil 4 4", "7C AC 5C 3C, KH 6H")
    assert chosen.card.code != "AH"


def test_does_not_trump_partners_winner(move):
    chosen = move("QS 9S 4S KD JD 8D 5D 3D QC TC 9C 6C 4C", "3 3 3 3", "3H AH 6H")
    assert chosen.card.suit != "S"


def test_does_not_trump_partners_ace_before_the_last_seat_has_played(move):
    chosen = move("AS QS 9S 4S KH JH 8H 5H QC TC 9C 6C 4C", "4 2 5 2", "AD 8D")
    assert chosen.card.suit != "S"


def test_does_not_overtake_partners_winner(move):
    chosen = move("QS 9S 4S AH 5H 2H KD 8D 3D QC 9C 6C 4C", "3 3 3 3", "3H KH 6H")
    assert chosen.card.code != "AH"


def test_wins_with_the_lowest_card_that_does_it(move):
    chosen = move("QS 9S 4S AH QH 2H KD 8D 3D QC 9C 6C 4C", "3 3 3 3", "3H 5H JH")
    assert str(chosen) == "play QH"


def test_trumps_with_a_low_spade(move):
    chosen = move("AS KS 4S KD JD 8D 5D 3D QC TC 9C 6C 4C", "3 2 3 4", "3H 5H AH")
    assert str(chosen) == "play 4S"


def test_does_not_rescue_an_opponents_nil(move):
    chosen = move("QS 9S 4S AH JH 2H KD 8D 3D AC 9C 6C 4C", "5 3 nil 3", "3H 5H 9H")
    assert str(chosen) == "play 2H"


def test_takes_the_setting_trick_though_it_is_a_bag(move):
    assert str(move(LATE_HAND, "2 6 3 1", LATE_PLAY)) == "play 4S"


def test_does_not_take_the_tenth_bag(move):
    chosen = move(LATE_HAND, "3 2 3 1", LATE_PLAY, start=totals(209, 200, ns_bags=9))
    assert chosen.card.code != "4S"


def test_sheds_its_high_card_when_only_bags_are_left(move):
    # North-South cannot reach ten tricks, and East-West have their three.
    tricks = LATE_PLAY.replace("KH QH 4H", "7S 8S AS")
    assert str(move("QS 4S 8D 6D", "4 2 6 1", tricks)) == "play QS"


def test_keeps_its_own_nil(move):
    chosen = move("5S 3S QH 8H 4H 9D 6D 3D 2D TC 7C 4C 2C", "4 4 4 nil", "3H 5H TH")
    assert str(chosen) == "play 8H"


@pytest.mark.parametrize("bids", ["", "3 5 3"])
@pytest.mark.parametrize("start", [totals(), totals(ns=470, ew=300), totals(ns=300, ew=470)])
def test_never_bids_nil_with_the_ace_of_spades(move, bids, start):
    assert move("AS 2S 5H 4H 3H 2H 5D 4D 3D 2D 4C 3C 2C", bids, start=start) != Nil()


def test_does_not_bid_nil_on_top_of_partners_without_need(move):
    assert move("9S 5S 3S QH 8H 4H JD 6D 3D KC 7C 4C 2C", "nil 5") != Nil()


def test_passes_its_top_spades_from_a_blind_nil(move):
    hand = "AS KS 3S QH 8H 4H 9D 6D 3D TC 7C 4C 2C"
    chosen = move(hand, "blind 4 4 8", rules=RULES_250, start=totals(ew=120))
    assert str(chosen) == "pass AS KS"


def test_passes_small_cards_to_a_blind_nil(move):
    hand = "AS KS 9S AH 8H 2H KD 6D 3D QC 7C 4C 2C"
    chosen = move(hand, "blind 3 5 6", passes=["N pass"], rules=RULES_250, start=totals(ew=120))
    assert all(card.rank <= 8 and card.suit != "S" for card in chosen.cards)


def test_names_the_whole_team_total(move):
    chosen = move("AS 9S 4S AH 5H 2H KD 8D 3D QC 9C 6C 4C", "4 3", rules=RULES_250)
    assert chosen in (Bid(6), Bid(7), Bid(8))


def test_bids_enough_to_win_on_the_last_hand(move):
    # East-West, the dealer's side, have 440 against 455, and six would leave them five short.
    hand = "AS 9S 4S AH 5H 2H KD 8D 3D JC 9C 6C 4C"
    assert move(hand, "3 3 2", start=totals(ns=455, ew=440)) == Bid(4)
