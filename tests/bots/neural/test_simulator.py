"""The batched simulator is held to the engine, move by move."""

from dataclasses import fields

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.bots.neural.masks import SPADES, cards_of, mask_of
from spades_desktop.bots.neural.positions import (
    action_of,
    at_the_deal,
    at_the_first_lead,
    from_view,
    holdings,
    place_of,
    sides_in_order,
)
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.simulator import LOOK, SHARES, UNTOLD, USUAL_BID
from spades_desktop.engine import (
    RULES_250,
    SHIPPED_RULES,
    Bid,
    BlindSix,
    Deck,
    Look,
    Pass,
    Play,
    Rules,
    Total,
    trumps_held,
    view,
)
from tests.support.games import any_rules, dealt, played, random_games, totals

PUBLIC = [
    *("live", "share", "nil", "blind", "blind_six", "played", "latest", "leads", "discards"),
    *("taken", "spades_broken", "turn", "on_table", "led", "best"),
]


def follow(game, index):
    """Make a hand's moves in the simulator, checking it against the engine before each."""
    opening = game.opening(index)
    deck = opening.rules.deck
    sim = at_the_deal([opening], holdings([opening]))
    while opening.bids_itself and sim.bids_made < 4:
        [only_action] = np.flatnonzero(sim.legal_bids())
        sim.bid(np.array([only_action]))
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
            assert sim.trick_worth == pytest.approx(built.trick_worth) or state.tricks_left == 1
            told = [trumps_held(state, each) for each in state.bidding_order]
            assert [None if n == UNTOLD else n for n in sim.trumps_held()[:, 0]] == told
            assert (sim.lacking | SPADES * (sim.trumps_held() == 0) == built.lacking).all()
            sim.play(np.array([mask_of([move.card], deck)], np.uint64))
        elif isinstance(move, Pass):
            assert sim.cards_to_pass()[place, 0] == len(move.cards)
            sim.pass_cards(place, [0], np.uint64(mask_of(move.cards, deck)))
        else:
            sim.looked[place] |= seen.hand is not None and seat in opening.face_down
            legal = {action_of(state, seat, m) for m in seen.legal if m != BlindSix()}
            if not legal:  # bound to partner's Blind Six
                legal = {action_of(state, seat, Bid(USUAL_BID))}
            if legal != {LOOK}:  # the simulator turns cards face down only for Blind Nil
                assert set(np.flatnonzero(sim.legal_bids()[:, 0])) == legal
            if isinstance(move, Bid) and state.share(seat, move) < SHARES[0]:
                return  # a total this far below the partner's number has no action
            if not isinstance(move, Look):
                sim.bid(np.array([action_of(state, seat, move)]))
    result, after = game.results[index], sim.outcome()
    sides = sides_in_order(opening)
    assert list(after.score[:, 0]) == [result.totals[side].score for side in sides]
    assert list(after.bags[:, 0]) == [result.totals[side].bags for side in sides]
    made, bags = sim.made_and_bags()
    assert list(made[:, 0]) == [result.sheets[side].made for side in sides]
    assert list(bags[:, 0]) == [result.sheets[side].bags for side in sides]
    standing = prospects(sim.rules, after)
    assert standing.game_over[0] == (result.winner is not None)
    if result.winner is not None:
        assert list(standing.win_chance[:, 0]) == [side is result.winner for side in sides]


@given(any_rules, st.integers(0, 10**6))
def test_any_rules(rules, seed):
    *_, game = random_games(rules, seed, hands=2, start=totals(0, 120))
    for index in range(len(game.states)):
        follow(game, index)


@pytest.mark.parametrize("name", SHIPPED_RULES)
def test_shipped_rules_near_the_end(name):
    rules = SHIPPED_RULES[name]
    start = tuple(Total((rules.win_at or 0) - 110 * side - 20, bags=4) for side in rules.sides)
    for seed in range(5):
        *_, game = random_games(rules, seed, hands=1, start=start)
        follow(game, 0)


def test_the_simulator_is_told_every_field_of_the_rules():
    """Random rules vary every field too, so the tests above then hold it to the engine."""

    class Watched:
        def __getattr__(self, name):
            read.add(name)
            derived = vars(Rules)[name]
            return derived.fget(self) if isinstance(derived, property) else getattr(RULES_250, name)

    read = set()
    RuleColumns.of([Watched()])
    assert {field.name for field in fields(Rules)} - read == {"deck", "blind_six", "anticlockwise"}


@pytest.mark.parametrize("deck", Deck)
@pytest.mark.parametrize("dealer", "NE")
def test_a_hand_of_nothing_but_spades(deck, dealer):
    spades = " ".join(card.code for card in deck.cards[:13])
    game = dealt(Rules(deck=deck, first_trick_spades=False), dealer, E=spades)
    game = played(game, ", ".join(f"{seat.name} bid 3" for seat in game.state.bidding_order))
    while (seat := game.state.turn) is not None:
        game, _ = game.apply(seat, view(game.state, seat).legal[0])
    follow(game, 0)


def test_the_view_at_the_first_lead_is_the_one_that_the_seat_had():
    views = [
        view(game.state, game.state.dealer)
        for game in random_games(RULES_250, seed=3, hands=1)
        if game.state.bids[game.state.dealer] and not game.state.trick.cards
    ]
    assert {at_the_first_lead(later) for later in views[:-1]} == {views[0]}
