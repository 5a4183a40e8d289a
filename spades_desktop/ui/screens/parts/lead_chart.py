"""The ending's chart of the lead, as it swung."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from spades_desktop.text.catalogue import _, with_commas
from spades_desktop.text.wording import signed
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art.emblems import lettered_disc
from spades_desktop.ui.render.theme import CREAM, Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.chart_text import hands_between_numbers, write
from spades_desktop.ui.toolkit.widgets import Canvas, Widget

_MARKER = 26
_SHADE = 0.3  # of a side's colour, under the line
_LEAD_STEP = 50  # points


def lead_chart(leads: Sequence[int], marks: Mapping[int, str], height: float) -> Widget:
    """A chart of ``leads``, from before the first hand. ``marks`` are letters, by hand number."""
    spoken = _("Your lead after each hand: {leads}", leads=with_commas(map(signed, leads[1:])))
    return Canvas(partial(_paint_lead, leads, marks), height, spoken=spoken)


def marker(letter: str, theme: Theme) -> Surface:
    """The lettered disc that ties a hand on the chart to its line under the chart."""
    return lettered_disc(letter, theme.px(_MARKER), CREAM)


def _paint_lead(
    leads: Sequence[int], marks: Mapping[int, str], surface: Surface, theme: Theme
) -> None:
    face, muted = theme.typeface(Style.SMALL), theme.colour(Tone.MUTED)
    inset = theme.px(_MARKER) // 2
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
        write(surface, theme, signed(level), muted, midright=(left - theme.px(8), y))
    for tone, half in ((Tone.US, (0, plot.centery)), (Tone.THEM, (plot.centery, surface.height))):
        surface.set_clip((0, half[0], surface.width, half[1] - half[0]))
        area = [(plot.left, plot.centery), *points, (plot.right, plot.centery)]
        pygame.draw.polygon(surface, mix(theme.panel, tone.value, _SHADE), area)
        shapes.polyline(surface, points, theme.colour(tone), theme.px(3))
    surface.set_clip(None)
    every = hands_between_numbers(hands, theme)
    for hand in range(every, hands + 1, every):
        write(surface, theme, str(hand), muted, midbottom=(points[hand][0], surface.height))
    for hand, letter in marks.items():
        image = marker(letter, theme)
        surface.blit(image, image.get_rect(center=points[hand]))
