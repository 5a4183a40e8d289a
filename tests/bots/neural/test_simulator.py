"""The batched simulator is held to the engine, move by move."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.bots.neural.masks import cards_of, mask_of
from spades_desktop.bots.neural.positions import (
    action_of,
    at_the_deal,
    from_view,
    holdings,
    place_of,
    tricks_ago,
)
from spades_desktop.bots.neural.scores import prospects
from spades_desktop.bots.neural.simulator import SHARES
from spades_desktop.engine import RULES_250, RULES_500, Bid, Deck, Look, Pass, Play, Rules, view
from tests.support.games import any_rules, dealt, played, random_games, totals

PUBLIC = [
    *("live", "share", "nil", "blind", "played", "latest", "lacking", "leads", "discards"),
    *("taken", "spades_broken", "turn", "on_table", "led", "best"),
]


def follow(game, index):
    """Make a hand's moves in the simulator, checking it against the engine before each."""
    opening = game.opening(index)
    deck = opening.rules.deck
    sim = at_the_deal([opening], holdings([opening]))
    for state, seat, move in game.steps(index):
        seen, place = view(state, seat), place_of(state, seat)
        if isinstance(move, Play):
            if sim.passing:
                sim.pick_up_passes()
            assert sim.turn[0] == place
            assert set(cards_of(sim.legal_cards()[0], deck)) == {m.card for m in seen.legal}
            built = from_view(seen)
            for name in PUBLIC:
                assert (getattr(sim, name) == getattr(built, name)).all(), name
            sim.play(np.array([mask_of([move.card], deck)], np.uint64))
        elif isinstance(move, Pass):
            assert sim.cards_to_pass()[place, 0] == len(move.cards)
            sim.pass_cards(place, [0], np.uint64(mask_of(move.cards, deck)))
        else:
            sim.looked[place] |= seen.hand is not None and seat in opening.face_down
            legal = {action_of(state, seat, m) for m in seen.legal}
            assert set(np.flatnonzero(sim.legal_bids()[:, 0])) == legal
            if isinstance(move, Bid) and state.share(seat, move) < SHARES[0]:
                return  # a total this far below the partner's number has no action
            if not isinstance(move, Look):
                sim.bid(np.array([action_of(state, seat, move)]))
    result, after = game.results[index], sim.outcome()
    teams = [seat.team for seat in opening.bidding_order[:2]]
    assert list(after.score[:, 0]) == [result.totals[team].score for team in teams]
    assert list(after.bags[:, 0]) == [result.totals[team].bags for team in teams]
    standing = prospects(sim.rules, after)
    assert standing.game_over[0] == (result.winner is not None)
    if result.winner is not None:
        assert standing.win_chance[0] == (result.winner is teams[0])


@given(any_rules, st.integers(0, 10**6))
def test_any_rules(rules, seed):
    *_, game = random_games(rules, seed, hands=2, start=totals(0, 120))
    for index in range(len(game.states)):
        follow(game, index)


@pytest.mark.parametrize("rules", [RULES_250, RULES_500])
def test_standard_rules(rules):
    for seed in range(20):
        *_, game = random_games(rules, seed, hands=1, start=totals(200, 90, 8, 9))
        follow(game, 0)


@pytest.mark.parametrize("deck", Deck)
@pytest.mark.parametrize("dealer", "NE")
def test_a_hand_of_nothing_but_spades(deck, dealer):
    spades = " ".join(card.code for card in deck.cards[:13])
    game = dealt(Rules(deck=deck, first_trick_spades=False), dealer, E=spades)
    game = played(game, ", ".join(f"{seat.name} bid 3" for seat in game.state.bidding_order))
    while (seat := game.state.turn) is not None:
        game, _ = game.apply(seat, view(game.state, seat).legal[0])
    follow(game, 0)


def test_an_earlier_view_is_the_one_that_the_seat_had():
    views = [
        view(game.state, game.state.dealer)
        for game in random_games(RULES_250, seed=3, hands=1)
        if game.state.bids[game.state.dealer] and not game.state.trick.cards
    ]
    for earlier in views[:-1]:
        rewound = tricks_ago(views[-2], len(earlier.tricks))
        assert rewound == earlier
