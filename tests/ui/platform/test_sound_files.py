import wave

import numpy as np
import pygame
import pytest

from spades_desktop.resources import asset
from spades_desktop.ui.platform.sound import Cue, Sounds

LOWEST_ON_A_LAPTOP = 300  # Hz


def samples_of(cue):
    with wave.open(str(asset("sounds", f"{cue}.wav"))) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 2**15, file.getframerate()


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_carries_on_laptop_speakers(cue):
    samples, rate = samples_of(cue)
    energy = np.abs(np.fft.rfft(samples)) ** 2
    carried = np.fft.rfftfreq(len(samples), 1 / rate) > LOWEST_ON_A_LAPTOP
    assert energy[carried].sum() / energy.sum() > 0.95


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_neither_clips_nor_ends_in_a_click(cue):
    samples, _ = samples_of(cue)
    assert 0.1 < np.abs(samples).max() < 0.6
    assert max(abs(samples[0]), abs(samples[-1])) < 0.005


def test_each_cue_has_a_sound_of_its_own():
    assert len({samples_of(cue)[0].tobytes() for cue in Cue}) == len(Cue)


def test_the_volume_scales_what_is_played(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds, gains = Sounds(), []
    sounds.enable()
    for sounds.volume in (100, 50, 0):
        sounds.play(Cue.WIN)
        gains.append(pygame.mixer.Channel(0).get_sound().get_volume())
        pygame.mixer.stop()
    sounds.close()
    assert gains == [1, 0.25, 0]
