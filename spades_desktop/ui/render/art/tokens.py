"""The small things on the table: trick pips, bags, bidding chips, and their like."""

import math

import pygame
from pygame import Surface

from spades_desktop.ui.render.art.svg import both_ends, pip, rasterise, rounded
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import WHITE, Colour, Theme

MOST_BAGS = 10  # that a meter has room for

_PIP_ASPECT = 1.33
_INK = f"rgb{Theme.INK}"
_BAG = "M-24-46H24L12-22C60 6 56 48 0 48C-56 48-60 6-12-22Z"
_STAR = "M0-50Q6-6 50 0Q6 6 0 50Q-6 6-50 0Q-6-6 0-50Z"
_LEAF = "M0 0C-9-8-9-22 0-32C9-22 9-8 0 0Z"
_CHIP_SPOTS, _RAYS, _LEAVES = 8, 20, 8
_RING_RADIUS, _RING_GAP = 45, 5  # in hundredths of the diameter; and in degrees


@cached
def trick_pips(taken: int, owed: int, width: int, room: int, colour: Colour) -> Surface:
    """A mark for each trick: filled if taken, hollow if still owed, and a plus if extra."""
    count, height = max(taken, owed), round(width * _PIP_ASPECT)
    step = min(width * 5 / 4, (room - width) / max(1, count - 1))
    row = Surface((round(max(0, count - 1) * step) + width, height), pygame.SRCALPHA)
    narrow = min(width, round(step) - 1) if count > 1 else width
    for index in range(count):
        row.blit(_pip(index < taken, index < owed, (narrow, height), colour), (index * step, 0))
    return row


@cached
def _pip(taken: bool, owed: bool, size: tuple[int, int], colour: Colour) -> Surface:
    ink, width = f"rgb{colour}", 100 * size[0] / size[1]
    if taken and owed:
        shapes = rounded(width, 100, 16, f'fill="{ink}"') + pip("S", 0, 0, width * 0.62, _INK)
    elif taken:
        arm = width * 0.27
        plus = f'<path d="M{-arm} 0H{arm}M0 {-arm}V{arm}" stroke="{ink}" stroke-width="11"/>'
        shapes = rounded(width, 100, 16, f'fill="{ink}" fill-opacity="0.3"') + plus
    else:
        shapes = rounded(width - 8, 92, 14, f'fill="none" stroke="{ink}" stroke-width="7"')
    return rasterise(shapes, size, size[1] / 100)


@cached
def bag_meter(held: int, new: int, limit: int, columns: int, size: int, colour: Colour) -> Surface:
    """A bag for each that is held, an outline for each new one, and dots up to the limit."""
    step, rows = 112, math.ceil(limit / columns)
    shapes = ""
    for index in range(limit):
        row, column = divmod(index, columns)
        x, y = (column - (columns - 1) / 2) * step, (row - (rows - 1) / 2) * step
        if index < held:
            shape = f'<path d="{_BAG}" fill="rgb{colour}"/>'
        elif index < held + new:
            shape = f'<path d="{_BAG}" fill="none" stroke="white" stroke-width="11"/>'
        else:
            shape = '<circle cy="12" r="16" fill="white" fill-opacity="0.3"/>'
        shapes += f'<g transform="translate({x} {y})">{shape}</g>'
    scale = size / 100
    return rasterise(shapes, (round(columns * step * scale), round(rows * step * scale)), scale)


@cached
def trick_strip(cells: tuple[Colour | None, ...], cell: tuple[int, int]) -> Surface:
    """The thirteen tricks in a row, each in the colour of the side that bid it."""
    step = cell[0] + max(1, cell[0] // 3)
    strip = Surface((step * (len(cells) - 1) + cell[0], cell[1]), pygame.SRCALPHA)
    for index, colour in enumerate(cells):
        rect = (index * step, 0, *cell)
        pygame.draw.rect(strip, colour or (*WHITE, 110), rect, 0 if colour else 1, cell[0] // 4)
    return strip


@cached
def trick_ring(cells: tuple[Colour | None, ...], diameter: int) -> Surface:
    """The thirteen tricks round a circle, each in the colour of the side that bid it."""
    shapes = '<circle r="50" fill="black" fill-opacity="0.3"/>'
    sweep = 360 / len(cells) - _RING_GAP
    x, y = (_RING_RADIUS * turn(math.radians(sweep)) for turn in (math.sin, math.cos))
    arc = f"M0-{_RING_RADIUS}A{_RING_RADIUS} {_RING_RADIUS} 0 0 1 {x:.2f} {-y:.2f}"
    for index, colour in enumerate(cells):
        paint = f'stroke="rgb{colour}"' if colour else 'stroke="white" stroke-opacity="0.14"'
        turn = index * 360 / len(cells) + _RING_GAP / 2
        shapes += (
            f'<path d="{arc}" fill="none" {paint} stroke-width="6.5" transform="rotate({turn})"/>'
        )
    return rasterise(shapes, (diameter, diameter), diameter / 100)


@cached
def chip(diameter: int, fill: Colour, spots: Colour) -> Surface:
    shapes = f'<circle r="49" fill="rgb{fill}"/>'
    for spot in range(_CHIP_SPOTS):
        turn = (spot + 0.5) * 360 / _CHIP_SPOTS
        shapes += (
            f'<path d="M-7-48.3H7L5.6-38H-5.6Z" fill="rgb{spots}" transform="rotate({turn})"/>'
        )
    return rasterise(shapes, (diameter, diameter), diameter / 100)


@cached
def bracket(arm: int, thickness: int, angle: float) -> Surface:
    """A white corner, edged in black to show on a card too. Unturned, it is the bottom right."""
    end, bend = arm / 2, 2.5 * thickness
    corner = f"M{-end} {end}H{end - bend}Q{end} {end} {end} {end - bend}V{-end}"
    shapes = "".join(
        f'<path d="{corner}" fill="none" stroke="{ink}" stroke-width="{width}" '
        'stroke-linecap="round"/>'
        for ink, width in ((_INK, thickness * 1.9), ("white", thickness))
    )
    side = arm + 2 * thickness
    return rasterise(shapes, (side, side), 1, angle)


@cached
def dashed_slot(size: tuple[int, int], thickness: int, colour: Colour) -> Surface:
    """A card's dashed outline. Each dash is a line, as SDL's ``stroke-dasharray`` can flood it."""
    width, height, radius = size[0] - 2 * thickness, size[1] - 2 * thickness, size[0] / 12
    right, bottom = width / 2, height / 2
    bend = f"a{radius} {radius} 0 0 1"
    strokes = [
        f"M{-right} {radius - bottom}{bend} {radius} {-radius}",
        f"M{right - radius} {-bottom}{bend} {radius} {radius}",
        *(f"M{start} {-bottom}H{end}" for start, end in _dashes(width - 2 * radius, thickness)),
        *(f"M{right} {start}V{end}" for start, end in _dashes(height - 2 * radius, thickness)),
    ]
    paint = f'fill="none" stroke="rgb{colour}" stroke-width="{thickness}"'
    shade = rounded(width, height, radius, 'fill="black" fill-opacity="0.14"')
    return rasterise(shade + both_ends(f'<path d="{"".join(strokes)}" {paint}/>'), size, 1)


def _dashes(length: float, thickness: int) -> list[tuple[float, float]]:
    """Where each begins and ends, along a side centred on 0 that has a gap at both ends."""
    dash, gap = 4 * thickness, 3 * thickness
    count = max(0, round((length - gap) / (dash + gap)))
    stretch = length / (count * (dash + gap) + gap)
    starts = (stretch * (gap + index * (dash + gap)) - length / 2 for index in range(count))
    return [(start, start + stretch * dash) for start in starts]


@cached
def pointer(size: int, colour: Colour, angle: float) -> Surface:
    """The tail of a bubble. It points down, before it is turned."""
    tail = f'<path d="M-50-2H50L0 50Z" fill="rgb{colour}"/>'
    return rasterise(tail, (size, size), size / 100, angle)


@cached
def star(size: int, colour: Colour) -> Surface:
    return rasterise(f'<path d="{_STAR}" fill="rgb{colour}"/>', (size, size), size / 100)


@cached
def rays(diameter: int) -> Surface:
    """A burst of light, which fades toward its edge."""
    fade = (
        '<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">'
        '<stop offset="0" stop-color="#fff6d8" stop-opacity="0.42"/>'
        '<stop offset="1" stop-color="#fff6d8" stop-opacity="0"/></radialGradient>'
    )
    angles = [math.tau * edge / (2 * _RAYS) for edge in range(2 * _RAYS)]
    ends = [f"L{50 * math.cos(angle):.2f} {50 * math.sin(angle):.2f}" for angle in angles]
    path = "".join(f"M0 0{one}{other}Z" for one, other in zip(ends[::2], ends[1::2], strict=True))
    shapes = f'<defs>{fade}</defs><path d="{path}" fill="url(#fade)"/>'
    return rasterise(shapes, (diameter, diameter), diameter / 100)


@cached
def laurel(height: int, *, mirrored: bool) -> Surface:
    """The left branch of a wreath."""
    shapes = ""
    for leaf in range(_LEAVES):
        turn = -48 + 96 * leaf / (_LEAVES - 1)
        pair = (
            f'<path d="{_LEAF}" fill="#e6b450" transform="rotate(-28)"/>'
            f'<path d="{_LEAF}" fill="#b8892f" transform="rotate(32) scale(0.85)"/>'
        )
        shapes += f'<g transform="translate(108 14) rotate({turn}) translate(-130 0)">{pair}</g>'
    flip = "scale(-1 1)" if mirrored else ""
    return rasterise(
        f'<g transform="{flip}">{shapes}</g>', (height * 9 // 20, height), height / 240
    )
