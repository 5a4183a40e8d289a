import os
import sys
from pathlib import Path
from subprocess import DEVNULL, run
from types import SimpleNamespace

import pygame
import pytest

from spades_desktop.engine import RULES_250, Seat
from spades_desktop.storage import Paths, Speed, Store
from spades_desktop.storage.games import read_game
from spades_desktop.ui import main
from spades_desktop.ui.platform import loop, second_copy
from spades_desktop.ui.table.screen import TableScreen
from tests.support.desktop import alive, desktop, eventually, needs, running

SPADES = [sys.executable, "-m", "spades_desktop"]


@pytest.fixture
def boxes(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setenv("SPADES_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: shown.append(text))
    return shown


def test_an_unexpected_error_saves_logs_and_says_so(tmp_path, monkeypatch, boxes):
    monkeypatch.setattr(TableScreen, "update", lambda table, dt: 1 / 0)
    with pytest.raises(main.CannotPlay, match="ZeroDivisionError"):
        main.play(lambda app: app.new_game(RULES_250), 5, Speed.INSTANT)
    [log], [game] = (tmp_path / "logs").iterdir(), tmp_path.glob("games/*.json")
    assert str(log) in boxes[0] and "Your game is saved" in boxes[0]
    assert "Traceback" in log.read_text()
    assert read_game(game)[0].seed == 5


def test_a_second_copy_says_so_if_the_first_does_not_come_forward(tmp_path, boxes, monkeypatch):
    monkeypatch.setattr(second_copy, "_PATIENCE_SECONDS", 0.1)
    first = Store(Paths.under(tmp_path))
    with pytest.raises(main.CannotPlay, match="already running"):
        main.play(lambda app: None, None, None)
    first.close()
    assert boxes == ["Spades is already running."]


@pytest.mark.parametrize(
    ("screen", "animating", "rate"),
    [(0, True, 60), (60, True, 60), (120, True, 120), (240, True, 144), (240, False, 20)],
)
def test_motion_follows_the_screen_and_waiting_naps(monkeypatch, screen, animating, rate):
    clock, frames = SimpleNamespace(now=0.0), []

    def frame(events, dt):
        frames.append(dt)
        program.running = clock.now < 2

    def sleep(seconds):
        clock.now += seconds

    program = SimpleNamespace(running=True, animating=animating, frame=frame, rest=sleep)
    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    monkeypatch.setattr(loop, "get_events", lambda while_held: [])
    monkeypatch.setattr(pygame.key, "set_repeat", lambda *times: None)
    loop.run(program, SimpleNamespace(refresh_rate=screen), lambda: None)
    assert frames[-1] == pytest.approx(1 / rate)


def test_a_trackpad_s_fractions_add_up():
    """Of fifteen steps of 0.07, pygame passes on only the one that completes a notch."""
    event = pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0.0, precise_y=-0.07)
    assert loop.normalised(event).precise_y == -1


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_is_a_one_line_error(tmp_path):
    environment = {"SPADES_DATA_DIR": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    done = run(SPADES, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "cannot open a window: there is no display\n"


@needs("Xvfb", "xdotool")
def test_real_keys_play_in_a_real_window_even_after_the_worker_is_killed(tmp_path):
    def moves():
        files = Path(tmp_path, "games").glob("*.json")
        return next((read_game(file)[1].record.hands[0].moves for file in files), ())

    def press_until(count):
        eventually(lambda: screen.press("Return") or len(moves()) >= count, f"{count} moves")

    def mine():
        return sum(seat is Seat.S for seat, _ in moves())

    (tmp_path / "settings.json").write_text('{"partner": "medium"}')
    with desktop() as screen:
        environment = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        environment |= {"DISPLAY": screen.display, "SPADES_DATA_DIR": str(tmp_path)}
        environment |= {"SDL_AUDIODRIVER": "dummy"}
        command = [*SPADES, "--rules", "250", "--seed", "1", "--speed", "instant"]
        with running(command, env=environment, stderr=DEVNULL) as game:
            screen.focus()
            press_until(8)
            for child in game.children():
                if "spawn_main" in " ".join(child.cmdline()):
                    child.kill()
            press_until(20)
            before = mine()
            screen.xdotool("keydown", "Return", "sleep", 1.8, "keyup", "Return")
            assert mine() <= before + 2  # one press may still have been on its way
            second = run(SPADES, env=environment, capture_output=True, text=True, timeout=30)
            assert second.stderr == "Spades is already running.\n"  # with no box to close
            children = game.children()
            screen.press("ctrl+q")
            assert game.wait(20) == 0
            eventually(lambda: not alive(children), "the workers to end")
