import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, RULES_500, SOLO, Rules
from spades_desktop.formats.reading import MAX_BYTES, Unreadable, parse_json
from spades_desktop.formats.record import record_from_json, record_to_json
from spades_desktop.formats.rules import load_rules, rules_from_json
from tests.support.games import any_rules, dealt, load_game, played, random_games, refused, totals

*_, GAME = random_games(RULES_250, seed=1, hands=2, start=totals(100, 90, 8, 0))
CLEAN = json.dumps(record_to_json(GAME.record) | {"rules": "250"}, indent=1)


@pytest.fixture
def load(tmp_path):
    def load(data):
        path = tmp_path / "game.json"
        path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return load_game(path)

    return load


@given(any_rules, st.integers(0, 10**6))
def test_round_trip(rules, seed):
    *_, game = random_games(rules, seed, start=totals(0, 150))
    assert record_from_json(json.loads(json.dumps(record_to_json(game.record)))) == game.record


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.lower().encode(),
        CLEAN.upper().encode(),
        CLEAN.replace(" play ", "  play\u00a0 ").replace('"N"', '" N "').encode(),
        CLEAN.replace("TH", "10H").encode(),
        CLEAN.replace('"250"', "250").encode(),
        CLEAN.replace('"format": 1', '"format": "1", "note": [null]').encode(),
    ],
    ids=range(9),
)
def test_a_file_as_people_save_it(load, data):
    assert load(data) == GAME


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (CLEAN[:200].encode(), "cut short"),
        (b'{"rules": "250" "hands": []}', "not valid JSON at line 1, column 17"),
        (b" " * MAX_BYTES + b"{}", "8 MB"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" + b"1" * 5000 + b"]", "too long"),
        (b'{"a": "\xff"}', "UTF-8"),
        (b"[]", "must be a JSON object"),
        (b'{"format": 3}', "newer version"),
        (b'{"hands": []}', '"rules" is missing'),
        (b'{"rules": "250", "Rules": "500", "hands": []}', "given twice"),
        (b'{"rules": {"nill": 50}, "hands": []}', 'unknown field "nill"'),
        (b'{"rules": {"bag_limit": 0}, "hands": []}', "bag_limit must be"),
        (b'{"rules": {"bidding": "wiz"}, "hands": []}', "bidding must be one of: free, suicide"),
        (b'{"rules": {"bidding": "whiz"}, "hands": []}', "blind_nil must be null"),
        (b'{"rules": {"deck": "tarot"}, "hands": []}', "deck"),
        (b'{"rules": 500, "start": {"NS": {"bags": 10}}, "hands": []}', "bags must be from 0 to 9"),
    ],
    ids=range(17),
)
def test_refusals_name_their_cause(load, data, cause):
    with pytest.raises(Unreadable, match=cause):
        load(data)


def test_an_illegal_move_is_placed(load):
    game = played(dealt(E="AH", S="2H 3S"), "E bid 3, S bid 3, W bid 3, N bid 3, E play AH")
    data = record_to_json(game.record)
    data["hands"][0]["moves"].append("S play 3S")
    with refused(r"^hand 1, move 6 \(S play 3S\): South must follow hearts$"):
        load(data)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda d: d["hands"][1].update(dealer=d["hands"][0]["dealer"]), "hand 2: The dealer must"),
        (lambda d: d["hands"][0]["moves"].pop(), "hand 2: The hand before it is unfinished"),
        (
            lambda d: d.update(
                start={"NS": {"score": 100}, "EW": {"score": 90}},
                rules=d["rules"] | {"hand_limit": 1},
            ),
            "hand 2: The game is already over",
        ),
        (lambda d: d["hands"][0]["deal"]["N"].pop(), "hand 1: the deal gives North 12 cards"),
        (lambda d: d["hands"][0]["deal"].update(N=d["hands"][0]["deal"]["S"]), "more than once"),
        (lambda d: d["hands"][1]["moves"].insert(0, "S dance\n"), r"hand 2, move 1 \(S dance\?\)"),
    ],
)
def test_a_record_that_makes_no_game(load, damage, cause):
    data = record_to_json(GAME.record)
    damage(data)
    with refused(cause):
        load(data)


def test_a_field_that_is_left_out_has_the_500_value():
    assert rules_from_json({}) == RULES_500
    assert rules_from_json({"Win_At": "300", "nil": None}) == Rules(win_at=300, nil=None)


def test_a_file_of_rules(tmp_path):
    fields = {"deck": "Jokers-Deuces", "min_contract": 4, "ten_for_200": True}
    (tmp_path / "r.json").write_text(json.dumps(fields | {"nil": None, "blind_nil": None}))
    assert load_rules(str(tmp_path / "r.json")) == JOKERS_AND_DEUCES


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("SOLO", SOLO),
        ("Jokers-And-Deuces", JOKERS_AND_DEUCES),
        ("Jokers and deuces", JOKERS_AND_DEUCES),
    ],
)
def test_a_shipped_set_by_name(name, rules):
    assert load_rules(name) == rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_called_cut_short_wherever_it_was_cut(encoding):
    whole = '{"a": [true, null, -1.5e3, "Zoë \\u00e9"],\n "b": {}}'.encode(encoding)
    for length in range(4, len(whole)):
        with pytest.raises(Unreadable, match=r"^the text is cut short"):
            parse_json(whole[:length])


def test_a_game_of_several_thousand_hands_fits_the_limit():
    one_hand = len(json.dumps(record_to_json(GAME.record)["hands"][0]))
    assert MAX_BYTES // one_hand > 7000
