"""The executable in a real window, by real key presses."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.desktop import alive, eventually, running
from tests.support.installed import EXPERTS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")

SPEECH_SERVER = """
AudioOutputMethod "libao"
AddModule "notes" "sd_generic" "{folder}/notes.conf"
DefaultModule notes
"""
# A voice that writes down what it is given to say.
VOICE = r"""
GenericExecuteSynth "printf %s \'$DATA\' >> {folder}/spoken"
AddVoice "en" "MALE1" "any"
DefaultVoice "any"
"""


def moves(game):
    return game.record.hands[0].moves


def test_a_hand_with_experts_is_killed_resumed_and_finished_offline(app, tmp_path):
    app.configure(**EXPERTS)
    with app.opened("--rules", "250", "--seed", 1) as launcher:
        app.desktop.focus()
        before = app.play_until(lambda game: len(game.state.tricks) >= 3)
        family = [launcher, *launcher.children(recursive=True)]
        launcher.children()[0].kill()
        eventually(lambda: not alive(family), "every process to end", seconds=10)

    trace = tmp_path / "trace"
    strace = [shutil.which("strace"), "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", trace]
    with app.opened(under=strace) as process:
        app.desktop.focus()
        app.desktop.press("Return")  # Continue
        after = app.play_until(lambda game: game.results)
        app.quit(process)
    assert moves(after)[: len(moves(before))] == moves(before)
    assert set(re.findall(r"socket\((\w+)", trace.read_text())) == {"AF_UNIX"}
    assert not list(app.temporary.glob("_MEI*"))


def test_killing_the_launcher_alone_ends_the_game_and_clears_its_files(app):
    with app.opened("--rules", "500") as launcher:
        eventually(app.game, "the deal")
        family = launcher.children(recursive=True)
        launcher.kill()
        try:
            eventually(lambda: not alive(family), "the game to end", seconds=10)
        finally:
            for process in alive(family):
                process.kill()
    assert not list(app.temporary.glob("_MEI*"))


def test_a_name_can_be_typed(app):
    def name():
        return json.loads((app.data / "settings.json").read_text()).get("names", {}).get("south")

    app.configure()
    with app.opened() as process:
        app.desktop.focus()
        app.desktop.press(*["shift+Tab"] * 2, "Return")  # Settings
        app.desktop.press(*["Tab"] * 4, "Return", *["Tab"] * 3)  # Names, and the first of them
        app.desktop.xdotool("type", "--delay", 60, "Ada <b>")
        eventually(lambda: name() == "Ada <b>", "the name", seconds=20)
        app.quit(process)


def test_it_speaks_through_speech_dispatcher_even_after_that_restarts(app, tmp_path_factory):
    folder = tmp_path_factory.mktemp("speech")
    socket, spoken = folder / "socket", folder / "spoken"
    (folder / "speechd.conf").write_text(SPEECH_SERVER.format(folder=folder))
    (folder / "notes.conf").write_text(VOICE.format(folder=folder))
    (folder / ".libao").write_text("default_driver=null\n")
    server = ["speech-dispatcher", "--run-single", "--timeout", 0, "--config-dir", folder]
    server += ["--communication-method", "unix_socket", "--socket-path", socket]
    own = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PATH": "/usr/bin:/bin"}
    app.environment["SPEECHD_ADDRESS"] = f"unix_socket:{socket}"
    app.configure(narration=True)

    @contextmanager
    def serving():
        socket.unlink(missing_ok=True)
        spoken.write_text("")
        with running(server, env=own, stdout=subprocess.DEVNULL):
            eventually(socket.exists, "speech-dispatcher")
            yield
            eventually(lambda: "Spades" in spoken.read_text(), "the home screen to be read", 20)

    with ExitStack() as game:
        with serving():
            game.enter_context(app.opened())
        with serving():
            app.desktop.focus()
            app.desktop.press("F2")


def dismiss_the_message_box(app, process):
    """The log that the message names."""
    [log] = eventually(app.logs, "a log")
    box = eventually(app.desktop.message_boxes, "a message box")[0]
    assert process.poll() is None
    app.desktop.xdotool("windowfocus", "--sync", box, "key", "Return")
    _, errors = process.communicate(timeout=30)
    assert process.returncode == 1
    assert str(log) in errors.decode()
    return log.read_text()


def test_a_bot_that_fails_is_logged_and_play_goes_on(app):
    app.configure(blind_nil="never")
    with app.opened("--rules", "500", "--seed", 1) as process:
        app.desktop.focus()
        before = app.play_until(lambda game: game.state.tricks)
        # As when the system clears its temporary folder under a game that was left open.
        next(app.temporary.glob("_MEI*/spades_desktop/assets/network-standard.npz")).unlink()
        for worker in process.children()[0].children():
            if "--multiprocessing-fork" in worker.cmdline():
                worker.kill()
        eventually(lambda: app.logs() or app.desktop.press("Return"), "the error", pause=0.3)
        app.play_until(lambda game: game.results, despite_errors=True)
    assert "network-standard.npz" in app.logs()[0].read_text()
    assert moves(app.game())[: len(moves(before))] == moves(before)


def test_an_error_before_there_is_a_window_is_explained(app):
    app.environment["SDL_VIDEO_X11_WINDOW_VISUALID"] = "0x7fffffff"  # no window can have it
    with app.opened() as process:
        assert "Traceback" in dismiss_the_message_box(app, process)


def test_with_no_display_it_says_so_in_one_line(console):
    done = console.command()
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "display" in done.stderr
