import pygame
import pytest

from spades_desktop.ui.platform.sound import IDLE_SECONDS, Cue, Sounds


@pytest.fixture
def sounds_on(monkeypatch):
    def sounds_on(driver):
        pygame.mixer.quit()
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        sounds = Sounds()
        sounds.enable()
        return sounds

    yield sounds_on
    pygame.mixer.quit()


def test_every_cue_sounds_unless_muted(sounds_on):
    sounds = sounds_on("dummy")
    for cue in Cue:
        sounds.muted = False
        sounds.play(cue)
        assert pygame.mixer.get_busy()
        sounds.muted = True
        sounds.update(0)
        sounds.play(cue)
        assert pygame.mixer.get_init() is None


def test_the_device_is_open_only_for_a_while_after_a_sound(sounds_on):
    sounds = sounds_on("dummy")
    assert pygame.mixer.get_init() is None
    for _ in range(2):
        sounds.play(Cue.PLAY)
        sounds.update(IDLE_SECONDS - 1)
        assert pygame.mixer.get_init()
    sounds.update(1)
    assert pygame.mixer.get_init() is None
    sounds.play(Cue.PLAY)
    assert pygame.mixer.get_busy()


def test_a_device_that_is_plugged_in_later_is_found(sounds_on, monkeypatch):
    sounds = sounds_on("no such device")
    sounds.play(Cue.PLAY)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.update(IDLE_SECONDS)
    sounds.play(Cue.PLAY)
    assert pygame.mixer.get_busy()


def test_without_a_device_play_is_silent(sounds_on):
    sounds_on("no such device").play(Cue.WIN)
    assert pygame.mixer.get_init() is None
