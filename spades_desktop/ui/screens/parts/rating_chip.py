"""The player's rating at a glance."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Surface

from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import Colour, Theme
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.toolkit.widgets import Column, Image, Label, Row, Style, Tile, Tone

_TREND_SIZE = (46, 26)
_LEAST_RANGE = 40  # of the trend, so that a steady rating looks steady


def rating_chip(latest: Sequence[int], portrait: str, action: Callable[[], object]) -> Tile:
    """``latest`` is the rating's recent course, and is empty until there is one."""
    figures = Column(
        Label("Your rating", Style.SMALL, Tone.MUTED),
        Label(f"{latest[-1]:,}", Style.HEADING) if latest else Label("Not yet", Style.STRONG),
        gap=0,
    )
    trend = Image(partial(_trend_in, tuple(latest))) if latest[1:] else None
    content = Row(face(portrait, 40, Tone.US), figures, trend, gap=10)
    return Tile("rating", content, action, padding=(12, 5))


def _trend_in(values: tuple[int, ...], theme: Theme) -> Surface:
    width, height = map(theme.px, _TREND_SIZE)
    return _trend(values, (width, height), theme.px(3), theme.colour(Tone.US))


@cached
def _trend(values: tuple[int, ...], size: tuple[int, int], dot: int, ink: Colour) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    plot = picture.get_rect().inflate(-2 * dot - 2, -2 * dot - 2)
    middle, span = (max(values) + min(values)) / 2, max(max(values) - min(values), _LEAST_RANGE)
    points = [
        (
            plot.left + plot.width * place / (len(values) - 1),
            plot.centery - plot.height * (value - middle) / span,
        )
        for place, value in enumerate(values)
    ]
    shapes.polyline(picture, points, ink, dot * 2 / 3)
    pygame.draw.aacircle(picture, ink, points[-1], dot)
    return picture
