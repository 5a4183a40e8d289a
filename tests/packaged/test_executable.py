"""What must hold of the executable on every system."""

import json
import re
import shlex
import subprocess
import sys
from importlib import metadata

from spades_desktop import __version__
from spades_desktop.bots.levels import Level, decide
from spades_desktop.coach.advice import advise
from spades_desktop.engine import Seat, view
from spades_desktop.engine.dealing import first_dealer
from spades_desktop.formats.protocol import view_to_line
from tests.support.commands import saved
from tests.support.desktop import alive, eventually
from tests.support.games import dealt, played
from tests.support.installed import DIST, EXPERTS

BID = played(dealt(), "E bid 3, S bid 3, W bid 3, N bid 3")
SOUTH_DEALS = next(seed for seed in range(99) if first_dealer(seed) is Seat.S)


def test_it_is_small_enough():
    assert (DIST / ("spades.exe" if sys.platform == "win32" else "spades")).stat().st_size <= 55e6


def test_it_gives_its_version_and_licences(console):
    assert console.command("--version").stdout == f"Spades {__version__}\n"
    licences = console.command("--licences").stdout
    for name in ("Python 3", "pygame-ce", "SDL", "numpy", "prismatoid", "pyinstaller", "Inter"):
        assert name in licences
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences
    assert "Source: https://github.com/ethindp/prism" in licences
    assert f"\npygame-ce {metadata.version('pygame-ce')}\n" in licences
    under_the_lgpl = re.findall(r"=\n(.+)\n=+\n\n((?:.+\n)*?)See \"Licence text: lgpl", licences)
    assert len(under_the_lgpl) > 1
    for title, notice in under_the_lgpl:
        assert re.search(r"\d+\.\d+\.\d+", title + notice), f"{title} has no version"


def test_replay_advise_and_bot_answer_as_the_source_does(console):
    record, seen = saved(console.home / "partie é.json", BID), view(BID.state, Seat.E)
    move, why, _ = advise(Level.EXPERT, seen, 0)
    assert json.loads(console.command("replay", record, "--json").stdout)["turn"] == "E"
    advice = console.command("advise", record, "--bot", "expert", "--seed", "0", "--json")
    said = json.loads(advice.stdout)
    assert (said["move"], said["aim"]) == (str(move), why.aim)
    assert (
        console.command("bot", "expert", input=view_to_line(seen)).stdout
        == f"{decide(Level.EXPERT, seen, 0)}\n"
    )


def test_a_bad_file_is_refused_in_one_line(console):
    done = console.command("replay", "missing.json")
    assert (done.returncode, done.stderr) == (1, "missing.json: No such file or directory\n")


def test_a_match_runs_on_workers_and_against_a_second_copy(console):
    (console.home / "short.json").write_text('{"hand_limit": 1}')
    quoted = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    itself = f"exec:{quoted([str(console.program), 'bot', 'medium'])}"
    options = ("--rules", "short.json", "--games", 4, "--jobs", 2, "--timeout", 60, "--json")
    done = console.command("match", "--ns", "hard", "--ew", itself, *options)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["games"] == 4


def test_its_window_opens_experts_bid_and_a_kill_leaves_no_worker(app):
    app.configure(blind_nil="never", **EXPERTS)
    with app.opened("--rules", "500", "--seed", SOUTH_DEALS) as process:
        eventually(lambda: (game := app.game()) and game.state.turn is Seat.S, "three bids")
        family = [process, *process.children(recursive=True)]
        one_file = sys.platform != "darwin"
        game_process = process.children()[-1] if one_file else process
        assert game_process.children(), "no worker was started"
        game_process.kill()
        eventually(lambda: not alive(family), "every process to end", seconds=10)
