"""A record with one seat's cards alone gives that seat the view that the whole deal does."""

import json
import random
from dataclasses import replace

import pytest

from spades_desktop.cli import main
from spades_desktop.engine import RULES_500, SEATS, Game, Record, Seat, replay, view
from spades_desktop.formats.one_hand import with_whole_deals
from spades_desktop.formats.record import record_to_json
from tests.support.house_rules import turns_under_many_rules
from tests.support.saved_games import bots_record


def with_only(record, seat):
    *earlier, last = record.hands
    deal = tuple(last.deal[each] if each is seat else () for each in SEATS)
    return replace(record, hands=(*earlier, replace(last, deal=deal)))


def test_the_view_is_the_real_one_under_any_rules():
    rng, game, checked = random.Random(1), None, 0
    for state, move in turns_under_many_rules(40, slips=0.2):
        if game is None or game.state != state:
            opening = Game(Record(state.rules, state.totals))
            game = opening.deal(state.dealer, state.hands)[0]
        if game.state == state and (state.to_pass or rng.random() < 0.15):
            made_up = replay(with_whole_deals(with_only(game.record, state.turn)))
            assert view(made_up.state, state.turn) == view(state, state.turn)
            checked += 1
        game = game.apply(state.turn, move)[0] if game.state == state else None
    assert checked > 200


def advised(tmp_path, capsys, record, seat=None, extra_moves=()):
    document = record_to_json(record)
    last = document["hands"][-1]
    last["moves"] += extra_moves
    if seat is not None:
        last["deal"] = {seat.name: last["deal"][seat.name]}
    path = tmp_path / "record.json"
    path.write_text(json.dumps(document))
    status = main(["advise", "--bot", "medium", "--json", str(path)])
    printed = capsys.readouterr()
    return status, printed.out + printed.err


def test_advise_says_the_same_of_one_hand_as_of_the_whole_deal(tmp_path, capsys):
    record = bots_record(RULES_500, moves=90)
    whole = advised(tmp_path, capsys, record)
    assert whole[0] == 0
    assert advised(tmp_path, capsys, record, replay(record).state.turn) == whole


def test_the_one_hand_must_be_that_of_the_seat_on_turn(tmp_path, capsys):
    record = bots_record(RULES_500, moves=20)
    status, message = advised(tmp_path, capsys, record, replay(record).state.turn.left)
    assert status == 1 and "it is not their turn" in message


@pytest.mark.parametrize("which", ["the seat's own", "already played"])
def test_another_seat_cannot_play_a_card_that_is_accounted_for(tmp_path, capsys, which):
    record = bots_record(RULES_500, moves=20)
    state = replay(record).state
    seat = state.turn.left
    card = state.hands[seat][0] if which == "the seat's own" else state.plays[0][1]
    move = f"{state.turn.name} play {card.code}"
    status, message = advised(tmp_path, capsys, record, seat, [move])
    assert status == 1 and move in message and "does not hold" in message


def test_the_other_commands_need_the_whole_deal(tmp_path, capsys):
    advised(tmp_path, capsys, bots_record(RULES_500, moves=20), Seat.S)
    assert main(["replay", str(tmp_path / "record.json")]) == 1
    assert "0 cards, not 13" in capsys.readouterr().err
