"""A key is refused by name where ignoring it would change a score, and ignored elsewhere."""

import json
import re

import pytest

from spades_desktop.engine import RULES_500, Seat, view
from spades_desktop.formats.protocol import view_from_line, view_to_line
from spades_desktop.formats.reading import Unreadable
from spades_desktop.formats.record import record_from_json, record_to_json
from tests.support.games import dealt, played

GAME = played(dealt(RULES_500), "E bid 3, S bid 4")
HAND = record_to_json(GAME.record)["hands"][0]
RECORD = {"rules": "500", "hands": [HAND]}
SCORES = {"NS": {"score": 208}, "EW": {"score": 100}}


def renamed(keys, old, new):
    return {new if key == old else key: value for key, value in keys.items()}


def naming(key):
    return pytest.raises(Unreadable, match=re.escape(f'unknown key "{key}"'))


@pytest.mark.parametrize(
    ("key", "change"),
    [
        ("N/S", {"start": renamed(SCORES, "NS", "N/S")}),
        ("N", {"start": {"N": {"score": 208}}}),
        ("NS", {"rules": "solo", "start": SCORES}),
        ("points", {"start": {"NS": {"points": 208}}}),
        ("bag", {"start": {"NS": {"score": 208, "bag": 8}}}),
        *((key, {key: SCORES}) for key in ("strat", "starts", "totals", "score", "start_score")),
        ("startingscores", {"startingScores": [208, 100]}),
        ("scores", {"start": {}, "scores": {"North-South": 208}}),
        ("ns", SCORES),
        ("carried_over", {"carried_over": SCORES}),
        ("before", {"before": [{"score": "208"}, {"score": "100"}]}),
        ("strat", {"rules": "solo", "strat": {"N": {"score": 120}}}),
        ("bids", {"hands": [HAND | {"moves": [], "bids": {"E": 3}}]}),
        ("win_at", {"win_at": 300}),
        ("deck", {"deck": "Jokers"}),
        ("move", {"hands": [renamed(HAND, "moves", "move")]}),
        ("history", {"hands": [renamed(HAND, "moves", "history")]}),
        ("plays", {"hands": [HAND | {"plays": ["W bid 3"]}]}),
        ("start", {"hands": [HAND | {"start": SCORES}]}),
        ("North", {"hands": [HAND | {"deal": renamed(HAND["deal"], "N", "North")}]}),
    ],
)
def test_a_slip_in_a_record(key, change):
    with naming(key):
        record_from_json(RECORD | change)


@pytest.mark.parametrize(
    "others",
    [
        {"note": "a close one", "N": "Ann", "started": "Monday", "stats": {"nils": 3}},
        {"partners": ["Ann", "Bo"], "deck": "blue", "win_at": 500},
        {"result": SCORES, "points_lost": [1.5, 0, 2, 0], "starting_player": "E"},
        {"players": {"N": {"name": "Ann", "age": 40}}, "teams": {"NS": "Us", "EW": "Them"}},
        {"start": {"NS": {"score": 0}}, "totals": SCORES},
        {"hands": [HAND | {"totals": SCORES, "bids": {"E": 3}, "notes": ["S bid 4", "E bid 3"]}]},
    ],
)
def test_other_programs_keys_are_ignored(others):
    assert record_from_json(RECORD | others) == GAME.record


def test_a_slip_in_a_line_of_the_protocol():
    line = json.loads(view_to_line(view(GAME.state, Seat.W)))
    with naming("total"):
        view_from_line(json.dumps(renamed(line, "totals", "total")))
    with naming("WE"):
        view_from_line(json.dumps(line | {"totals": renamed(SCORES, "EW", "WE")}))
