"""The sign of a verdict: a tick for a sound move, and chess's marks for an error."""

from pygame import Surface

from spades_desktop.coach.verdicts import Grade
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art.emblems import lettered_disc
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import Colour, Theme

_MARKS = {Grade.SLIP: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


@cached
def verdict_mark(grade: Grade | None, size: int, colour: Colour) -> Surface:
    if grade:
        return lettered_disc(_MARKS[grade], size, colour)
    tick = shapes.stroke(size * 3 // 5, shapes.TICK, Theme.INK)
    return shapes.blit_centred(shapes.disc(size, colour).copy(), tick)
