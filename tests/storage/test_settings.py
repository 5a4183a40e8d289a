import json
from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_desktop.engine import RULES_250, Seat
from spades_desktop.formats.reading import Unreadable
from spades_desktop.storage import Felt, Names, Paths, RuleSet, Settings
from spades_desktop.storage.settings import encode_settings, settings_from_json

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
    [b"", b'{"felt": "bl', b'{"format": 2}', b'{"text_scale": 9}', b"[]", b"\xff\xfe\x00"],
)
def test_an_unreadable_file_is_named_and_never_written_over(reopen, tmp_path, content):
    path = tmp_path / "settings.json"
    path.write_bytes(content)
    store = reopen()
    assert store.settings == Settings()
    store.change_settings(muted=True)
    store = reopen()
    assert store.settings.muted
    assert [problem.partition(": ")[0] for problem in store.problems()] == ["settings.json"]
    assert path.read_bytes() == content


@pytest.mark.parametrize("field", [field.name for field in fields(Settings)])
@given(value=any_json)
def test_any_value_is_refused_in_a_line_or_can_be_saved_again(field, value):
    try:
        settings = settings_from_json({field: value})
    except Unreadable as error:
        assert "\n" not in str(error)
    else:
        assert settings_from_json(json.loads(encode_settings(settings))) == settings


def test_a_blank_name_is_the_usual_one():
    names = Names(north=" ", south="Ada")
    assert [names.of(seat) for seat in Seat] == ["North", "East", "Ada", "West"]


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
