from dataclasses import replace

import pytest

from spades_desktop.engine import (
    RULES_250,
    RULES_500,
    SUITS,
    Deck,
    Play,
    Rules,
    Seat,
    Suit,
    Trick,
    view,
    voids,
)
from spades_desktop.engine.events import NilBroken, Played, SpadesBroken, TrickWon
from spades_desktop.text.refusals import word_refusal
from tests.support.games import cards, dealt, played

BIDS = "E bid 3, S bid 3, W bid 3, N bid 3"
ALL_SPADES = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
NO_HEARTS = "AS 2S 2D 3D 4D 5D 6D 7D 2C 3C 4C 5C 6C"


def why_not(game, code):
    [card] = cards(code, game.record.rules.deck)
    refusal = view(game.state, game.state.turn).why_illegal(Play(card))
    return refusal and word_refusal(refusal)


def test_follow_suit():
    game = played(dealt(E="AH", S="2H AS"), f"{BIDS}, E play AH")
    assert why_not(game, "AS") == "South must follow hearts"
    assert why_not(game, "AH") == "South does not hold AH"
    assert why_not(game, "2H") is None


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        (RULES_500, "Spades cannot be led until they are broken"),
        (Rules(must_break_spades=False), None),
        (replace(RULES_250, must_break_spades=False), "No spade may be played on the first trick"),
    ],
)
def test_leading_a_spade(rules, reason):
    assert why_not(played(dealt(rules, E="AS 2H"), BIDS), "AS") == reason


def test_trumping_the_first_trick():
    def after_the_lead(rules):
        return played(dealt(rules, E="AH", S=NO_HEARTS), f"{BIDS}, E play AH")

    assert why_not(after_the_lead(RULES_500), "2S") is None
    game = after_the_lead(RULES_250)
    assert why_not(game, "2S") == "No spade may be played on the first trick"
    assert voids(played(game, "S play 2D").state)[Seat.S] == {Suit.HEARTS}


@pytest.mark.parametrize(("rules", "breaks"), [(RULES_250, False), (RULES_500, True)])
def test_a_first_trick_spade_from_a_hand_of_nothing_else(rules, breaks):
    game = played(dealt(rules, E="AH", S=ALL_SPADES), f"{BIDS}, E play AH, S play 2S")
    assert game.state.spades_broken == breaks
    assert voids(game.state)[Seat.S] == ({Suit.HEARTS} if breaks else set(SUITS[1:]))


def test_following_suit_overrides_the_first_trick_ban():
    rules = replace(RULES_250, deck=Deck.JOKERS)
    game = played(dealt(rules, E=ALL_SPADES, S="BJ 3H"), f"{BIDS}, E play 2S")
    assert view(game.state, Seat.S).legal[0] == Play(Deck.JOKERS.by_code["BJ"])
    assert why_not(game, "3H") == "South must follow spades"


@pytest.mark.parametrize(
    ("deck", "trick", "winner"),
    [
        (Deck.STANDARD, "5H AD KH 9H", Seat.S),
        (Deck.STANDARD, "AH 2S KH 3S", Seat.W),
        (Deck.JOKERS, "AS LJ 2S AD", Seat.E),
        (Deck.JOKERS, "LJ AS BJ KS", Seat.S),
        (Deck.JOKERS_DEUCES, "AS 2S 2D KS", Seat.S),
        (Deck.JOKERS_DEUCES, "AD 2D AS 3D", Seat.E),
        (Deck.JOKERS_DEUCES, "2D 2S AS LJ", Seat.W),
    ],
)
def test_who_wins(deck, trick, winner):
    assert Trick(Seat.N, tuple(deck.by_code[code] for code in trick.split())).winner is winner


def test_the_events_of_a_trick():
    game = dealt(E="AH", S="2H", W="3H", N=NO_HEARTS)
    game = played(game, "E bid 3, S bid 3, W bid 3, N bid nil, E play AH, S play 2H, W play 3H")
    _, events = game.apply(Seat.N, Play(*cards("2S")))
    assert [type(event) for event in events] == [Played, SpadesBroken, TrickWon, NilBroken]
    assert events[2].seat is events[3].seat is Seat.N
