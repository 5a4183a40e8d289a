"""A record goes in and advice comes out: the cards that the seat cannot see must not matter."""

import random
from dataclasses import replace

import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.cli import advise as advise_command
from spades_desktop.cli import main
from spades_desktop.engine import (
    RULES_250,
    RULES_500,
    SEATS,
    Game,
    IllegalRecord,
    Record,
    in_order,
    replay,
    view,
)
from tests.support.commands import saved
from tests.support.games import totals
from tests.support.positions import bot_turns

SEED = 5
SWAPS = 40
EVERY_NTH = {Level.EASY: 3, Level.MEDIUM: 3, Level.HARD: 3, Level.EXPERT: 9}  # position


def with_hidden_cards_swapped(game, rng):
    """The same moves on another deal. A swap that makes one of the moves illegal is left out."""
    state = game.state
    hidden = [seat for seat in SEATS if seat is not state.turn or seat in state.face_down]
    for _ in range(SWAPS):
        [hand] = game.record.hands
        swap = [rng.choice(cards) for s in rng.sample(hidden, 2) if (cards := game.state.hands[s])]
        other = dict(zip(swap, reversed(swap), strict=True))
        deal = tuple(in_order(other.get(card, card) for card in cards) for cards in hand.deal)
        try:
            game = replay(replace(game.record, hands=(replace(hand, deal=deal),)))
        except IllegalRecord:
            continue
    assert game.state.hands != state.hands
    assert view(game.state, state.turn) == view(state, state.turn)
    return game


@pytest.fixture
def advice_twice(tmp_path, capsys):
    """What ``spades advise`` says through one hand: as dealt, and with the hidden cards swapped."""

    def advice(level, games):
        files = [str(saved(tmp_path / f"{n}.json", game)) for n, game in enumerate(games)]
        assert main(["advise", "--json", "--bot", level, *files]) == 0
        lines = capsys.readouterr().out.splitlines()
        assert len(lines) == len(games)
        return lines

    def twice(level, rules, start=(), every=1):
        opening, _ = Game(Record(rules, start)).deal_next(SEED)
        moves = [(state.turn, move) for state, move in bot_turns(rules, SEED, start)]
        games = [opening.with_moves(moves[:made]) for made in range(0, len(moves) - 12, every)]
        rng = random.Random(1)
        swapped = [with_hidden_cards_swapped(game, rng) for game in games]
        return advice(level, games), advice(level, swapped)

    return twice


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("rules", "start"), [(RULES_250, totals(ew=120)), (RULES_500, ())])
def test_hidden_cards_never_change_the_advice(advice_twice, level, rules, start):
    as_dealt, swapped = advice_twice(level, rules, start, every=EVERY_NTH[level])
    assert as_dealt == swapped


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.EXPERT])
def test_a_view_that_gave_away_partners_cards_would_be_caught(advice_twice, monkeypatch, level):
    def leaky_view(state, seat):
        seen = view(state, seat)
        return replace(seen, passed=state.hands[seat.partner]) if state.plays else seen

    monkeypatch.setattr(advise_command, "view", leaky_view)
    as_dealt, swapped = advice_twice(level, RULES_500, every=EVERY_NTH[level])
    assert as_dealt != swapped
