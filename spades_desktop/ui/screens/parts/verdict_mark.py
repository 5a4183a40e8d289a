"""The sign of a verdict: a tick for a sound move, and chess's marks for an error."""

from pygame import Surface

from spades_desktop.coach.verdicts import Grade
from spades_desktop.ui.render.art.emblems import lettered_disc, tick
from spades_desktop.ui.render.theme import Colour

_MARKS = {Grade.SLIP: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def verdict_mark(grade: Grade | None, size: int, colour: Colour) -> Surface:
    return lettered_disc(_MARKS[grade], size, colour) if grade else tick(size, colour)
