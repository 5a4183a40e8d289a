"""One moving card.

Turning a picture smoothly is the slowest part of a frame, so only a few are turned in each.
Meanwhile the last smooth picture is only stretched, which keeps its soft edges.
"""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from spades_desktop.engine import Card
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.cards import Face, upright
from spades_desktop.ui.render.theme import Colour
from spades_desktop.ui.table.geometry import Pose

_FLIP_SHARE = 0.7  # of a move's time
_EDGE_ON = 0.04  # the least share of its width that a turning card shows
_LEAST_ROTOZOOM = 0.75
_DEGREES_NOTICED, _SCALE_NOTICED = 4, 0.04
_DEGREES_UNNOTICED = 1
_WRONG_MARKING = 0.5  # the error of a wrong outline or dimming, where 1 is noticed
_FLYING_DEGREES = 10  # face-down cards in flight share pictures, this far apart


class Shape(NamedTuple):
    """A smooth picture of a card."""

    face: Face
    angle: float
    width: int


class Sprite:
    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        self.card = card
        self.pose = self.target = self._start = pose
        self.dimmed = False
        self.outline: Colour | None = None
        self._drawn: tuple[Shape, Surface] | None = None
        self._clock = self._seconds = 0.0
        self._flipping = False

    @property
    def moving(self) -> bool:
        return self._clock < self._seconds

    @property
    def waiting(self) -> bool:
        return self._clock < 0

    def move(self, target: Pose, seconds: float, delay: float = 0) -> None:
        if target == self.target and seconds:
            return
        self._start, self.target = self.pose, target
        self._flipping = False
        self._clock, self._seconds = -delay if seconds else 0, seconds
        self.advance(0)

    def turn_up(self, card: Card, seconds: float, delay: float = 0) -> None:
        """Show ``card``, turning over on the way to the present target."""
        self.card, self._start = card, self.pose
        self._flipping = seconds > 0
        self._clock, self._seconds = -delay if seconds else 0, seconds

    def advance(self, dt: float) -> None:
        self._clock += dt
        if self.moving:
            self.pose = self._start.towards(self.target, 1 - (1 - self._share) ** 3)
        else:
            self.pose, self._flipping = self.target, False

    def wanted(self, blank: Face) -> Shape:
        if self.card is None or self._turned <= 0.5:
            angle = self.target.angle
            if abs(angle - self.pose.angle) > _FLYING_DEGREES:
                angle = round(self.pose.angle / _FLYING_DEGREES) * _FLYING_DEGREES
            return Shape(blank, _rounded(angle), blank.width)
        face = blank._replace(card=self.card, dimmed=self.dimmed, outline=self.outline)
        nearly_there = abs(self.target.angle - self.pose.angle) < _DEGREES_UNNOTICED
        angle = self.target.angle if nearly_there else self.pose.angle
        return Shape(face, _rounded(angle), round(self.pose.width))

    def error(self, wanted: Shape) -> float:
        """How wrong the present picture looks. Infinite if it is of another card."""
        if self._drawn is None:
            return math.inf
        shape = self._drawn[0]
        if shape == wanted:
            return 0
        if shape.face.card != wanted.face.card:
            return math.inf
        return (
            abs(shape.angle - wanted.angle) / _DEGREES_NOTICED
            + abs(shape.width / wanted.width - 1) / _SCALE_NOTICED
            + (_WRONG_MARKING if shape.face != wanted.face else 0)
        )

    def render(self, shape: Shape) -> None:
        self._drawn = shape, (_smoothly if shape.face.card else _smoothly_cached)(shape)

    @property
    def image(self) -> Surface:
        assert self._drawn
        shape, picture = self._drawn
        zoom, flatness = round(self.pose.width) / shape.width, abs(2 * self._turned - 1)
        if zoom == flatness == 1:
            return picture
        return pygame.transform.scale_by(picture, (zoom * max(_EDGE_ON, flatness), zoom))

    @property
    def _share(self) -> float:
        return max(0.0, self._clock / self._seconds)

    @property
    def _turned(self) -> float:
        return min(1.0, self._share / _FLIP_SHARE) if self._flipping else 1.0


def _rounded(angle: float) -> float:
    return round(angle * 4) / 4


def _smoothly(shape: Shape) -> Surface:
    picture = upright(shape.face)
    zoom = shape.width / shape.face.width
    if zoom < _LEAST_ROTOZOOM:  # rotozoom alone would skip pixels
        picture, zoom = pygame.transform.smoothscale_by(picture, zoom), 1
    if shape.angle == 0 and zoom == 1:
        return picture
    return pygame.transform.rotozoom(picture, shape.angle, zoom)


_smoothly_cached = cached(_smoothly)
