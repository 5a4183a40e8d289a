"""The sign of a verdict: a tick for a sound move, and chess's marks for an error."""

from pygame import Surface

from spades_desktop.coach.verdicts import Grade
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.theme import Colour, Theme

_MARKS = {Grade.SLIP: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
_TICK = ((0.2, 0.54), (0.42, 0.74), (0.8, 0.3))


@cached
def verdict_mark(grade: Grade | None, size: int, colour: Colour) -> Surface:
    disc = shapes.disc(size, colour).copy()
    if grade:
        sign = fonts.render(_MARKS[grade], Typeface(max(1, size * 11 // 20), "Bold"), Theme.INK)
    else:
        sign = shapes.stroke(size * 3 // 5, _TICK, Theme.INK)
    disc.blit(sign, sign.get_rect(center=disc.get_rect().center))
    return disc
