"""Every screen, with the longest names, at the extremes of window and text size."""

import pytest

from spades_desktop.storage import Names
from tests.support.tours import every_screen, furnished


@pytest.fixture
def crowded(start, tmp_path):
    with furnished(tmp_path) as settings:
        yield lambda **options: start(names=Names(*["W" * 16] * 4), **settings, **options)


@pytest.mark.parametrize(
    ("size", "text_scale"),
    [((900, 600), 1), ((900, 600), 2), ((900, 1400), 1.5), ((1920, 600), 1.25), ((1920, 1080), 2)],
)
def test_nothing_clips_or_overlaps(crowded, size, text_scale):
    app = crowded(size=size, text_scale=text_scale)
    faults = {step: found for step in every_screen(app) if (found := app.layout_faults())}
    assert faults == {}


def test_tab_reaches_every_control_and_brings_it_into_view(crowded):
    app = crowded(size=(900, 600), text_scale=2)
    for step in every_screen(app):
        reached = set()
        for _ in range(len(app.top.focus.controls)):
            app.press("tab")
            focus = app.top.focus
            reached.add(list(focus.controls.values()).index(focus.current))
            assert focus.at(focus.current.rect.center) is focus.current, (step, focus.current.id)
        assert len(reached) == len(app.top.focus.controls), step
