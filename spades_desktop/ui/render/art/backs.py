"""Card backs and the app's icon, as SVG."""

from spades_desktop.storage.settings import Back
from spades_desktop.ui.render.art.style import BLANK_CARD, HEIGHT, WIDTH
from spades_desktop.ui.render.art.svg import GOLD, PAPER, pip, rounded

# The ground, its darker edge, and the motif repeated over it on a 12-unit grid.
_DESIGNS = {
    Back.NAVY: ("#2c4f8a", "#1d3560", "m0-6l6 6l-6 6l-6-6zm0 5l1 1l-1 1l-1-1z"),
    Back.CRIMSON: ("#b02a3a", "#7c1a28", "m0-6q0 6 6 6q-6 0-6 6q0-6-6-6q6 0 6-6z"),
    Back.FOREST: ("#22604c", "#123a2e", "m-6 0l6-6l6 6m-12 6l6-6l6 6"),
    Back.PLUM: ("#643a82", "#40235a", "m-6 0a6 6 0 0 1 12 0a6 6 0 0 1-12 0m4 0h4m-2-2v4"),
}


def back_svg(back: Back) -> str:
    ground, edge, motif = _DESIGNS[back]
    # SDL draws no SVG patterns, so the motif is written out.
    weave = "".join(f"M{x} {y}{motif}" for x in range(-42, 43, 12) for y in range(-66, 67, 12))
    return (
        BLANK_CARD
        + rounded(WIDTH - 12, HEIGHT - 12, 6, f'fill="{edge}"')
        + rounded(96, 144, 0, f'fill="{ground}"')
        + f'<path d="{weave}" fill="none" stroke="#fff" stroke-opacity=".26" stroke-width=".8"/>'
        + rounded(102, 151, 3, f'fill="none" stroke="{GOLD}" stroke-width="1.2"')
        + f'<circle r="30" fill="{edge}" stroke="{GOLD}" stroke-width="1.6"/>'
        + f'<circle r="26" fill="none" stroke="{GOLD}" stroke-width=".6"/>'
        + pip("S", 0, -1, 32, GOLD)
    )


def icon_svg() -> str:
    """The app's icon, 100 units square."""
    card = rounded(46, 64, 5.5, f'fill="{PAPER}"')
    return (
        '<linearGradient id="felt" x1="0" y1="-48" x2="0" y2="48" gradientUnits="userSpaceOnUse">'
        '<stop stop-color="#27866b"/><stop offset="1" stop-color="#0d3a30"/></linearGradient>'
        + rounded(96, 96, 21, 'fill="url(#felt)"')
        + '<g transform="translate(-9 0) rotate(-13)">'
        + rounded(46, 62, 5.5, f'fill="{GOLD}"')
        + '</g><g transform="translate(6 1) rotate(7)">'
        + rounded(49, 67, 7, 'fill="#06201a" fill-opacity=".35"')
        + card
        + pip("S", 0, 0, 38, "#1c2026")
        + "</g>"
    )
