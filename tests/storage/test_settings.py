import json
import os
from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_250, RULES_500, SHIPPED_RULES, SOLO, Seat
from spades_desktop.storage import (
    BlindNilQuestion,
    Felt,
    Names,
    News,
    NewsKind,
    Paths,
    RuleSet,
    Settings,
    Speed,
    WindowState,
)
from spades_desktop.storage.settings_json import encode_settings, read_settings
from spades_desktop.text.storage import word_problem
from tests.support.saved_games import edit_json

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "rules", "width", "north", "nil"]), inner)
    ),
    max_leaves=5,
)


def test_settings_are_kept_with_names_as_typed(reopen):
    changes = {
        "felt": Felt.WINE,
        "text_scale": 1.75,
        "names": Names(north="İpek <b>", east="Ζωή", west="Люба"),
        "rule_sets": (RuleSet("../a\\b: ığ ", RULES_250),),
        "lessons_done": frozenset({"bags"}),
    }
    reopen().change_settings(**changes)
    assert reopen().settings == Settings(**changes)


def test_a_file_saved_by_notepad_reads_the_same(reopen, tmp_path):
    (tmp_path / "settings.json").write_bytes(b'\xef\xbb\xbf{\r\n "Felt": "blue", "new": 1}\r\n')
    assert reopen().settings == Settings(felt=Felt.BLUE)


@pytest.mark.parametrize(
    "content",
    [b"", b'{"felt": "bl', b'{"format": 4}', b"[]", b"\xff\xfe\x00"],
)
def test_an_unreadable_file_is_named_and_never_written_over(reopen, tmp_path, content):
    path = tmp_path / "settings.json"
    path.write_bytes(content)
    store = reopen()
    assert store.settings == Settings()
    store.change_settings(muted=True)
    store = reopen()
    assert store.settings.muted
    assert [problem.file for problem in store.problems()] == ["settings.json"]
    assert path.read_bytes() == content


@pytest.mark.parametrize("field", [field.name for field in fields(Settings)])
@given(value=any_json)
def test_any_value_costs_only_itself_and_is_saved_again_as_it_was(field, value):
    read = read_settings({"muted": True, "felt": "wine", field: value})
    assert all(bad.place[0] == field and "\n" not in bad.cause for bad in read.bad_values)
    assert replace(read.settings, **{field: None}) == replace(
        Settings(muted=True, felt=Felt.WINE), **{field: None}
    )
    again = read_settings(json.loads(encode_settings(read.settings, read)))
    assert (again.settings, len(again.bad_values)) == (read.settings, len(read.bad_values))


def test_a_blank_name_is_no_name():
    names = Names(north=" ", south="Ada")
    assert [names.of(seat) for seat in Seat] == ["", "", "Ada", ""]


def test_the_environment_replaces_every_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("SPADES_DATA_DIR", str(tmp_path))
    paths = Paths.for_user()
    assert paths.games == tmp_path / "games"
    assert {paths.cache.parent, paths.logs.parent, paths.exports.parent} == {tmp_path}


def test_settings_outlive_their_file_vanishing(reopen, tmp_path):
    reopen().change_settings(muted=True)
    reopen()
    (tmp_path / "settings.json").unlink()
    assert reopen().settings.muted


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.json"


def stored(file):
    return json.loads(file.read_bytes())


def test_case_makes_no_difference(reopen, file):
    typed = {
        "Speed": "Fast",
        "BLIND_NIL": " When behind",
        "partner": "EXPERT",
        "muted": "True",
        "Names": {"North": "McTavish"},
        "Rule_Sets": [{"Name": "Ours", "Rules": {"Win_At": "300", "Contract": "Sum"}}],
        "last_rules": "Solo",
    }
    file.write_text(json.dumps(typed))
    expected = Settings(
        speed=Speed.FAST,
        blind_nil=BlindNilQuestion.WHEN_BEHIND,
        characters=Lineup.usual(Level.EXPERT, Level.MEDIUM),
        muted=True,
        names=Names(north="McTavish"),
        rule_sets=(RuleSet("Ours", replace(RULES_500, win_at=300)),),
        last_rules=SOLO,
    )
    store = reopen()
    assert (store.settings, store.problems()) == (expected, [])
    store.change_settings(speed=Speed.SLOW, last_rules=RULES_500)
    assert reopen().settings == replace(expected, speed=Speed.SLOW, last_rules=RULES_500)


def test_a_bad_value_is_named_and_stays_until_it_is_changed(reopen, file):
    file.write_text('{"speed": "warp", "felt": "wine", "window": {"width": -1, "height": 500}}')
    store = reopen()
    assert store.settings == Settings(felt=Felt.WINE, window=WindowState(height=500))
    speed, width = map(word_problem, store.problems())
    assert "settings.json, “speed”" in speed and "slow, normal, fast, instant" in speed
    assert "“window.width”" in width
    store.change_settings(muted=True)
    store = reopen()
    assert (stored(file)["speed"], stored(file)["window"]["width"]) == ("warp", -1)
    store.change_settings(speed=Speed.SLOW)
    assert [problem.cause.place for problem in reopen().problems()] == [("window", "width")]
    assert stored(file)["set_aside"] == [{"speed": "warp"}]


@pytest.mark.parametrize(
    ("slip", "named"),
    [({"rules": {"bag_limt": 5}}, "bag_limt"), ({"rules": "500", "nil": 50}, "nil"), ({}, "rules")],
)
def test_a_misspelt_rule_set_is_refused_by_name_and_stays_in_the_file(reopen, file, slip, named):
    misspelt = {"name": "Gran's", **slip}
    file.write_text(json.dumps({"rule_sets": [misspelt, {"name": "Short", "rules": "250"}]}))
    store = reopen()
    assert store.settings.rule_sets == (RuleSet("Short", RULES_250),)
    [problem] = map(word_problem, store.problems())
    assert "“Gran's”" in problem and f'"{named}"' in problem
    store.change_settings(rule_sets=(RuleSet("New", RULES_500),))
    assert reopen().settings.rule_sets == (RuleSet("New", RULES_500),)
    assert misspelt in stored(file)["rule_sets"]


@pytest.mark.parametrize("field", ["last_rules", "edited_rules"])
def test_misspelt_rules_of_no_name_are_refused_and_not_lost(reopen, file, field):
    file.write_text(json.dumps({field: {"win_at": 300, "bag_limt": 5}}))
    store = reopen()
    assert store.settings == Settings()
    assert "bag_limt" in word_problem(*store.problems())
    store.change_settings(**{field: RULES_250})
    assert getattr(reopen().settings, field) == RULES_250
    assert stored(file)["set_aside"] == [{field: {"win_at": 300, "bag_limt": 5}}]


def test_unknown_keys_are_kept_at_any_depth(reopen, file):
    sets = [{"name": "A", "rules": "250", "Note": "first"}, {"name": "B", "rules": "500", "by": 2}]
    file.write_text(json.dumps({"Theme": [1], "window": {"x": 4}, "rule_sets": sets}))
    store = reopen()
    store.change_settings(window=WindowState(900, 700), rule_sets=store.settings.rule_sets[::-1])
    assert reopen().problems() == []
    saved = stored(file)
    assert (saved["Theme"], saved["window"]["x"], saved["window"]["width"]) == ([1], 4, 900)
    assert (saved["rule_sets"][0]["by"], saved["rule_sets"][1]["Note"]) == (2, "first")


@pytest.mark.parametrize("rules", SHIPPED_RULES.values(), ids=SHIPPED_RULES)
def test_every_shipped_set_is_kept(reopen, rules):
    changes = {"rule_sets": (RuleSet("A", rules),), "last_rules": rules, "edited_rules": rules}
    reopen().change_settings(**changes, rules_introduced=frozenset({"solo"}))
    assert reopen().settings == Settings(**changes, rules_introduced=frozenset({"solo"}))


def test_changes_made_by_a_sync_are_kept_with_ours(reopen, file):
    old, gone = RuleSet("Old", RULES_250), RuleSet("Gone", RULES_250)
    reopen().change_settings(rule_sets=(old, gone))
    store = reopen()

    def sync(theirs):
        theirs.update(felt="wine", lessons_done=["bags"], speed="slow")
        theirs["rule_sets"] += [
            {"name": "Theirs", "rules": "500"},
            {"name": "Both", "rules": "250"},
        ]

    edit_json(file, sync)
    store.change_settings(
        speed=Speed.FAST,
        lessons_done=frozenset({"nil"}),
        rule_sets=(old, RuleSet("Both", RULES_500)),
    )
    store.change_settings(muted=True)
    sets = [("Theirs", RULES_500), ("Both (2)", RULES_250), ("Both", RULES_500)]
    assert reopen().settings == Settings(
        felt=Felt.WINE,
        speed=Speed.FAST,
        muted=True,
        lessons_done=frozenset({"bags", "nil"}),
        rule_sets=(old, *(RuleSet(*each) for each in sets)),
    )
    assert store.take_news() == News(NewsKind.SETTINGS_MERGED, "settings.json")
    assert store.take_news() is None


def test_a_file_that_turns_unreadable_is_left_alone_and_nothing_is_lost(reopen, file):
    reopen().change_settings(felt=Felt.WINE)
    store = reopen()
    whole = file.read_bytes()
    file.write_bytes(whole[:50])
    store.change_settings(muted=True)
    assert reopen().settings == Settings(felt=Felt.WINE, muted=True)
    assert store.take_news() == News(NewsKind.SETTINGS_MOVED, "settings-2.json")
    assert file.read_bytes() == whole[:50]
    file.write_bytes(whole)
    assert reopen().settings == Settings(felt=Felt.WINE, muted=True)


def test_what_was_saved_in_a_stand_in_file_is_taken_in_once(reopen, file):
    """1.1.0 moved to the second file on meeting "Fast"."""
    before, since = RuleSet("Before", RULES_250), RuleSet("Since", RULES_500)
    file.write_bytes(encode_settings(Settings(felt=Felt.BLUE, rule_sets=(before,))))
    edit_json(file, lambda settings: settings.update(speed="Fast"))
    os.utime(file, (1e9, 1e9))
    stand_in = encode_settings(Settings(felt=Felt.WINE, rule_sets=(since,)))
    file.with_stem("settings-2").write_bytes(stand_in)
    store = reopen()
    assert store.settings == Settings(speed=Speed.FAST, felt=Felt.WINE, rule_sets=(before, since))
    store.change_settings(rule_sets=(before,))
    assert reopen().settings.rule_sets == (before,)
