"""Every screen, in each translation that ships, in small windows and with large text."""

import pytest

from spades_desktop.text.catalogue import language, languages, switch_to
from tests.support.made_up import cut_or_overlapping
from tests.support.tours import LONGEST_NAMES, PLAYING_TOURS, TOURS, every_screen, furnished


@pytest.mark.parametrize(
    ("size", "text_scale"), [((900, 440), 1), ((900, 440), 2), ((1280, 720), 2)]
)
@pytest.mark.parametrize("code", [code for code in languages() if code != "en"])
def test_nothing_is_cut_off_or_overlapping(start, tmp_path, code, size, text_scale):
    switch_to(language(code))
    faults = {}
    with furnished(tmp_path) as settings:
        settings |= {"card_counter": True, "characters": LONGEST_NAMES}
        app = start(size=size, text_scale=text_scale, **settings)
        for step in every_screen(app, TOURS + PLAYING_TOURS):
            for fault in cut_or_overlapping(app):
                faults.setdefault(fault, f"{type(app.top).__name__}, after {step}")
    assert not faults, "\n".join(f"{place}: {fault}" for fault, place in faults.items())
