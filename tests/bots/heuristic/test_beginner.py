from spades_desktop.bots.heuristic import easy_move
from spades_desktop.engine import RULES_250
from tests.support.positions import position

HAND = "QS 9S 4S AH QH 2H KD 8D 3D QC 9C 6C 4C"


def moves(*spec, **options):
    seen = position(*spec, **options)
    return [str(easy_move(seen, seed)) for seed in range(60)]


def test_counts_its_high_cards_and_is_sometimes_hopeful():
    assert set(moves(HAND, "")) == {"bid 3", "bid 4"}


def test_adds_partners_number_to_a_team_total():
    assert set(moves(HAND, "4 3", rules=RULES_250)) == {"bid 7", "bid 8"}


def test_usually_wins_cheaply_but_sometimes_too_high():
    chosen = moves(HAND, "3 3 3 3", "3H 5H JH")
    assert set(chosen) == {"play QH", "play AH"}
    assert chosen.count("play QH") > 40


def test_leaves_partners_winner_alone():
    assert set(moves(HAND, "3 3 3 3", "3H KH 6H")) == {"play 2H"}


def test_covers_partners_nil_but_overlooks_an_opponents():
    assert "play 2H" not in moves(HAND, "4 nil 4 3", "3H 9H 6H")
    assert "play 2H" not in moves(HAND, "5 3 nil 3", "3H 5H 9H")
