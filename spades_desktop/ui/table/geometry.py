"""Where each card lies. Lengths without a unit are shares of a card's width."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Vector2

from spades_desktop.engine import HAND_SIZE, Card
from spades_desktop.ui.render.art import ASPECT
from spades_desktop.ui.render.places import Place

LIFT = 0.21  # how far a chosen card rises

# The watcher's hand: each card's step to the next, its lean in degrees, and the fan's curve.
_HAND_STEP, _HAND_LEAN, _HAND_BOW = 0.54, 1.4, 0.0034
_HAND_ENDS = 1.22  # the width of the two leaning end cards
# The same for a face-down fan, which closes up to a share of its steps where there is no room.
_FAN_STEP, _FAN_LEAN, _FAN_BOW = 0.14, 1.8, 0.0032
_FAN_ENDS, _FAN_LENGTH, _TIGHTEST_FAN = 1.25, 2.95, 0.15
# The trick: its cards against the hand's, its height in cards, and how far out each lies.
_TRICK_SCALE, _TRICK_HEIGHT, _TRICK_ACROSS, _TRICK_DOWN = 0.88, 2.06, 1.02, 0.505
_TRICK_LEAN = 4  # degrees
_DECK_OFFSET = 0.3  # toward the dealer, as a share of the trick's room
_TAKEN_SCALE = 0.3

_OUTWARD = {Place.TOP: (0, -1), Place.RIGHT: (1, 0), Place.BOTTOM: (0, 1), Place.LEFT: (-1, 0)}
_FACING = {Place.TOP: 0, Place.RIGHT: 90, Place.BOTTOM: 0, Place.LEFT: -90}


class Pose(NamedTuple):
    x: float
    y: float
    angle: float  # degrees, anticlockwise
    width: float

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def contains(self, point: tuple[int, int]) -> bool:
        x, y = Vector2(point[0] - self.x, point[1] - self.y).rotate(self.angle)
        return abs(x) <= self.width / 2 and abs(y) <= self.width * ASPECT / 2


@dataclass(frozen=True)
class Geometry:
    card: int  # the width of the watcher's cards, in pixels
    small_card: int  # and of the others'
    hands: dict[Place, Rect]
    plates: dict[Place, Rect]
    trick: Rect

    def in_hand(self, place: Place, index: int, count: int, *, lifted: bool = False) -> Pose:
        offset = index - (count - 1) / 2
        area = self.hands[place]
        if place is not Place.BOTTOM:
            return self._in_fan(place, area, offset)
        room = (area.width - _HAND_ENDS * self.card) / max(1, count - 1)
        step = min(_HAND_STEP * self.card, room)
        angle = -_HAND_LEAN * offset
        rise = LIFT * self.card if lifted else 0
        x = area.centerx + offset * step - rise * math.sin(math.radians(angle))
        y = area.top + self.card * (LIFT + ASPECT / 2 + _HAND_BOW * offset**2) - rise
        return Pose(x, y, angle, self.card)

    def in_trick(self, place: Place, card: Card) -> Pose:
        width = round(min(_TRICK_SCALE * self.card, self.trick.height / (_TRICK_HEIGHT * ASPECT)))
        dx, dy = _OUTWARD[place]
        x = self.trick.centerx + dx * width * _TRICK_ACROSS
        y = self.trick.centery + dy * width * ASPECT * _TRICK_DOWN
        return Pose(x, y, -_TRICK_LEAN * dx + card.rank % 5 - 2, width)  # no two land quite alike

    def deck(self, dealer: Place) -> Pose:
        dx, dy = _OUTWARD[dealer]
        x = self.trick.centerx + dx * self.trick.width * _DECK_OFFSET
        y = self.trick.centery + dy * self.trick.height * _DECK_OFFSET
        return Pose(x, y, _FACING[dealer], self.small_card)

    def taken_by(self, place: Place) -> Pose:
        return Pose(*self.plates[place].center, _FACING[place] / 6, self.small_card * _TAKEN_SCALE)

    def _in_fan(self, place: Place, area: Rect, offset: float) -> Pose:
        width = self.small_card
        dx, dy = _OUTWARD[place]
        length = area.height if dx else area.width
        spread = (length / width - _FAN_ENDS) / (_FAN_STEP * (HAND_SIZE - 1))
        offset *= max(_TIGHTEST_FAN, min(1.0, spread))
        along, bow = _FAN_STEP * width * offset, _FAN_BOW * width * offset**2
        if dx:
            y = area.bottom - min(length, _FAN_LENGTH * width) / 2 + along
            return Pose(area.centerx + dx * bow, y, dx * (90 + _FAN_LEAN * offset), width)
        y = area.bottom - width * ASPECT / 2 + dy * bow
        return Pose(area.centerx + along, y, _FAN_LEAN * offset, width)
