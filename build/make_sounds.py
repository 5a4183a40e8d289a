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
    """Adds sounds together, each starting at its time in seconds."""
    delayed = [np.pad(samples, (round(start * RATE), 0)) for start, samples in parts]
    length = max(map(len, delayed))
    return sum(np.pad(samples, (0, length - len(samples))) for samples in delayed)


def tune(pitches: list[float], step: float, ring: float) -> np.ndarray:
    return mix(*((place * step, bell(pitch, ring)) for place, pitch in enumerate(pitches)))


def horn(start: float, end: float, seconds: float) -> np.ndarray:
    """A muted brass note that slides from one pitch to another."""
    time = clock(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(time))) / RATE
    partials = sum(np.sin(multiple * phase) / multiple**1.3 for multiple in range(1, 7))
    return partials * np.interp(time, [0, 0.025, seconds * 0.6, seconds], [0, 1, 0.7, 0])


def knock(pitch: float) -> np.ndarray:
    """A knuckle on wood."""
    return mix((0, bell(pitch, 0.09)), (0, 0.5 * bell(pitch * 2.4, 0.05)))


def riffle(cards: int, seconds: float) -> np.ndarray:
    """Two halves of a deck falling into each other, faster and faster."""
    shares = np.linspace(0, 1, cards)
    loudness = 0.35 + np.sin(np.pi * shares) * noise.uniform(0.3, 0.65, cards)
    starts = seconds * shares**0.8
    flicks = (level * rustle(0.025, noise.uniform(2200, 3600), 0.001) for level in loudness)
    return mix(*zip(starts, flicks, strict=True))


def shatter(pieces: int, seconds: float) -> np.ndarray:
    """A crack, and splinters of glass after it."""
    splinters = (
        (start, 0.3 * (1 - start / seconds) * bell(noise.uniform(2000, 4200), 0.12))
        for start in noise.uniform(0.02, seconds, pieces)
    )
    return mix((0, rustle(0.12, 2600, 0.001)), *splinters)


def coins(pitches: list[float], step: float) -> np.ndarray:
    clinks = (mix((0, bell(pitch, 0.14)), (0, 0.6 * bell(pitch * 1.51, 0.1))) for pitch in pitches)
    return mix(*((place * step, clink) for place, clink in enumerate(clinks)))


# Each sound, and its peak as a share of full scale. A laptop's speakers give almost nothing
# below 300 Hz, so no note is lower.
SOUNDS = {
    "flip": (mix((0, rustle(0.08, 2200, 0.05)), (0.06, rustle(0.04, 3800, 0.002))), 0.28),
    "play": (mix((0, rustle(0.08, 1700, 0.003)), (0, 0.3 * bell(420, 0.06))), 0.46),
    "sweep": (rustle(0.32, 1500, 0.12), 0.24),
    "bid": (bell(587, 0.12), 0.20),
    "turn": (tune([659, 880], 0.08, 0.32), 0.18),
    "illegal": (mix((0, knock(494)), (0.1, knock(415))), 0.34),
    "score": (tune([784, 988, 1175], 0.06, 0.3), 0.22),
    "win": (tune([523, 659, 784, 1047, 1319], 0.11, 0.9), 0.40),
    "lose": (tune([587, 523, 466, 392], 0.17, 0.7), 0.30),
    "shuffle": (mix((0, riffle(26, 0.42)), (0.46, 0.5 * rustle(0.22, 1900, 0.1))), 0.30),
    "trump": (mix((0, rustle(0.1, 2100, 0.002)), (0, 0.4 * tune([392, 784], 0.02, 0.26))), 0.54),
    "spades_broken": (
        mix((0, rustle(0.2, 1300, 0.16)), (0.15, tune([440, 659, 880], 0.01, 0.7))),
        0.36,
    ),
    "nil_made": (tune([784, 1175, 1568, 1976, 2349], 0.07, 0.6), 0.30),
    "nil_broken": (mix((0, shatter(14, 0.4)), (0.08, 0.4 * tune([740, 523], 0.16, 0.5))), 0.44),
    "set": (mix((0, horn(466, 455, 0.2)), (0.22, horn(415, 349, 0.55))), 0.22),
    "bag_penalty": (
        mix((0, knock(370)), (0.1, 0.4 * coins([2093, 1865, 1661, 1397, 1245, 1047], 0.075))),
        0.42,
    ),
}

if __name__ == "__main__":
    for name, (samples, peak) in SOUNDS.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            scaled = samples * (peak * 32_767 / np.abs(samples).max())
            file.writeframes(scaled.astype("<i2").tobytes())
