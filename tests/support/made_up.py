"""A made-up language, accented and 40% longer, and the faults that it shows on a screen."""

import gettext
import itertools
import re
import string
from contextlib import contextmanager
from unittest import mock

from pygame import Rect

from spades_desktop.text.catalogue import BLANK, Language, switch_to
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.screens.family.shared_signs import Signs
from spades_desktop.ui.table.screen import TableScreen
from spades_desktop.ui.toolkit.widgets import Control, Label, Scroll

_ACCENTED = "áḃçďéḟğĥíĵķĺṁñóṗɋŕšťúṽŵẋýžÁḂÇĎÉḞĞĤÍĴĶĹṀÑÓṖɊŔŠŤÚṼŴẊÝŽ"
_FILLER, _GROWTH = "ä", 0.4
_TO_ACCENTS = str.maketrans(string.ascii_letters, _ACCENTED)
_TO_ENGLISH = str.maketrans(_ACCENTED, string.ascii_letters, _FILLER)
_PIECES = re.compile(rf"{BLANK.pattern}|(?P<word>[A-Za-z]+)|.", re.DOTALL)
_ENGLISH = re.compile(r"[A-Za-z][a-z]+")
_TYPED = re.compile(r"WWW|www|/\S+/|\.json")  # a name or a path may be too long for any layout
_SLACK = 2  # pixels


def made_up(message):
    """The message with accents on its letters and a tail on its words. Its blanks stay."""
    pieces, owed = [], 0
    for piece in _PIECES.finditer(message):
        owed += 0 if piece["name"] else _GROWTH * len(piece[0])
        tail = round(owed) if piece["word"] else 0
        pieces.append(
            piece[0].translate(_TO_ACCENTS) + _FILLER * tail if piece["word"] else piece[0]
        )
        owed -= tail
    return "".join(pieces)


def english(words):
    """Undoes ``made_up``, so that a fault can be reported in English."""
    return words.translate(_TO_ENGLISH)


class MadeUp(gettext.NullTranslations):
    def gettext(self, message):
        return made_up(message)

    def pgettext(self, context, message):
        return made_up(message)

    def ngettext(self, one, many, count):
        return made_up(one if count == 1 else many)


@contextmanager
def in_made_up_language():
    switch_to(MadeUp())
    try:
        yield
    finally:
        switch_to(Language())


def text_faults(app, as_typed):
    """All on the top screen that is untranslated, cut off or overlapping, scrolled to or not.

    ``as_typed`` is a pattern for what is never translated, such as the names of files.
    """
    faults, words = _faults_and_words(app)
    for line in words:
        if left := _ENGLISH.findall(as_typed.sub("", line)):
            faults.add(f"untranslated: {' '.join(left)[:60]!r}")
    return sorted(map(english, faults))


def cut_or_overlapping(app):
    """The faults that can be found in a real language too, which shares English's letters."""
    return sorted(_faults_and_words(app)[0])


def _faults_and_words(app):
    faults, theme = set(app.layout_faults()), app.shell.theme
    words = [*app.top.root.reading(), *app.shell.speech.lines]
    app.shell.speech.lines.clear()
    app.top.focus.mark((-1, -1), ring=False)  # a tip under the pointer may lie over anything
    _forget_the_signs(app.top)
    with _watching_the_lettering() as (lettering, cuts):
        for widget in app.top.root.walk():
            words += [widget.spoken] if isinstance(widget, Control) else []
            words += [widget.content] if isinstance(widget, Label) else []
            if not any(isinstance(each, Scroll) for each in widget.walk()):
                painter = _LetteringPainter(theme, lettering)
                widget.draw(painter)
                faults.update(_misplaced(painter.lines, widget.rect))
        app.top.draw(Painter(theme))
    faults.update(cut for cut in cuts if not _TYPED.search(cut))
    words += [line for line in lettering.values() if not any(line in whole for whole in words)]
    return faults, words


def _forget_the_signs(screen):
    """Both tables keep the picture of their plates and scores, and would not write them again."""
    if isinstance(screen, TableScreen):
        screen.drawing.redraw_signs()
    for widget in screen.root.walk():
        if isinstance(widget, Signs):
            widget._layers = []


@contextmanager
def _watching_the_lettering():
    """Gives the words of each picture of text that is drawn, and a list of what was cut to fit."""
    lettering, cuts = {}, []
    render, shorten, wrap = fonts.render, fonts.shorten, fonts.wrap

    def watched_render(words, *how):
        lettering[picture := render(words, *how)] = words
        return picture

    def watched_shorten(words, face, limit):
        if fonts.width(words, face) > limit:
            cuts.append(f"{words!r} is cut short")
        return shorten(words, face, limit)

    def watched_wrap(words, face, limit):
        too_long = (word for word in words.split() if fonts.width(word, face) > limit)
        cuts.extend(f"the word {word!r} is broken" for word in too_long)
        return wrap(words, face, limit)

    watched = {"render": watched_render, "shorten": watched_shorten, "wrap": watched_wrap}
    with mock.patch.multiple(fonts, balanced=fonts.balanced.__wrapped__, **watched):
        yield lettering, cuts


class _LetteringPainter(Painter):
    """Notes where each line of text goes, even outside the window."""

    def __init__(self, theme, lettering):
        super().__init__(theme)
        self.clip, self.lines, self._lettering = Rect(-9999, -99999, 29999, 299999), [], lettering

    def blit(self, surface, position):
        if words := self._lettering.get(surface, "").strip():
            ink = surface.get_bounding_rect(min_alpha=128).move(position[0], position[1])
            self.lines.append((words, ink))


def _misplaced(lines, room):
    for words, ink in lines:
        if ink.left < room.left - _SLACK or ink.right > room.right + _SLACK:
            yield f"{words!r} runs out of its widget"
    for (words, ink), (other, beside) in itertools.combinations(lines, 2):
        if ink.inflate(-_SLACK, -_SLACK).colliderect(beside):
            yield f"{words!r} overlaps {other!r}"
