"""What holds in every game, under any rules."""

from collections import Counter
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.engine import (
    SEATS,
    Deck,
    Phase,
    Play,
    count_trumps,
    first_dealer,
    replay,
    ruled_out,
    shuffled_deal,
    trumps_held,
    view,
    voids,
)
from tests.support.games import any_rules, random_games, totals

seeds = st.integers(0, 10**6)


@given(any_rules, seeds)
def test_cards_are_kept_and_inferences_are_true(rules, seed):
    for game in random_games(rules, seed, hands=1, start=totals(0, 150)):
        state = game.state
        assert (state.turn is None) == (state.phase is Phase.OVER)
        assert state.turn is None or view(state, state.turn).legal
        for seat, hand, lacking in zip(SEATS, state.hands, voids(state), strict=True):
            assert view(state, seat.left).cards_held(seat) == len(hand)
            assert not any(card.suit in lacking for card in hand)
            assert trumps_held(state, seat) in (None, count_trumps(hand))
        assert all(map(frozenset.isdisjoint, ruled_out(state), state.hands))
        if state.phase is not Phase.EXCHANGE:
            gone = [card for trick in (*state.tricks, state.trick) for card in trick.cards]
            assert sorted(sum(state.hands, ()) + tuple(gone)) == sorted(rules.deck.cards)
        if state.phase is Phase.PLAY:
            seen = view(state, state.turn)
            allowed = {Play(card) for card in rules.deck.cards if not seen.why_illegal(Play(card))}
            assert allowed == set(seen.legal)


@given(any_rules, seeds)
def test_the_sheet_adds_up_and_the_record_replays(rules, seed):
    *_, game = random_games(rules, seed, hands=4)
    assert replay(game.record) == game
    for state, result in zip(game.states, game.results, strict=True):
        assert sum(result.tricks) == 13
        for side in rules.sides:
            sheet, before = result.sheets[side], state.totals[side]
            lines = [sheet.contract_points, *(nil.points for nil in sheet.nils), sheet.bag_points]
            assert before.score + sum(lines) + sheet.penalty == sheet.total.score
            bags = before.bags + sheet.bags
            assert sheet.total.bags == (bags % rules.bag_limit if rules.bag_limit else bags)


@given(any_rules, seeds)
def test_a_view_does_not_depend_on_the_other_hands(rules, seed):
    for game in random_games(rules, seed, hands=1):
        north, east, south, west = game.state.hands
        swapped = replace(game.state, hands=(east, west, south, north))
        assert view(swapped, SEATS[2]) == view(game.state, SEATS[2])


def test_a_game_number_always_gives_the_same_deal():
    north = shuffled_deal(Deck.STANDARD, 7, 1)[0]
    assert " ".join(card.code for card in north) == "AS JS 9S 2S QH 8H 6H 2H 4D 2D 7C 6C 3C"


def test_deals_and_dealers_are_even():
    deals = [shuffled_deal(Deck.STANDARD, seed, 1) for seed in range(1000)]
    held = Counter((seat, card) for deal in deals for seat in SEATS for card in deal[seat])
    dealers = Counter(first_dealer(seed) for seed in range(1000))
    assert len(held) == 4 * 52
    assert all(abs(count - 250) < 60 for count in (*held.values(), *dealers.values()))
