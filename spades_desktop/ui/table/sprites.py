"""One moving card. Turning a picture smoothly is the dear part of a frame, so it is rationed."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from spades_desktop.engine import Card
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.cards import Face, upright
from spades_desktop.ui.table.geometry import Pose

_FLIP_SHARE = 0.7  # of a move's time
_EDGE_ON = 0.04  # the least share of its width that a turning card shows
_LEAST_ROTOZOOM = 0.75
# What makes an image wrong enough to be drawn again at once, and two lesser faults beside that.
_DEGREES_NOTICED, _SCALE_NOTICED = 4, 0.04
_WRONG_MARKING, _ROUGHNESS = 0.5, 0.1


class Shape(NamedTuple):
    """A picture of a card. ``flatness`` is 1, or less while it turns over."""

    face: Face
    angle: float
    width: int
    flatness: float


class Sprite:
    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        self.card = card
        self.pose = self.target = self._start = pose
        self.dimmed = self.outlined = False
        self.image: Surface | None = None
        self.shape: Shape | None = None  # what ``image`` shows
        self.smooth = False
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
        turned = min(1.0, self._share / _FLIP_SHARE) if self._flipping else 1.0
        card = self.card if turned > 0.5 else None
        face = Face(card, blank.width, blank.style, blank.back, self.dimmed, self.outlined)
        angle = round(self.pose.angle * 4) / 4
        return Shape(face, angle, round(self.pose.width), abs(2 * turned - 1))

    def error(self, wanted: Shape) -> float:
        """How wrong the present image looks: from 1 up, it cannot wait for a later frame."""
        shape = self.shape
        if shape is None or shape.face[:4] != wanted.face[:4]:
            return math.inf
        return (
            abs(shape.angle - wanted.angle) / _DEGREES_NOTICED
            + abs(shape.width / wanted.width - 1) / _SCALE_NOTICED
            + abs(shape.flatness - wanted.flatness) / _SCALE_NOTICED
            + (_WRONG_MARKING if shape.face != wanted.face else 0)
            + (0 if self.smooth else _ROUGHNESS)
        )

    def render(self, shape: Shape, *, smooth: bool) -> None:
        self.shape, self.smooth = shape, smooth
        resting_back = smooth and not self.moving and shape.face.card is None
        self.image = (_shared if resting_back else _smoothly if smooth else _quickly)(shape)

    @property
    def _share(self) -> float:
        return max(0.0, self._clock / self._seconds)


def _smoothly(shape: Shape) -> Surface:
    picture = upright(shape.face)
    zoom = shape.width / shape.face.width
    if shape.flatness < 1:
        picture = pygame.transform.scale_by(picture, (max(_EDGE_ON, shape.flatness), 1))
    if zoom < _LEAST_ROTOZOOM:  # rotozoom alone would skip pixels
        picture, zoom = pygame.transform.smoothscale_by(picture, zoom), 1
    if shape.angle == 0 and zoom == 1:
        return picture
    return pygame.transform.rotozoom(picture, shape.angle, zoom)


def _quickly(shape: Shape) -> Surface:
    zoom = shape.width / shape.face.width
    factors = (zoom * max(_EDGE_ON, shape.flatness), zoom)
    return pygame.transform.rotate(
        pygame.transform.scale_by(upright(shape.face), factors), shape.angle
    )


@cached
def _shared(shape: Shape) -> Surface:
    picture = _smoothly(shape).copy()
    picture.set_alpha(255, pygame.RLEACCEL)  # drawn many times, and so several times faster
    return picture
