"""The ending's two charts: the lead as it swung, and what the player's decisions cost."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from statistics import fmean

import pygame
from pygame import Rect, Surface

from spades_desktop.text.wording import counted, signed
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import CREAM, Colour, Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets import Canvas, Column, Label, Row, Widget

_MARKER = 26
_SHADE = 0.3  # of a side's colour, under the line
_LEAD_STEP = 50  # points
_COSTLY = 10  # points in a hand
_MOST_NUMBERS = 14  # along a chart


def lead_chart(leads: Sequence[int], marks: Mapping[int, str], height: float) -> Widget:
    """``leads`` begin before the first hand. ``marks`` are letters, by the hand's number."""
    spoken = f"Your lead after each hand: {', '.join(map(signed, leads[1:]))}"
    return Canvas(partial(_paint_lead, leads, marks), height, spoken=spoken)


def cost_of_play(lost: Mapping[int, float], hands: int) -> Widget:
    """``lost`` is by the hand's index, for those that have been analysed."""
    mean = Column(
        Label(f"{fmean(lost.values()):.1f}", Style.FIGURE),
        Label("points lost a hand", Style.CAPTION),
        Label(f"in {counted(len(lost), 'hand')} analysed", Style.SMALL, Tone.MUTED)
        if len(lost) < hands
        else None,
        gap=0,
    )
    return Row(mean, Canvas(partial(_paint_costs, lost, hands), 104), gap=24)


@cached
def marker(letter: str, size: int) -> Surface:
    disc = shapes.disc(size, CREAM).copy()
    image = fonts.render(letter, fonts.Typeface(size * 11 // 20, "Bold"), Theme.INK)
    disc.blit(image, image.get_rect(center=disc.get_rect().center))
    return disc


def marker_size(theme: Theme) -> int:
    return theme.px(_MARKER)


def _write(
    surface: Surface, theme: Theme, words: str, ink: Colour, **anchor: tuple[float, float]
) -> None:
    image = fonts.render(words, theme.typeface(Style.SMALL), ink)
    surface.blit(image, image.get_rect(**anchor))


def _paint_lead(
    leads: Sequence[int], marks: Mapping[int, str], surface: Surface, theme: Theme
) -> None:
    face, muted, inset = (
        theme.typeface(Style.SMALL),
        theme.colour(Tone.MUTED),
        marker_size(theme) // 2,
    )
    reach = _LEAD_STEP * math.ceil(max(1, *map(abs, leads)) / _LEAD_STEP)
    left = fonts.width(signed(-reach), face) + theme.px(10)
    top = max(inset, face.line // 2)
    plot = Rect(left, top, surface.width - left - inset, surface.height - 2 * top - face.size)
    hands = len(leads) - 1
    points = [
        (plot.left + plot.width * hand / hands, plot.centery - plot.height * lead / (2 * reach))
        for hand, lead in enumerate(leads)
    ]
    for level, y in ((reach, plot.top), (0, plot.centery), (-reach, plot.bottom)):
        surface.fill(theme.rule, (plot.left, y, plot.width, theme.px(1)))
        _write(surface, theme, signed(level), muted, midright=(left - theme.px(8), y))
    for tone, half in ((Tone.US, (0, plot.centery)), (Tone.THEM, (plot.centery, surface.height))):
        surface.set_clip((0, half[0], surface.width, half[1] - half[0]))
        area = [(plot.left, plot.centery), *points, (plot.right, plot.centery)]
        pygame.draw.polygon(surface, mix(theme.panel, tone.value, _SHADE), area)
        shapes.polyline(surface, points, theme.colour(tone), theme.px(3))
    surface.set_clip(None)
    every = math.ceil(hands * theme.text_scale / _MOST_NUMBERS)
    for hand in range(every, hands + 1, every):
        _write(surface, theme, str(hand), muted, midbottom=(points[hand][0], surface.height))
    for hand, letter in marks.items():
        image = marker(letter, marker_size(theme))
        surface.blit(image, image.get_rect(center=points[hand]))


def _paint_costs(lost: Mapping[int, float], hands: int, surface: Surface, theme: Theme) -> None:
    line, span = theme.typeface(Style.SMALL).line, surface.width / hands
    floor, most = surface.height - theme.px(1), max(2 * _COSTLY, *lost.values())
    surface.fill(theme.rule, (0, floor, surface.width, theme.px(1)))
    for index, points in lost.items():
        bar = Rect(0, 0, min(theme.px(26), max(1, span * 2 / 3)), (floor - line) * points / most)
        bar.midbottom = (round(span * (index + 0.5)), floor)
        tone = Tone.LOSS if points >= _COSTLY else Tone.MUTED
        pygame.draw.rect(surface, theme.colour(tone), bar, border_radius=theme.px(3))
        if hands * theme.text_scale <= _MOST_NUMBERS:
            words, tone = (str(round(points)), Tone.TEXT) if round(points) else ("✓", Tone.US)
            _write(surface, theme, words, theme.colour(tone), midbottom=bar.midtop)
