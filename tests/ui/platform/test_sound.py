import pygame
import pytest

from spades_desktop.ui.platform.sound import Cue, Sounds


@pytest.fixture
def sounds_on(monkeypatch):
    def sounds_on(driver):
        pygame.mixer.quit()
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        sounds = Sounds()
        sounds.open()
        return sounds

    yield sounds_on
    pygame.mixer.quit()


def test_every_cue_sounds_unless_muted(sounds_on):
    sounds = sounds_on("dummy")
    for cue in Cue:
        for sounds.muted in (True, False):
            pygame.mixer.stop()
            sounds.play(cue)
            assert pygame.mixer.get_busy() != sounds.muted


def test_without_a_device_play_is_silent(sounds_on):
    sounds_on("no such device").play(Cue.WIN)
    assert pygame.mixer.get_init() is None
