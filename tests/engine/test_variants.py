"""Solo, Suicide, Whiz, Mirror, and the house rules that came with them."""

from dataclasses import replace

import pytest

from spades_desktop.engine import (
    MIRROR,
    RULES_250,
    SOLO,
    SUICIDE,
    WHIZ,
    BadRules,
    Deck,
    Phase,
    Rules,
    Seat,
    Suit,
    Team,
    Total,
    trumps_dealt,
    trumps_held,
    view,
    voids,
)
from spades_desktop.engine.scoring import game_winner
from tests.support.games import dealt, legal, played, random_games, refused, solo_totals, totals

# North has no spade, East two, South ten and West one.
TRUMPS = {
    "N": "AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AD",
    "E": "AS KS AC",
    "S": "QS JS TS 9S 8S 7S 6S 5S 4S 3S",
    "W": "2S",
}


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"partners": False, "exchange": 1}, "exchange"),
        ({"partners": False, "nil_exchange": 1}, "nil_exchange"),
        ({"partners": False, "contract": "total"}, "contract"),
        ({"partners": False, "bidding": "suicide", "blind_nil": None}, "bidding"),
        *(
            ({"bidding": bidding, "blind_nil": None} | clash, *clash)
            for bidding in ("suicide", "whiz", "mirror")
            for clash in ({"nil": None}, {"blind_nil": 0}, {"contract": "total"})
        ),
        ({"nil_exchange": 5}, "nil_exchange"),
        ({"bag_points": 2}, "bag_points"),
        ({"bag_points": -11}, "bag_points"),
    ],
)
def test_rules_that_make_no_game_are_refused_by_name(fields, named):
    with pytest.raises(BadRules, match=rf"\b{named} must be"):
        Rules(**fields)


def test_in_solo_a_bid_owes_nothing_to_the_seat_opposite():
    game = played(dealt(replace(SOLO, min_contract=4)), "E bid 13, S bid 1, W bid 13, N bid nil")
    assert [game.state.contract(seat) for seat in Seat] == [None, 13, 4, 13]


def test_in_solo_blind_nil_is_measured_from_the_leader():
    rules = replace(SOLO, blind_nil=100, blind_nil_behind=100, blind_nils_per_team=1)
    game = dealt(rules, start=solo_totals(n=150, e=50, s=51, w=0))
    assert game.state.face_down == {Seat.E, Seat.W}
    assert legal(played(game, "E bid blind, S bid 3")) == ["look", "bid blind"]
    with refused("100 or more behind the leader"):
        played(game, "E bid 3, S bid blind")


@pytest.mark.parametrize(
    ("scores", "winner"),
    [
        ((250, 0, 249, 0), Seat.N),
        ((250, 0, 0, 260), Seat.W),
        ((249, 249, 0, 0), None),
        ((260, 250, 260, 0), None),
        ((10, 10, 20, -100), Seat.S),
        ((20, 10, 20, -100), None),
    ],
)
def test_the_end_of_solo(scores, winner):
    assert game_winner(replace(SOLO, lose_at=-100), solo_totals(*scores), 5) is winner


def test_in_suicide_the_partner_bids_the_other_kind():
    game = dealt(SUICIDE)
    numbers = [f"bid {number}" for number in range(4, 14)]
    assert legal(game) == ["bid nil", *numbers]
    game = played(game, "E bid nil, S bid 4")
    assert legal(game) == numbers
    with refused("West must bid a number"):
        played(game, "W bid nil")
    game = played(game, "W bid 13")
    assert legal(game) == ["bid nil"]
    with refused("North must bid Nil"):
        played(game, "N bid 4")


@pytest.mark.parametrize(("rules", "also"), [(MIRROR, []), (WHIZ, ["bid nil"])])
def test_a_number_is_the_trumps_held_whatever_the_lowest_bid(rules, also):
    game = dealt(replace(rules, min_bid=4), **TRUMPS)
    assert legal(game) == [*also, "bid 2"]
    with refused("East must bid 2, the number of spades held"):
        played(game, "E bid 4")
    game = played(game, "E bid 2, S bid 10, W bid 1")
    assert legal(game) == ["bid nil"]
    with refused("North must bid Nil, having no spades"):
        played(game, "N bid 0")


def test_jokers_and_deuces_are_trumps_and_may_take_a_team_past_thirteen():
    rules = replace(MIRROR, deck=Deck.JOKERS_DEUCES)
    game = dealt(rules, E="BJ LJ 2D 2S", W="AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S")
    game = played(game, "E bid 4, S bid nil, W bid 12")
    assert game.state.contract(Team.EW) == 16


def test_what_the_bids_tell_of_the_trumps():
    moves = "E bid 2, S bid 10, W bid 1, N bid nil"
    mirror, whiz = (played(dealt(rules, **TRUMPS), moves).state for rules in (MIRROR, WHIZ))
    assert [trumps_dealt(mirror, seat) for seat in Seat] == [0, 2, 10, 1]
    assert [trumps_dealt(whiz, seat) for seat in Seat] == [None, 2, 10, 1]
    assert (voids(mirror)[Seat.N], voids(whiz)[Seat.N]) == ({Suit.SPADES}, set())
    swapping = played(dealt(replace(MIRROR, nil_exchange=1), **TRUMPS), moves).state
    assert [trumps_held(swapping, seat) for seat in Seat] == [None, 2, None, 1]


@pytest.mark.parametrize(
    ("bids", "passers"),
    [
        ("3 nil 3 3", "SN"),
        ("3 3 3 nil", "NS"),
        ("nil 3 nil 3", ""),
        ("3 nil blind 3", "SNWE"),
        ("blind nil 3 3", "EWSN"),
        ("nil 3 blind 3", "WE"),
    ],
)
def test_exchanges_go_in_the_order_of_the_nils(bids, passers):
    moves = ", ".join(f"{seat} bid {bid}" for seat, bid in zip("ESWN", bids.split(), strict=True))
    state = played(dealt(Rules(exchange=1, nil_exchange=2)), moves).state
    assert "".join(seat.name for seat in state.to_pass) == passers


def test_each_exchange_has_its_own_size():
    game = dealt(Rules(exchange=1, nil_exchange=2), S="AS")
    game = played(game, "E bid 3, S bid nil, W bid blind, N bid 3")
    assert [game.state.cards_to_pass(seat) for seat in Seat] == [2, 1, 2, 1]
    with refused("South must pass 2 different cards"):
        played(game, "S pass AS")


def test_the_jokers_and_one_deuce():
    deck = Deck.JOKERS_DEUCE
    assert [card.code for card in deck.cards[:4]] == ["BJ", "LJ", "2S", "AS"]
    assert deck.by_code["2D"].suit is Suit.DIAMONDS
    assert (len(set(deck.by_code)), deck.lowest_club.code) == (52, "3C")


def test_the_lowest_club_leads_from_where_the_exchange_left_it():
    game = dealt(Rules(first_lead="low-club", nil_exchange=1), S="2C", N="AH AC")
    game = played(game, "E bid 3, S bid nil, W bid 3, N bid 3, S pass 2C")
    assert view(game.state, Seat.W).trick.leader is Seat.E  # the holder is still a secret
    game = played(game, "N pass AH")
    assert (game.state.turn, legal(game)) == (Seat.N, ["play 2C"])
    with refused("North must lead the lowest club"):
        played(game, "N play AC")


@pytest.mark.parametrize("rules", [RULES_250, SOLO])
def test_a_first_hand_that_bids_itself(rules):
    rules = replace(rules, first_hand_bids_itself=True, min_contract=13, win_at=1000)
    first, *_, game = random_games(rules, seed=3, start=totals(0, 100, 4, 4))
    assert (first.state.phase, first.state.face_down) == (Phase.PLAY, set())
    with refused("The first hand has no bids"):
        played(first, f"{first.state.turn.name} bid 3")
    result = game.results[0]
    for side, before in zip(rules.sides, game.record.start, strict=True):
        tricks = sum(result.tricks[seat] for seat in side.seats)
        assert result.totals[side] == Total(before.score + 10 * tricks, 4)
    assert game.opening(1).phase is Phase.BIDDING
