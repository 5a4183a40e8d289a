"""Where each card lies."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Vector2

from spades_desktop.engine import HAND_SIZE, Card, Seat
from spades_desktop.play.sides import PLAYER
from spades_desktop.ui.render.art import ASPECT

LIFT = 0.21  # how far a chosen card rises, as a share of its width

_FAN_STEP = 0.14
_OUTWARD = {Seat.N: (0, -1), Seat.E: (1, 0), Seat.S: (0, 1), Seat.W: (-1, 0)}
_FACING = {Seat.N: 0, Seat.E: 90, Seat.S: 0, Seat.W: -90}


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
    card: int  # the width of the player's cards
    small_card: int  # and of the others'
    hands: dict[Seat, Rect]
    plates: dict[Seat, Rect]
    trick: Rect

    def in_hand(self, seat: Seat, index: int, count: int, *, lifted: bool = False) -> Pose:
        offset = index - (count - 1) / 2
        area = self.hands[seat]
        if seat is not PLAYER:
            return self._in_fan(seat, area, offset)
        step = min(0.54 * self.card, (area.width - 1.22 * self.card) / max(1, count - 1))
        angle = -1.4 * offset
        rise = LIFT * self.card * lifted
        x = area.centerx + offset * step - rise * math.sin(math.radians(angle))
        y = area.top + self.card * (LIFT + ASPECT / 2 + 0.0034 * offset**2) - rise
        return Pose(x, y, angle, self.card)

    def in_trick(self, seat: Seat, card: Card) -> Pose:
        width = round(min(0.88 * self.card, self.trick.height / (2.06 * ASPECT)))
        dx, dy = _OUTWARD[seat]
        x = self.trick.centerx + dx * width * 1.02
        y = self.trick.centery + dy * width * ASPECT * 0.505
        return Pose(x, y, -4 * dx + card.rank % 5 - 2, width)  # no two land quite alike

    def deck(self, dealer: Seat) -> Pose:
        dx, dy = _OUTWARD[dealer]
        x = self.trick.centerx + dx * self.trick.width * 0.3
        y = self.trick.centery + dy * self.trick.height * 0.3
        return Pose(x, y, _FACING[dealer], self.small_card)

    def taken_by(self, seat: Seat) -> Pose:
        return Pose(*self.plates[seat].center, _FACING[seat] / 6, self.small_card * 0.3)

    def _in_fan(self, seat: Seat, area: Rect, offset: float) -> Pose:
        width = self.small_card
        dx, dy = _OUTWARD[seat]
        length = area.height if dx else area.width
        offset *= max(0.15, min(1.0, (length / width - 1.25) / (_FAN_STEP * (HAND_SIZE - 1))))
        along, bow = _FAN_STEP * width * offset, 0.0032 * width * offset**2
        if dx:
            y = area.bottom - min(length, 2.95 * width) / 2 + along
            return Pose(area.centerx + dx * bow, y, dx * (90 + 1.8 * offset), width)
        y = area.bottom - width * ASPECT / 2 + dy * bow
        return Pose(area.centerx + along, y, 1.8 * offset, width)
