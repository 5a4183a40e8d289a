"""Where each card lies. Lengths without a unit are shares of a card's width."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import Rect, Vector2

from spades_desktop.engine import HAND_SIZE, Card
from spades_desktop.ui.render.art import ASPECT
from spades_desktop.ui.render.places import OUTWARD, Place

LIFT = 0.21  # how far an advised or picked card rises
CROSS_HEIGHT = 2.02 * ASPECT  # that a trick needs to lie in a cross; with less it lies in a row
ROW_HEIGHT = 1.7 * ASPECT  # a row, with its tag above and room for a long message to rise

# The watcher's hand: each card's step to the next, its lean in degrees, and the fan's curve.
_HAND_STEP, _SHORT_HAND_STEP, _HAND_LEAN, _HAND_BOW = 0.5, 0.74, 0.8, 0.0022
_HAND_ENDS = 1.14  # the width of the two leaning end cards
_TIGHTEST_STEP, _CURSOR_ROOM = 0.27, 0.1
_SUIT_GAP = 0.6
# Another hand is fanned out behind its portrait, from one direction toward another, in degrees.
_FAN_REACH = 0.56  # to the middle of a card, in the portrait's diameters
_UPWARD_FANS = {Place.LEFT: (0, 58), Place.RIGHT: (180, 122), Place.TOP: (200, 160)}
_LEVEL_FANS = {Place.LEFT: (-22, 22), Place.RIGHT: (202, 158), Place.TOP: (200, 160)}
_CROSS_ACROSS, _CROSS_DOWN, _ROW_STEP = 1.1, 0.505 * ASPECT, 1.08
_TRICK_LEAN = 5  # degrees
_DECK_OFFSET = 0.22  # toward the dealer, as a share of the trick's room
_TAKEN_SCALE = 0.4

_IN_A_ROW = {Place.LEFT: -1.5, Place.TOP: -0.5, Place.BOTTOM: 0.5, Place.RIGHT: 1.5}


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

    @property
    def upright(self) -> Rect:
        return Rect(0, 0, self.width, self.width * ASPECT).move_to(center=(self.x, self.y))


@dataclass(frozen=True)
class Geometry:
    card: int  # the width of a card in the watcher's hand or in the trick, in pixels
    small_card: int  # and in another hand
    hand: Rect
    portraits: dict[Place, Rect]
    fans_upward: bool
    trick: Rect
    finger: int  # how much of each card in the hand should show, so that it can be tapped

    def in_hand(
        self,
        place: Place,
        index: int,
        count: int,
        *,
        lift: float = 0,
        opened: int | None = None,
        gap_before: int | None = None,
    ) -> Pose:
        """Where a card lies in a hand.

        ``lift`` is a share of ``LIFT``. The others make way for the card at ``opened``, and a
        small gap before the card at ``gap_before`` parts two suits of one colour.
        """
        if place is not Place.BOTTOM:
            return self.fans[place][index]
        offset, gaps = index - (count - 1) / 2, max(1, count - 1)
        suit_gap = _SUIT_GAP if gap_before else 0
        room = self.hand.width / self.card - _HAND_ENDS - suit_gap
        loosest = _SHORT_HAND_STEP + (_HAND_STEP - _SHORT_HAND_STEP) * count / HAND_SIZE
        step = min(max(loosest, self.finger / self.card), room / gaps)
        across = offset * step
        if opened is not None and opened < count - 1:
            wanted = 1 + _CURSOR_ROOM
            step = min(step, max(_TIGHTEST_STEP, (room - wanted) / max(1, gaps - 1)))
            opening = max(0.0, min(wanted - step, room - step * gaps))
            across = offset * step + (opening if index > opened else -opening) / 2
        if gap_before:
            across += (suit_gap if index >= gap_before else -suit_gap) / 2
        angle, rise = -_HAND_LEAN * offset, LIFT * lift
        x = across - rise * math.sin(math.radians(angle))
        y = LIFT + ASPECT / 2 + _HAND_BOW * offset**2 - rise
        return Pose(
            self.hand.centerx + x * self.card, self.hand.top + y * self.card, angle, self.card
        )

    def in_trick(self, place: Place, card: Card | None = None) -> Pose:
        dx, dy = OUTWARD[place]
        wobble = card.rank % 5 - 2 if card else 0  # no two land quite alike
        wide, tall = (length / self.card for length in self.trick.size)
        if tall >= CROSS_HEIGHT:
            x, y = dx * min(_CROSS_ACROSS, (wide - 1) / 2), dy * _CROSS_DOWN
            angle = -_TRICK_LEAN * dx + wobble / 2
        else:
            x = _IN_A_ROW[place] * min(_ROW_STEP, (wide - 1) / 3)
            y, angle = 0, wobble / 2
        centre = self.trick.center
        return Pose(centre[0] + x * self.card, centre[1] + y * self.card, angle, self.card)

    @property
    def whole_trick(self) -> Rect:
        first, *others = (self.in_trick(place).upright for place in Place)
        return first.unionall(others)

    def deck(self, dealer: Place) -> Pose:
        dx, dy = OUTWARD[dealer]
        x = self.trick.centerx + dx * self.trick.width * _DECK_OFFSET
        y = self.trick.centery + dy * self.trick.height * _DECK_OFFSET
        return Pose(x, y, 0, self.small_card)

    def taken_by(self, place: Place) -> Pose:
        return Pose(*self.portraits[place].center, 0, self.card * _TAKEN_SCALE)

    @cached_property
    def fans(self) -> dict[Place, list[Pose]]:
        """The other hands, in which each card keeps its place as the rest are played."""
        return {place: [self._in_fan(place, i) for i in range(HAND_SIZE)] for place in _LEVEL_FANS}

    def _in_fan(self, place: Place, index: int) -> Pose:
        first, last = (_UPWARD_FANS if self.fans_upward else _LEVEL_FANS)[place]
        direction = first + (last - first) * index / (HAND_SIZE - 1)
        portrait = self.portraits[place]
        x, y = portrait.center + Vector2(_FAN_REACH * portrait.width, 0).rotate(-direction)
        return Pose(x, y, direction - 90, self.small_card)
