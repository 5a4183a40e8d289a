"""The rating among the four levels: where it is, and where it has been."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from spades_desktop.bots.characters import BY_LEVEL
from spades_desktop.coach.rating import FLAWLESS, LEVEL_RATINGS, Rating
from spades_desktop.progress.rating import RatedHand
from spades_desktop.text.catalogue import number
from spades_desktop.text.rating import history_words, likely_range, the_scale
from spades_desktop.text.settings import LEVELS
from spades_desktop.text.summaries import date_words
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art.portraits import portrait
from spades_desktop.ui.render.theme import WHITE, Colour, Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.chart_text import write
from spades_desktop.ui.toolkit.widgets import Canvas, Widget

_FACE, _OWN_FACE, _TRACK, _STALK = 56, 70, 10, 16
_BEYOND_THE_LEVELS = 100  # where the scale ends, unless the player is further out
_STEP = 100  # the history's ends are round numbers
_HISTORY_HEIGHT, _MOST_POINTS = 130, 120
_BAND = 0.25  # of the line's colour, in the band of uncertainty


def rating_scale(rating: Rating | None, face: str) -> Widget:
    """The four levels along a line, and the player among them."""

    def tall(theme: Theme, width: int) -> int:
        return theme.px(_OWN_FACE + 2 * _STALK) + 2 * theme.typeface(Style.SMALL).line

    return Canvas(partial(_paint_scale, rating, face), tall, spoken=the_scale())


def rating_history(history: Sequence[RatedHand]) -> Widget:
    def tall(theme: Theme, width: int) -> int:
        return theme.text_px(_HISTORY_HEIGHT)

    spoken = history_words([hand.rating.value for hand in history])
    return Canvas(partial(_paint_history, history), tall, spoken=spoken)


def _paint_scale(rating: Rating | None, face: str, surface: Surface, theme: Theme) -> None:
    mint, gold, dark = theme.colour(Tone.US), theme.colour(Tone.GOLD), theme.panel
    own_size, stalk = theme.px(_OWN_FACE), theme.px(_STALK)
    track = Rect(own_size // 2, 0, surface.width - own_size, theme.px(_TRACK))
    track.centery = own_size + stalk
    low, high = likely_range(rating) if rating else (FLAWLESS, 0)
    lowest = min(low, min(LEVEL_RATINGS.values()) - _BEYOND_THE_LEVELS)
    highest = max(high, max(LEVEL_RATINGS.values()) + _BEYOND_THE_LEVELS)

    def x_of(value: int) -> int:
        return track.left + round(track.width * (value - lowest) / (highest - lowest))

    def put(picture: Surface, x: int, y: int = track.centery) -> None:
        surface.blit(picture, picture.get_rect(center=(x, y)))

    def stand(name: str, value: int, size: int, ring: Colour, dot: Colour) -> None:
        x = x_of(value)
        surface.fill(ring, (x - theme.px(1), own_size - 1, theme.px(2), stalk))
        put(portrait(name, size, ring), x, own_size - size // 2)
        put(shapes.disc(theme.px(18), dot, ring, theme.px(3)), x)

    surface.blit(shapes.rounded(track.size, track.height // 2, theme.edge or dark), track)
    if rating:
        filled = (max(1, x_of(rating.value) - track.left), track.height)
        surface.blit(shapes.rounded(filled, track.height // 2, mint), track)
        band = shapes.rounded((max(1, x_of(high) - x_of(low)), theme.px(22)), stalk, mint, alpha=60)
        put(band, (x_of(low) + x_of(high)) // 2)
    for level, value in LEVEL_RATINGS.items():
        passed = rating and rating.value >= value
        ring = mint if passed else theme.colour(Tone.MUTED)
        stand(BY_LEVEL[level][0], value, theme.px(_FACE), ring, dark)
        under, line = track.centery + stalk, theme.typeface(Style.SMALL).line
        write(surface, theme, LEVELS[level](), WHITE, midtop=(x_of(value), under))
        write(surface, theme, number(value), ring, midtop=(x_of(value), under + line))
    if rating:
        stand(face, rating.value, own_size, gold, gold)


def _paint_history(history: Sequence[RatedHand], surface: Surface, theme: Theme) -> None:
    face, muted, ink = theme.typeface(Style.SMALL), theme.colour(Tone.MUTED), theme.colour(Tone.US)
    every = math.ceil(len(history) / _MOST_POINTS)
    ratings = [hand.rating for hand in history[::-every]][::-1]
    ranges = list(map(likely_range, ratings))
    lows, highs = [low for low, _ in ranges], [high for _, high in ranges]
    low, high = min(lows) // _STEP * _STEP, math.ceil(max(highs) / _STEP) * _STEP
    gap = theme.px(10)
    left = fonts.width(number(FLAWLESS), face) + gap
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
        write(surface, theme, number(value), muted, midright=(left - gap, y_of(value)))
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
