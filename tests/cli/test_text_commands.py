import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from spades_desktop import __version__
from spades_desktop.bots.levels import Level, decide
from spades_desktop.cli import main
from spades_desktop.coach.advice import advise
from spades_desktop.engine import RULES_250, RULES_500, SOLO, Game, Record, view
from spades_desktop.formats.protocol import view_to_line
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason
from tests.support.commands import SPADES, saved, spades
from tests.support.games import dealt, played, solo_totals, totals
from tests.support.kinds import TODAY, put_daily
from tests.support.positions import bot_turns

SUIT_EACH = {
    seat: " ".join(rank + suit for rank in "AKQJT98765432")
    for seat, suit in zip("NESW", "SHDC", strict=True)
}


def played_out(game):
    while (seat := game.state.turn) is not None:
        game, _ = game.apply(seat, view(game.state, seat).legal[0])
    return game


def conceded(path, game):
    path.write_text(json.dumps(json.loads(saved(path, game).read_text()) | {"conceded": True}))
    return str(path)


@pytest.fixture
def swept():
    """North holds every spade, bids 12 with South's nil, and takes all 13 tricks."""
    game = played(
        dealt(dealer="W", start=totals(ns=300), **SUIT_EACH),
        "N bid 12, E bid 1, S bid nil, W bid 1",
    )
    return played_out(game)


@pytest.fixture
def under_way():
    return played(dealt(S="AH TH 2H", E="KH"), "E bid 3, S bid 4, W bid 2, N bid 3, E play KH")


def test_replay_prints_the_score_sheet(tmp_path, swept, capsys):
    assert main(["replay", str(saved(tmp_path / "game.json", swept))]) == 0
    *_, row, outcome = capsys.readouterr().out.splitlines()
    assert " ".join(row.split()) == "1 12, nil 13 +221 521 1 2 set 0 -20 -20 0"
    assert outcome == "North-South win, 521 to -20."


def test_replay_as_json_gives_a_line_a_file(tmp_path, swept, under_way, capsys):
    games = swept, under_way, Game(Record(RULES_250))
    main(["replay", "--json", *(str(saved(tmp_path / f"{n}", g)) for n, g in enumerate(games))])
    over, playing, empty = map(json.loads, capsys.readouterr().out.splitlines())
    hand = {
        "tricks": {"N": 13, "E": 0, "S": 0, "W": 0},
        "totals": {"NS": {"score": 521, "bags": 1}, "EW": {"score": -20, "bags": 0}},
    }
    assert over == {"hands": [hand], "winner": "NS", "turn": None, "legal": []}
    assert playing["turn"] == "S" and {"play AH", "play TH", "play 2H"} <= {*playing["legal"]}
    assert empty == {"hands": [], "winner": None, "turn": None, "legal": []}


def test_replay_has_a_sheet_for_four(tmp_path, capsys):
    game = dealt(SOLO, dealer="W", start=solo_totals(n=200, s=10), **SUIT_EACH)
    game = played_out(played(game, "N bid 12, E bid 1, S bid nil, W bid 2"))
    file = str(saved(tmp_path / "game.json", game))
    main(["replay", file])
    title, *rows, outcome = capsys.readouterr().out.splitlines()
    assert title.endswith("solo rules")
    assert rows[0] == "Hand   Seat    Bid   Tricks Points  Score Bags"
    assert rows[-4:] == [
        "   1   North   12        13   +121    321    1",
        "       East    1 set      0    -10    -10    0",
        "       South   nil        0    +50     60    0",
        "       West    2 set      0    -20    -20    0",
    ]
    assert outcome == "North wins, 321 to 60, -10 and -20."
    main(["replay", "--json", file])
    line = json.loads(capsys.readouterr().out)
    assert (line["winner"], line["hands"][0]["totals"]["S"]) == ("N", {"score": 60, "bags": 0})


def test_a_conceded_game_is_called_so(tmp_path, under_way, capsys):
    file = conceded(tmp_path / "game.json", under_way)
    statuses = [main([*call, file]) for call in (["replay"], ["replay", "--json"], ["advise"])]
    out, err = capsys.readouterr()
    *_, outcome, line = out.splitlines()
    assert (statuses, outcome) == ([0, 0, 1], "North-South conceded the game.")
    assert json.loads(line) == {
        "hands": [],
        "winner": "EW",
        "turn": None,
        "legal": [],
        "conceded": True,
    }
    assert err == f"{file}: nobody is on turn: the game was conceded\n"


def test_a_daily_deal_is_over_after_its_five_hands(tmp_path, capsys):
    whole, part = (str(put_daily(tmp_path, TODAY, hands, f"{hands}")) for hands in (5, 4))
    assert (main(["replay", whole]), main(["advise", whole])) == (0, 1)
    out, err = capsys.readouterr()
    title, *_, last_hand, outcome = out.splitlines()
    assert title == f"{whole}: the daily deal of 2026-12-31"
    assert outcome.startswith("The daily deal is over, ")
    ours, theirs = outcome.removesuffix(".").split()[-3::2]
    assert {ours, theirs} <= set(last_hand.split()) and theirs == last_hand.split()[-2]
    assert err == f"{whole}: nobody is on turn: the game is over\n"
    main(["replay", part])
    assert capsys.readouterr().out.endswith("Unfinished: hand 5 is still to be dealt.\n")


@pytest.mark.parametrize(("west", "winner"), [(40, "W"), (30, None)])
def test_conceded_solo_goes_to_the_best_of_the_others(tmp_path, capsys, west, winner):
    game = dealt(SOLO, start=solo_totals(n=30, s=90, w=west))
    main(["replay", "--json", conceded(tmp_path / "game.json", game)])
    assert json.loads(capsys.readouterr().out)["winner"] == winner


@pytest.mark.parametrize("command", [["replay", "--json"], ["advise", "--json", "--bot", "easy"]])
def test_a_pattern_that_no_shell_expanded(tmp_path, under_way, capsys, command):
    folder = tmp_path / "games [old]"
    folder.mkdir()
    for name in ("a.json", "b.json", "c.txt"):
        saved(folder / name, under_way)
    assert main([*command, str(folder / "*.json"), str(folder / "?.xml")]) == 1
    out, err = capsys.readouterr()
    assert (len(out.splitlines()), err) == (2, f"{folder / '?.xml'}: no file matches\n")


def test_advice_is_plain_ascii(tmp_path, under_way, capsys, monkeypatch):
    monkeypatch.setattr("spades_desktop.cli.advise.word_reason", lambda *_: "East’s king wins.")
    main(["advise", "--bot", "easy", str(saved(tmp_path / "game.json", under_way))])
    assert capsys.readouterr().out.endswith(". East's king wins.\n")


def test_a_bad_file_is_named_and_does_not_stop_the_rest(tmp_path, under_way, capsys):
    good = saved(tmp_path / "good.json", under_way)
    bad = tmp_path / "bad.json"
    bad.write_text(good.read_text().replace("E play KH", "E play AH"))
    assert main(["replay", "--json", str(bad), str(tmp_path / "no\u2028file"), str(good)]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out)["turn"] == "S"
    illegal, missing = err.splitlines()
    assert illegal == f"{bad}: hand 1, move 5 (E play AH): East does not hold AH"
    assert "no?file: No such file" in missing


def test_advise_gives_the_levels_move_and_reason(tmp_path, under_way, swept, capsys):
    files = [str(saved(tmp_path / "over", swept)), str(saved(tmp_path / "on", under_way))]
    assert main(["advise", *files, "--bot", "Medium", "--json"]) == 1
    out, err = capsys.readouterr()
    move, why, _ = advise(Level.MEDIUM, view(under_way.state, under_way.state.turn), 0)
    assert json.loads(out) == {
        "move": str(move),
        "why": word_reason(why, replace(COMPASS, you=why.seen.seat)).replace("’", "'"),
    }
    assert err == f"{files[0]}: nobody is on turn: the game is over\n"


def test_bot_answers_each_line_and_stops_at_a_bad_one():
    views = [view(state, state.turn) for state, _ in bot_turns(RULES_500, 1)]
    lines = "\r\n".join(map(view_to_line, views))
    result = spades("bot", "medium", input=f"{lines}\n\n{{}}\n")
    assert result.stdout.splitlines() == [str(decide(Level.MEDIUM, seen, 0)) for seen in views]
    assert (result.returncode, result.stderr) == (1, f'line {len(views) + 2}: "rules" is missing\n')


@pytest.mark.parametrize(
    "call",
    [
        "replay",
        "dance",
        "bot champion",
        "--seed many",
        "--speed warp",
        "--rules 250 match --ns easy --ew easy",
        "match --ns easy",
        "match --ns easy --ew easy,champion",
        "match --ns easy --ew easy --games 0",
    ],
)
def test_a_wrong_call_is_one_line_and_status_2(call, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(call.split())
    assert stopped.value.code == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_unreadable_rules_are_refused_before_any_window_opens(capsys):
    assert main(["--rules", "300"]) == 1
    assert capsys.readouterr().err.startswith("300: No such file")


def test_version():
    assert spades("--version").stdout == f"Spades {__version__}\n"


def test_a_name_that_the_console_cannot_show_is_escaped(tmp_path, swept):
    file = saved(tmp_path / "Şükrü.json", swept)
    result = spades("replay", file, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert result.returncode == 0 and r"\u015e\xfckr\xfc.json" in result.stdout


def test_a_closed_pipe_is_silent(tmp_path, swept):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*SPADES, "replay", saved(tmp_path / "game.json", swept)]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert result.returncode == 1
    assert result.stderr == b"" or sys.platform == "win32"


def test_a_windowed_build_has_no_streams_to_write_to(tmp_path, swept):
    script = (
        "import sys; from spades_desktop.cli import main; "
        "sys.stdin = sys.stdout = sys.stderr = None; sys.exit(main())"
    )
    file = saved(tmp_path / "game.json", swept)
    assert subprocess.call([sys.executable, "-c", script, "replay", file]) == 0
