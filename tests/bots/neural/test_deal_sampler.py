"""Sampled deals are possible, and none is favoured."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.bots.neural.beliefs import Reading, likely_deals, thinned
from spades_desktop.bots.neural.deal_sampler import odds_of_deals, sample_deals
from spades_desktop.bots.neural.masks import SPADES, cards_of, count, mask_of
from spades_desktop.bots.neural.positions import holdings, place_of
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.engine import (
    MIRROR,
    RULES_500,
    WHIZ,
    Phase,
    Seat,
    clockwise,
    count_trumps,
    trumps_dealt,
    trumps_held,
    unseen_cards,
    view,
    voids,
)
from tests.support.games import any_rules, cards, dealt, played, random_games, totals
from tests.support.positions import bot_turns


@given(any_rules, st.integers(0, 10**6))
def test_every_deal_fits_what_the_seat_knows(rules, seed):
    rng = np.random.default_rng(seed)
    for game in list(random_games(rules, seed, hands=1, start=totals(0, 150)))[seed % 9 : -1 : 9]:
        state = game.state
        seen = view(state, state.turn)
        if seen.hand is None:
            continue
        deals = np.hstack(
            [
                sample_deals(seen, 4, rng),
                likely_deals(shipped_network(seen.rules), seen, 4, rng, Reading.EVERY_CARD),
            ]
        )
        for deal in deals.T:
            hands = {seat: cards_of(int(deal[place_of(seen, seat)]), rules.deck) for seat in Seat}
            assert hands.pop(seen.seat) == seen.hand
            assert sorted(sum(hands.values(), ())) == sorted(unseen_cards(seen))
            for seat, hand in hands.items():
                assert len(hand) == (13 if seen.phase is Phase.EXCHANGE else len(state.hands[seat]))
                assert not any(card.suit in voids(seen)[seat] for card in hand)
                told = trumps_held if seen.phase is Phase.PLAY else trumps_dealt
                assert told(seen, seat) in (None, count_trumps(hand))
            assert set(seen.passed) & set(unseen_cards(seen)) <= set(hands[seen.seat.partner])


def possible_deals(seen):
    """By brute force: the holder (left, partner or right) of each unseen card."""
    others, unseen, lacking = clockwise(seen.seat)[1:], unseen_cards(seen), voids(seen)
    places = [index for index, seat in enumerate(others) for _ in range(seen.cards_held(seat))]
    return [
        holders
        for holders in sorted(set(permutations(places)))
        if not any(c.suit in lacking[others[h]] for c, h in zip(unseen, holders, strict=True))
        and all(
            trumps_held(seen, seat) in (None, holders[: count_trumps(unseen)].count(index))
            for index, seat in enumerate(others)
        )
    ]


@pytest.mark.parametrize("leans", [False, True])
@pytest.mark.parametrize("rules", [RULES_500, WHIZ, MIRROR])
@pytest.mark.parametrize("seed", range(3))
def test_deals_come_as_often_as_they_should(rules, seed, leans):
    states = (game.state for game in random_games(rules, seed, hands=1))
    state = next(s for s in states if len(s.tricks) == 10 and len(s.trick.cards) == 2)
    seen, rng, draws = view(state, state.turn), np.random.default_rng(seed), 20_000
    unseen, others = unseen_cards(seen), clockwise(seen.seat)[1:]
    holder_odds = rng.uniform(0.5, 1.5, (len(unseen), 3)) if leans else np.ones((len(unseen), 3))
    odds = {}
    for holders in possible_deals(seen):
        held = [0] * 4
        held[place_of(seen, seen.seat)] = mask_of(seen.hand, RULES_500.deck)
        for card, holder in zip(unseen, holders, strict=True):
            held[place_of(seen, others[holder])] |= mask_of([card], RULES_500.deck)
        odds[tuple(held)] = prod(holder_odds[np.arange(len(unseen)), holders])

    drawn = Counter(
        map(tuple, sample_deals(seen, draws, rng, holder_odds if leans else None).T.tolist())
    )
    assert drawn.keys() == odds.keys()
    assert tuple(holdings([state])[:, 0].tolist()) in drawn
    expected = {deal: draws * share / sum(odds.values()) for deal, share in odds.items()}
    chi_squared = sum((drawn[deal] - due) ** 2 / due for deal, due in expected.items())
    assert chi_squared <= len(odds) + 5 * (2 * len(odds)) ** 0.5


@pytest.mark.parametrize("seed", range(8))
def test_partners_trumps_are_known_after_an_exchange_under_whiz(seed):
    states = [game.state for game in random_games(replace(WHIZ, nil_exchange=3), seed, hands=1)]
    for state in states[12:-1:5]:
        seen, partner = view(state, state.turn), state.turn.partner
        if trumps_dealt(seen, partner) is not None:
            held = sample_deals(seen, 8, np.random.default_rng(seed))[place_of(seen, partner)]
            assert set(count(held & SPADES)) == {count_trumps(state.hands[partner])}


@pytest.mark.parametrize("reading", Reading)
def test_a_nil_bidder_is_unlikely_to_hold_the_ace_of_spades(reading):
    game = played(dealt(N="AS"), "E bid nil, S bid 3, W bid 4, N bid 4")
    lead = view(game.state, Seat.E).legal[-1]
    seen = view(game.apply(Seat.E, lead)[0].state, Seat.S)
    network, rng = shipped_network(seen.rules), np.random.default_rng(0)
    deals = likely_deals(network, seen, 1000, rng, reading)
    ace = np.uint64(mask_of(cards("AS"), RULES_500.deck))
    assert np.count_nonzero(deals[place_of(seen, Seat.E)] & ace) < 100


def test_the_odds_of_a_deal_are_those_of_its_cards():
    state = bot_turns(RULES_500, seed=1)[30][0]
    seen = view(state, state.turn)
    unseen, others = unseen_cards(seen), clockwise(seen.seat)[1:]
    odds = np.random.default_rng(0).random((len(unseen), len(others)))
    expected = prod(
        odds[unseen.index(card), index]
        for index, seat in enumerate(others)
        for card in state.hands[seat]
    )
    assert odds_of_deals(seen, holdings([state]), odds) / expected == pytest.approx([1])


def test_the_others_cards_so_far_tell_where_the_rest_lie(monkeypatch):
    states = [bot_turns(RULES_500, seed)[-18][0] for seed in range(12)]

    def cards_placed():
        placed = 0
        for state in states:
            seen, rng = view(state, state.turn), np.random.default_rng(0)
            deals = likely_deals(shipped_network(RULES_500), seen, 50, rng, Reading.EVERY_CARD)
            placed += count(deals & holdings([state])).sum()
        return placed

    knowing_the_play = cards_placed()
    monkeypatch.setattr("spades_desktop.bots.neural.beliefs._chance_of", any_card_is_likely)
    assert knowing_the_play > cards_placed()


def any_card_is_likely(network, sim, card):
    return np.ones(len(sim))


def test_dropping_unlikely_deals_favours_none_of_them():
    weights = np.array([0.1, 0.4, 1.0, 6.5])
    left = thinned(np.tile(weights, 50_000), np.random.default_rng(0)).reshape(-1, len(weights))
    assert left.mean(axis=0) == pytest.approx(weights, rel=0.05)
    assert (left[:, 0] == 0).mean() > 0.9
    assert left[:, -1].all()
