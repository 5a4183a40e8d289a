"""The pictures of the Learn screen: each theme's medallion, and the track between them."""

import math

from pygame import Surface

from spades_desktop.ui.render.art.collage import Collage
from spades_desktop.ui.render.art.style import DeckStyle
from spades_desktop.ui.render.art.svg import pip, rasterise
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import BLACK, WHITE, Colour, mix

TRACK_WIDTH = 16  # design units

# By lesson: strokes in a square of 24 units.
_EMBLEMS = {
    "bidding": "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-4.5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z"
    "M13.3 14V7l-4 5h5.6",
    "team-total": "M5.2 8a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0M2 20c0-8 13-8 13 0"
    "M15.5 5a3.3 3.3 0 0 1 0 6.3M18 14.5c2.5.8 4 2.7 4 5.5",
    "bags": "M9 7.5L7.5 3h9L15 7.5zM9 7.5C5.5 10.5 4 14 4 17c0 3 3 4 8 4s8-1 8-4c0-3-1.5-6.5-5-9.5",
    "counting": "M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z",
    "nil": "M4.5 12a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M4 20L20 4",
    "covering": "M12 2.5l8 3v6c0 5-3.5 8.5-8 10c-4.5-1.5-8-5-8-10v-6z",
    "setting": "M13.5 2L5 13.5h6L10 22l9-12h-6z",
    "reading-bids": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0z"
    "M9.2 12a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0",
    "card-counting": "M6 5v14M10 5v14M14 5v14M18 5v14M2.5 16.5l19-9",
    "finessing": "M2.5 13C5 2 17 1 20.5 11.5M16.2 9.6l4.6 2.8l2-5M8 11h7v10H8z",
    "last-hand": "M5 22V3M5 4c5-3 9 3 15 0v10c-6 3-10-3-15 0",
}
_INK = "#123229"
_SEGMENTS, _SEGMENT_GAP, _RING_RADIUS = 6, 14, 40.5
_ROUND = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'


@cached
def medallion(
    lesson_id: str, size: int, face: Colour, solved: float, ring: Colour, ground: Colour
) -> Surface:
    """A theme's emblem, in a ring that is filled to the share of its drills that are solved."""
    shapes = f'<circle r="46" fill="rgb{ground}"/>'
    for segment in range(_SEGMENTS):
        shapes += _arc(segment, 1, mix(ground, WHITE, 0.22))
        if (filled := min(1, solved * _SEGMENTS - segment)) > 0:
            shapes += _arc(segment, filled, ring)
    shapes += (
        '<defs><linearGradient id="face" x2="0" y2="1">'
        f'<stop stop-color="rgb{mix(face, WHITE, 0.4)}"/><stop offset="1" stop-color="rgb{face}"/>'
        "</linearGradient></defs>"
        f'<circle cy="2" r="31" fill="rgb{mix(face, BLACK, 0.3)}"/>'
        '<circle cy="-2" r="31" fill="url(#face)"/>'
    )
    return rasterise(shapes + _emblem(lesson_id), (size, size), size / 93)


def _emblem(lesson_id: str) -> str:
    if lesson_id not in _EMBLEMS:
        return pip("S", 0, -2, 32, _INK)
    return (
        f'<path d="{_EMBLEMS[lesson_id]}" transform="translate(-18 -20) scale(1.5)" '
        f'stroke="{_INK}" stroke-width="2" {_ROUND}/>'
    )


def _arc(segment: int, share: float, colour: Colour) -> str:
    span = 360 / _SEGMENTS
    start = segment * span + _SEGMENT_GAP / 2
    angles = map(math.radians, (start, start + share * (span - _SEGMENT_GAP)))
    first, last = (f"{_RING_RADIUS * math.sin(a)} {-_RING_RADIUS * math.cos(a)}" for a in angles)
    return (
        f'<path d="M{first}A{_RING_RADIUS} {_RING_RADIUS} 0 0 1 {last}" '
        f'stroke="rgb{colour}" stroke-width="5" {_ROUND}/>'
    )


@cached
def straight_track(length: int, width: int, bed: Colour, line: Colour, *, solid: bool) -> Surface:
    return _track(f"M{-length / 2} 0h{length}", (length, width), width, bed, line, solid=solid)


@cached
def bent_track(
    reach: int, drop: int, width: int, bed: Colour, line: Colour, *, solid: bool
) -> Surface:
    """A bend that goes ``reach`` to the right (or, if negative, the left), down, and back."""
    radius = min(abs(reach) - width // 2, drop // 2)
    out, sweep = math.copysign(radius, reach), int(reach > 0)
    flat = reach - out - math.copysign(width / 2, reach)
    curve = f"a{radius} {radius} 0 0 {sweep}"
    course = (
        f"M{-reach / 2} {-drop / 2}h{flat}{curve} {out} {radius}"
        f"v{drop - 2 * radius}{curve} {-out} {radius}h{-flat}"
    )
    return _track(course, (abs(reach), drop + width), width, bed, line, solid=solid)


def _track(
    course: str, size: tuple[int, int], width: int, bed: Colour, line: Colour, *, solid: bool
) -> Surface:
    dotted = f'stroke-width="{width / 4}" stroke-dasharray=".1 {width * 0.8}"'
    stroke = f'stroke-width="{width * 0.44}"' if solid else dotted
    shapes = (
        f'<path d="{course}" stroke="rgb{bed}" stroke-width="{width}" {_ROUND}/>'
        f'<path d="{course}" stroke="rgb{line}" {stroke} {_ROUND}/>'
    )
    return rasterise(shapes, size, 1)


@cached
def card_fan(height: int, style: DeckStyle) -> Surface:
    picture = Collage((height * 3 // 2, height), height / 100, style)
    picture.fan(("9D", "QS", "KH"), (0, -2), 57, 33, 14)
    return picture.surface


@cached
def rule_book(size: int) -> Surface:
    shapes = (
        '<rect x="-42" y="-24" width="84" height="56" rx="3" fill="#c62839"/>'
        '<path d="M0-22C-10-30-26-30-36-27V24C-26 21-10 21 0 28Z" fill="#efe3c6"/>'
        '<path d="M0-22C10-30 26-30 36-27V24C26 21 10 21 0 28Z" fill="#fdf7ea"/>'
        + pip("S", -18, -2, 22, "#1c2026")
        + '<path d="M9-12q9-4 19-3M9-2q9-4 19-3M9 8q9-4 19-3" '
        f'stroke="#a89a74" stroke-width="2.5" {_ROUND}/>'
    )
    return rasterise(shapes, (size, size), size / 92)


@cached
def magnifier(size: int) -> Surface:
    """A card under a glass."""
    shapes = (
        '<g transform="rotate(-9)"><rect x="-34" y="-36" width="48" height="66" rx="5" '
        f'fill="#fdf7ea"/>{pip("S", -10, -4, 28, "#1c2026")}</g>'
        f'<path d="M27 23L39 36" stroke="#a66a38" stroke-width="8" {_ROUND}/>'
        '<circle cx="13" cy="8" r="19" fill="#7fd6c0" fill-opacity=".35" stroke="#f2c260" '
        'stroke-width="5"/>'
    )
    return rasterise(shapes, (size, size), size / 92)
