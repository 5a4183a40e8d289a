"""Every screen, in a language that is longer than English and has none of its letters."""

import importlib
import pkgutil
import re

import pytest

from spades_desktop import ui
from spades_desktop.text.catalogue import language_name, languages
from spades_desktop.ui.render import fonts
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.widgets import Label, Row, ShortLabel, Style, Tone
from tests.support.made_up import english, in_made_up_language, made_up, text_faults
from tests.support.tours import LONGEST_NAMES, PLAYING_TOURS, TOURS, every_screen, furnished

# The names of files, of the players' own sets of rules, of keys, and of languages.
AS_TYPED = re.compile(
    r"\S*(/\S+/|\.json|spades-record|damaged-)\S*|w{9,}|\bShort\b|\bCtrl\b|\bCmd\b|"
    + "|".join(map(language_name, languages()))
)


def screens_of_the_game():
    """Each class of screen that has no subclass, and is no shared part."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        importlib.import_module(module.name)

    def leaves(screen):
        own = [each for each in screen.__subclasses__() if each.__module__.startswith(ui.__name__)]
        return {leaf for each in own for leaf in leaves(each)} or {screen}

    return {screen for screen in leaves(Screen) if ".parts." not in screen.__module__}


@pytest.mark.parametrize(
    ("size", "text_scale"), [((900, 440), 1), ((900, 440), 2), ((1280, 800), 1)]
)
def test_nothing_is_untranslated_cut_off_or_overlapping(start, tmp_path, size, text_scale):
    faults, visited = {}, set()
    with in_made_up_language(), furnished(tmp_path) as settings:
        settings |= {"narration": True, "card_counter": True, "characters": LONGEST_NAMES}
        app = start(size=size, text_scale=text_scale, **settings)
        for step in every_screen(app, TOURS + PLAYING_TOURS):
            visited.add(type(app.top))
            for fault in text_faults(app, AS_TYPED):
                faults.setdefault(fault, f"{type(app.top).__name__}, after {step}")
    for screen in screens_of_the_game() - visited:
        faults[f"no tour in tests/support/tours.py comes to {screen.__name__}"] = "not checked"
    assert not faults, "\n".join(f"{place}: {fault}" for fault, place in faults.items())


def test_the_language_is_longer_and_can_be_drawn():
    sentence = "The quick brown fox jumps over the lazy dog."
    assert len(made_up(sentence)) == pytest.approx(1.4 * len(sentence), abs=1)
    assert english(made_up(sentence)) == sentence
    assert fonts.has_shapes(made_up(sentence) + made_up(sentence.upper()))
    assert "{Card:object}" in made_up("Play {Card:object}.")


class Overprinted(Label):
    def draw(self, painter):
        for shift in (0, 5):
            place = self.rect.move(shift, 0).topleft
            painter.text(self.content, painter.theme.typeface(self.style), (0, 0, 0), topleft=place)


@pytest.mark.parametrize(
    ("widget", "fault"),
    [
        (Label("Cancel"), "untranslated"),
        (Label(made_up("Cancel"), spoken="Cancel"), "untranslated"),
        (Row(ShortLabel(made_up("Cancel it all"), Style.BODY, Tone.TEXT)), "is cut short"),
        (Label(made_up("Cancel" * 30)), "is broken"),
        (Overprinted(made_up("Cancel")), "overlaps"),
        (Row(Overprinted(made_up("Cancel"))), "runs out of its widget"),
    ],
)
def test_each_kind_of_fault_is_found(start, widget, fault):
    class Faulty(Screen):
        def build(self):
            return widget

    app = start(first=Faulty)
    assert fault in " ".join(text_faults(app, AS_TYPED))
