"""Synthesises the files in assets/sounds: filtered noise for the cards, soft bells for the rest."""

import wave
from pathlib import Path

import numpy as np

RATE = 44_100
FOLDER = Path(__file__).parent.parent / "assets" / "sounds"
noise = np.random.default_rng(13)


def clock(seconds: float) -> np.ndarray:
    return np.arange(round(seconds * RATE)) / RATE


def rustle(seconds: float, pitch: float, attack: float) -> np.ndarray:
    """Noise in a band of about two octaves round ``pitch``, which swells and dies away."""
    time = clock(seconds)
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(time), 1 / RATE), 1) / pitch)
    spectrum = np.fft.rfft(noise.standard_normal(len(time))) * np.exp(-(octaves**2))
    band = np.fft.irfft(spectrum, len(time))
    envelope = np.interp(time, [0, attack, seconds], [0, 1, 0]) ** 3
    return band * envelope / np.abs(band).max()


def bell(pitch: float, seconds: float) -> np.ndarray:
    time = clock(seconds)
    partials = sum(
        weight
        * np.sin(2 * np.pi * pitch * multiple * time)
        * np.exp(-4 * multiple * time / seconds)
        for multiple, weight in ((1, 1), (2, 0.25), (4, 0.08))
    )
    return partials * np.interp(time, [0, 0.005, seconds * 0.8, seconds], [0, 1, 1, 0])


def mix(*parts: tuple[float, np.ndarray]) -> np.ndarray:
    """Each part starts at its time in seconds."""
    delayed = [np.pad(samples, (round(start * RATE), 0)) for start, samples in parts]
    length = max(map(len, delayed))
    return sum(np.pad(samples, (0, length - len(samples))) for samples in delayed)


def tune(pitches: list[float], step: float, ring: float) -> np.ndarray:
    return mix(*((place * step, bell(pitch, ring)) for place, pitch in enumerate(pitches)))


# Each sound, and its peak as a share of full scale.
SOUNDS = {
    "deal": (rustle(0.07, 3200, 0.015), 0.10),
    "flip": (mix((0, rustle(0.08, 2200, 0.05)), (0.06, rustle(0.04, 3800, 0.002))), 0.14),
    "play": (mix((0, rustle(0.08, 1700, 0.003)), (0, 0.5 * bell(170, 0.08))), 0.26),
    "sweep": (rustle(0.32, 1500, 0.12), 0.12),
    "bid": (bell(587, 0.12), 0.10),
    "turn": (tune([659, 880], 0.08, 0.32), 0.09),
    "illegal": (tune([196, 175], 0.09, 0.12), 0.20),
    "score": (tune([784, 988, 1175], 0.06, 0.3), 0.11),
    "win": (tune([523, 659, 784, 1047, 1319], 0.11, 0.9), 0.20),
    "lose": (tune([440, 392, 349, 294], 0.17, 0.7), 0.15),
}

if __name__ == "__main__":
    for name, (samples, peak) in SOUNDS.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            scaled = samples * (peak * 32_767 / np.abs(samples).max())
            file.writeframes(scaled.astype("<i2").tobytes())
