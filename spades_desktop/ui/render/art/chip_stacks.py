"""Stacks of chips, which the ladder is built of."""

import math

from pygame import Surface

from spades_desktop.ui.render.art.svg import rasterise
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import BLACK, WHITE, Colour, mix

# A chip, in the units of the drawing.
_RADIUS, _TILT, _THICKNESS = 35, 10, 14
_WIDTH = 80  # with its shadow
_SPOT_DEGREES, _SPOTS_APART = 17, 60
_ROUNDNESS = (
    f'<defs><linearGradient id="round" gradientUnits="userSpaceOnUse" x1="{-_RADIUS}" y1="0" '
    f'x2="{_RADIUS}" y2="0"><stop offset="0" stop-opacity=".3"/>'
    '<stop offset=".3" stop-opacity="0"/><stop offset="1" stop-opacity=".45"/>'
    "</linearGradient></defs>"
)


@cached
def chip_stack(size: tuple[int, int], colour: Colour) -> Surface:
    """A stack of as many chips as fill ``size``."""
    scale = size[0] / _WIDTH
    tall = size[1] / scale - 2.5 * _TILT
    count = max(1, round(tall / _THICKNESS))
    thickness, base = tall / count, tall / 2 - _TILT / 4
    shapes = [_ROUNDNESS, _oval(base + 2, 1.12, 'fill="#000" opacity=".3"')]
    for index in range(count):
        shade = mix(colour, BLACK, min(0.4, 0.025 * (count - 1 - index)))
        chip = _chip(shade, thickness, turn=(index * 23 + count * 7) % _SPOTS_APART)
        askew = (index * 7 + count) % 5 / 2 - 1
        shapes.append(f'<g transform="translate({askew} {base - index * thickness})">{chip}</g>')
    top = base - tall
    shapes.append(_oval(top, 1, f'fill="rgb{mix(colour, WHITE, 0.2)}"'))
    shapes.append(_oval(top, 0.7, 'fill="none" stroke="#fff" stroke-opacity=".45"'))
    return rasterise("".join(shapes), size, scale)


def _chip(colour: Colour, thickness: float, turn: int) -> str:
    rim = f"A{_RADIUS} {_TILT} 0 0 0 {_RADIUS} 0"
    side = f"M{-_RADIUS} {-thickness}V0{rim}V{-thickness}Z"
    spots = "".join(
        f"M{_on_the_rim(start)}L{_on_the_rim(start + _SPOT_DEGREES)}v{-thickness}"
        f"L{_on_the_rim(start, thickness)}Z"
        for start in range(turn, 180 - _SPOT_DEGREES, _SPOTS_APART)
    )
    return (
        f'<path d="{side}" fill="rgb{colour}"/><path d="{spots}" fill="#fdf8ea" opacity=".3"/>'
        f'<path d="{side}" fill="url(#round)"/>'
        f'<path d="M{-_RADIUS} 0{rim}" fill="none" stroke="#000" opacity=".4"/>'
    )


def _on_the_rim(degrees: float, raised: float = 0) -> str:
    angle = math.radians(degrees)
    return f"{_RADIUS * math.cos(angle):.1f} {_TILT * math.sin(angle) - raised:.1f}"


def _oval(y: float, share: float, paint: str) -> str:
    return f'<ellipse cy="{y}" rx="{_RADIUS * share}" ry="{_TILT * share}" {paint}/>'
