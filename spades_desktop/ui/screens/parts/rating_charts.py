"""The rating among the four levels: where it is, and where it has been."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from spades_desktop.coach.rating import FLAWLESS, LEVEL_RATINGS, Rating
from spades_desktop.progress.rating import RatedHand
from spades_desktop.text.rating import likely_range, the_course, the_scale
from spades_desktop.text.settings import LEVELS
from spades_desktop.text.summaries import date_words
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art.portraits import portrait
from spades_desktop.ui.render.theme import Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.chart_text import write
from spades_desktop.ui.toolkit.widgets import Canvas, Widget

_FACE, _TRACK, _TICK = 40, 10, 8
_BELOW_EASY = 200  # where the scale starts, unless the player is lower still
_STEP = 100  # the history's ends are round numbers
_MOST_POINTS = 120
_BAND = 0.25  # of the line's colour, in the band of uncertainty


def rating_scale(rating: Rating | None, face: str) -> Widget:
    """The levels are named below and above the line in turn, so that large text has room."""

    def tall(theme: Theme, width: int) -> int:
        return theme.px(_FACE + 2 * _TICK) + 2 * theme.typeface(Style.SMALL).line

    return Canvas(partial(_paint_scale, rating, face), tall, spoken=the_scale())


def rating_history(history: Sequence[RatedHand], height: float) -> Widget:
    def tall(theme: Theme, width: int) -> int:
        return theme.text_px(height)

    spoken = the_course([hand.rating.value for hand in history])
    return Canvas(partial(_paint_history, history), tall, spoken=spoken)


def _paint_scale(rating: Rating | None, face: str, surface: Surface, theme: Theme) -> None:
    size, tick, ink = theme.px(_FACE), theme.px(_TICK), theme.colour(Tone.US)
    track = Rect(size // 2, 0, surface.width - size, theme.px(_TRACK))
    track.centery = surface.height // 2
    lowest = min(LEVEL_RATINGS.values()) - _BELOW_EASY
    if rating:
        lowest = min(lowest, likely_range(rating)[0])

    def x_of(value: int) -> int:
        return track.left + round(track.width * (value - lowest) / (FLAWLESS - lowest))

    surface.blit(shapes.rounded(track.size, track.height // 2, theme.rule), track)
    if rating:
        left, right = map(x_of, likely_range(rating))
        surface.blit(shapes.rounded((right - left, track.height), tick, ink), (left, track.top))
    for place, (level, value) in enumerate(LEVEL_RATINGS.items()):
        reach = (size // 2 + tick) * (-1 if place % 2 else 1)
        mark = Rect(x_of(value) - theme.px(1), track.centery, theme.px(2), reach)
        mark.normalize()
        surface.fill(theme.colour(Tone.GOLD), mark)
        anchor = {"midbottom": mark.midtop} if place % 2 else {"midtop": mark.midbottom}
        write(surface, theme, f"{LEVELS[level]()} {value:,}", theme.colour(Tone.GOLD), **anchor)
    if rating:
        picture = portrait(face, size, ink)
        surface.blit(picture, picture.get_rect(center=(x_of(rating.value), track.centery)))


def _paint_history(history: Sequence[RatedHand], surface: Surface, theme: Theme) -> None:
    face, muted, ink = theme.typeface(Style.SMALL), theme.colour(Tone.MUTED), theme.colour(Tone.US)
    every = math.ceil(len(history) / _MOST_POINTS)
    ratings = [hand.rating for hand in history[::-every]][::-1]
    ranges = list(map(likely_range, ratings))
    lows, highs = [low for low, _ in ranges], [high for _, high in ranges]
    low, high = min(lows) // _STEP * _STEP, math.ceil(max(highs) / _STEP) * _STEP
    gap = theme.px(10)
    left = fonts.width(f"{FLAWLESS:,}", face) + gap
    right = max(fonts.width(name(), face) for name in LEVELS.values()) + gap
    plot = Rect(left, face.line // 2, surface.width - left - right, surface.height - 2 * face.line)

    def y_of(value: int) -> float:
        return plot.bottom - plot.height * (value - low) / (high - low)

    def line(values: Sequence[int]) -> list[tuple[float, float]]:
        step = plot.width / (len(values) - 1)
        return [(plot.left + step * place, y_of(value)) for place, value in enumerate(values)]

    pygame.draw.polygon(surface, mix(theme.inset, ink, _BAND), line(highs) + line(lows)[::-1])
    for value in (low, high):
        surface.fill(theme.rule, (plot.left, y_of(value), plot.width, theme.px(1)))
        write(surface, theme, f"{value:,}", muted, midright=(left - gap, y_of(value)))
    named_at = math.inf
    for level, value in LEVEL_RATINGS.items():
        if low <= value <= high:
            gold, y = theme.colour(Tone.GOLD), y_of(value)
            surface.fill(mix(gold, theme.inset, 0.4), (plot.left, y, plot.width, theme.px(1)))
            named_at = min(y, named_at - face.size)  # no two names overlap
            write(surface, theme, LEVELS[level](), gold, midleft=(plot.right + gap, named_at))
    shapes.polyline(surface, line([rating.value for rating in ratings]), ink, theme.px(3))
    first, last = (date_words(hand.played, clock=False) for hand in (history[0], history[-1]))
    write(surface, theme, last, muted, bottomright=(plot.right, surface.height))
    if first != last:
        write(surface, theme, first, muted, bottomleft=(plot.left, surface.height))
