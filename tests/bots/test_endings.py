"""The last two tricks, checked against every layout of the hidden cards that the engine allows."""

from dataclasses import replace
from functools import cache
from itertools import combinations, islice, permutations, product

import pytest

from spades_desktop.bots.characters import Character, decide_as
from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import (
    RULES_500,
    SEATS,
    Suit,
    Team,
    apply,
    beats,
    in_order,
    unseen_cards,
    view,
    voids,
)
from tests.support.games import totals
from tests.support.positions import bot_turns, position

HANDS = 70
POSITIONS = 12  # of each kind
PLAYERS = [Level.MEDIUM, Level.HARD, Level.EXPERT, Character.BADGER]


def move_of(player, state):
    choose = decide if isinstance(player, Level) else decide_as
    return choose(player, view(state, state.turn), 0)


def endings():
    """Third or last to the twelfth trick, with a choice, after sound play and after wild play."""
    for seed, slips in product(range(HANDS), (0, 1)):
        for state, _ in bot_turns(RULES_500, seed, slips=slips)[-6:-4]:
            if len(view(state, state.turn).legal) == 2:
                yield state


def layouts(state):
    seen, lacking = view(state, state.turn), voids(state)
    holders = [seat for seat in SEATS if seat is not seen.seat for _ in state.hands[seat]]
    for cards in permutations(unseen_cards(seen)):
        dealt = list(zip(holders, cards, strict=True))
        if not any(card.suit in lacking[seat] for seat, card in dealt):
            hands = [in_order(card for holder, card in dealt if holder is seat) for seat in SEATS]
            hands[seen.seat] = seen.hand
            yield replace(state, hands=tuple(hands))


def results(state, move):
    """Every way in which the hand can end after the move."""
    state, _ = apply(state, state.turn, move)
    if state.turn is None:
        return [state.result]
    return [end for reply in view(state, state.turn).legal for end in results(state, reply)]


def sometimes_wins_at_no_cost(state, move, other):
    """In each layout the move wins the game for certain, or scores just as the other does."""
    side, gains = state.turn.team, False
    for layout in layouts(state):
        ends, other_ends = results(layout, move), results(layout, other)
        if all(end.winner is side for end in ends):
            gains |= all(end.winner is not side for end in other_ends)
        elif len({end.totals for end in ends + other_ends}) > 1:
            return False
    return gains


@cache
def endings_on_the_brink():
    """With the right move. The side is nearly out, far ahead, and a few bags from the penalty."""
    found = []
    for state, bags in product(endings(), (7, 8, 9)):
        ours = (490 + bags, bags)
        (ns, ns_bags), (ew, ew_bags) = (ours, (90, 0))[:: 1 if state.turn.team is Team.NS else -1]
        brink = replace(state, totals=totals(ns, ew, ns_bags, ew_bags))
        for move, other in permutations(view(brink, brink.turn).legal):
            if sometimes_wins_at_no_cost(brink, move, other):
                found.append((brink, move))
    return found


def with_each_hand(state):
    """The ending with every pair of the cards left in the hand of the seat on turn."""
    seat, lacking = state.turn, voids(state)[state.turn]
    left = [card for hand in state.hands for card in hand if card.suit not in lacking]
    for hand in combinations(in_order(left), 2):
        hands = (*state.hands[:seat], hand, *state.hands[seat + 1 :])
        yield from islice(layouts(replace(state, hands=hands)), 1)


def is_an_idle_trump(state, trump, discard):
    """Whether it would take a trick that is surely partner's, and change no score."""
    trick, unseen = state.trick, unseen_cards(view(state, state.turn))
    if trump.card.suit is not Suit.SPADES or discard.card.suit in (Suit.SPADES, trick.led):
        return False
    if not beats(trump.card, trick.best) or trick.winner is not state.turn.partner:
        return False
    if len(trick.cards) == 2 and any(beats(card, trick.best) for card in unseen):
        return False
    ends = (results(layout, trump) + results(layout, discard) for layout in layouts(state))
    return all(len({end.totals for end in each}) == 1 for each in ends)


@cache
def idle_trumps():
    states = (state for ending in endings() for state in with_each_hand(ending))
    return [
        (state, trump)
        for state in states
        for trump, discard in permutations(view(state, state.turn).legal, 2)
        if is_an_idle_trump(state, trump, discard)
    ]


@pytest.mark.parametrize("player", PLAYERS)
def test_prefers_a_card_that_is_never_worse_and_sometimes_wins_the_game(player):
    positions = endings_on_the_brink()[:POSITIONS]
    assert len(positions) >= 4
    assert [move_of(player, state) for state, _ in positions] == [move for _, move in positions]


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.EXPERT])
def test_leads_so_as_to_dodge_the_tenth_bag_and_win(level):
    played = (
        "AH 3H 2H 9H, AC 2C 6C 5C, KD AD 3D 2D, QD 6D 4D TD, 8D 6S 5D JD, KH 2S QH 5H, "
        "KC 3C 4C 8C, 7D 7C 9D JS, 4H 3S 7S 7H, TC 9S KS 9C, 6H QS 8S JH"
    )
    seen = position("AS 4S", "3 2 3 3", played, start=totals(90, 498, ew_bags=8))
    assert str(decide(level, seen, 0)) == "play 4S"


@pytest.mark.parametrize("player", PLAYERS)
def test_does_not_trump_partners_winner_where_it_changes_nothing(player):
    positions = idle_trumps()[:POSITIONS]
    assert len(positions) >= 4
    assert not [state for state, trump in positions if move_of(player, state) == trump]
