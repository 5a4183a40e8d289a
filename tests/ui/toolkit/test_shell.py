import errno
import sys

import pygame
import pytest

from spades_desktop.storage import shared_file
from spades_desktop.ui.screens.shortcuts import Shortcuts
from tests.support.desktop import eventually
from tests.support.monkey import check_picture, rampage
from tests.support.table import enter_until, seated, wait
from tests.support.window import opened


def test_f1_opens_and_closes_the_shortcuts(tmp_path):
    with opened(tmp_path, size=(900, 600), text_scale=2) as app:
        app.press("f1")
        assert isinstance(app.top, Shortcuts) and app.layout_faults() == []
        app.press("f1")
        assert len(app.shell.screens) == 1


def test_ctrl_q_quits_but_not_with_alt_which_types_a_german_at_sign(tmp_path):
    with opened(tmp_path) as app:
        app.press("q", mod=pygame.KMOD_LCTRL | pygame.KMOD_LALT)
        assert app.program.running
        app.press("q", mod=pygame.KMOD_LCTRL)
        assert not app.program.running


def test_a_minimised_window_does_not_poll_its_screen(tmp_path, monkeypatch):
    with opened(tmp_path) as app:
        polls = []
        app.top.update = polls.append
        with monkeypatch.context() as patch:
            patch.setattr(type(app.shell.window), "minimised", True)
            app.frame(pygame.Event(pygame.WINDOWMINIMIZED), dt=1)
            assert not app.shell.animating
        app.frame(pygame.Event(pygame.WINDOWRESTORED), dt=2)
        assert polls == [2]


def test_full_screen_is_remembered(tmp_path):
    with opened(tmp_path) as app:
        app.press("f11")
    with opened(tmp_path) as app:
        assert app.shell.window.state.full_screen


def test_a_click_on_a_dense_screen_lands_on_its_pixel(tmp_path, monkeypatch):
    with opened(tmp_path, size=(900, 600)) as app:
        window = app.shell.window
        monkeypatch.setattr(type(window), "surface", pygame.Surface((1800, 1200)))
        assert window.track(pygame.Event(pygame.MOUSEMOTION, pos=(10, 20))).pos == (20, 40)


def test_without_a_voice_narration_says_so_and_turns_off(tmp_path):
    with opened(tmp_path) as app:
        app.shell.speech.unavailable = True
        app.press("f3")
        assert "no screen reader" in app.shell.notices.toast.message
        assert not app.settings.narration


def full(*job):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_on_a_full_disk_play_goes_on_the_player_is_told_and_saving_catches_up(
    tmp_path, monkeypatch
):
    with seated(tmp_path, size=(900, 600), text_scale=2) as app:
        wait(app)
        with monkeypatch.context() as disk:
            disk.setattr(shared_file, "write_atomically", full)
            enter_until(app, lambda seen: seen.tricks)
            assert "disk is full" in app.shell.notices.trouble
            assert app.layout_faults() == []
        app.press("return")
        eventually(lambda: app.frame() or app.shell.notices.banner is None, "the banner to go")
        check_picture(app)


def test_quitting_with_unsaved_moves_asks_first(tmp_path, monkeypatch):
    close_button = pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)
    with seated(tmp_path, size=(900, 600)) as app:
        monkeypatch.setattr(shared_file, "write_atomically", full)
        enter_until(app, lambda seen: seen.tricks)
        app.frame(*close_button)
        assert "Quit without saving?" in app.words()
        app.press("return")
        assert app.program.running and app.top.decision
        app.frame(*close_button)
        app.frame(*close_button)
        assert app.program.running and len(app.shell.screens) == 3
        app.click("Quit")
        assert not app.program.running


@pytest.mark.skipif(sys.platform == "win32", reason="there the lock keeps the folder in place")
def test_a_vanished_folder_is_told_of_and_gets_the_settings_back(tmp_path):
    data = tmp_path / "data"
    with seated(data, size=(900, 600), muted=True) as app:
        wait(app)
        data.rename(tmp_path / "bin")  # at one stroke, as the app may be writing
        app.press("return")
        eventually(lambda: app.frame() or app.shell.notices.toast, "the news")
        assert "vanished" in app.shell.notices.toast.message
        eventually((data / "settings.json").exists, "the settings")
        check_picture(app)


def test_random_input_breaks_nothing(tmp_path):
    assert len(rampage(tmp_path, events=1500, seed=3)) >= 5


def test_a_key_dismisses_a_toast_unless_it_is_important(tmp_path):
    with opened(tmp_path, size=(900, 600)) as app:
        for important in (False, True):
            app.shell.toast("News", important=important)
            app.press("tab")
            assert bool(app.shell.notices.toast) == important
