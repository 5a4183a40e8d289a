"""Card faces, as SVG."""

from functools import cache
from string import Template

from spades_desktop.engine import ACE, BIG_JOKER, LITTLE_JOKER, Card, Suit
from spades_desktop.resources import asset
from spades_desktop.ui.render.art.style import BLANK_CARD, CHIP_ASPECT, DeckStyle, suit_colour
from spades_desktop.ui.render.art.svg import GOLD, both_ends, lettering, pip, rounded

_BLACK, _RED, _NAVY, _GREEN = "#1c2026", "#c62839", "#27467a", "#1f6b4c"
_COURTS = {"K": "king", "Q": "queen", "J": "jack"}
_COMPLEXIONS = {
    "S": {"skin": "#b97f56", "shade": "#9c6642", "hair": "#2e2428", "grey": "#e4e2de"},
    "H": {"skin": "#f6dcc0", "shade": "#e5c09c", "hair": "#b9772e", "grey": "#efe3c6"},
    "D": {"skin": "#d9a679", "shade": "#bf8a5e", "hair": "#5a3526", "grey": "#8a6248"},
    "C": {"skin": "#ecc79f", "shade": "#d6aa7e", "hair": "#3a2c2a", "grey": "#c9c9cc"},
}
_DRESS = {
    "S": {"robe": _NAVY, "trim": _RED, "background": "#b9cfea"},
    "H": {"robe": _RED, "trim": _NAVY, "background": "#f7c3bf"},
    "D": {"robe": "#d0562c", "trim": _NAVY, "background": "#fbd9a8"},
    "C": {"robe": "#343a4a", "trim": _RED, "background": "#b5d6c0"},
}
_FOUR_COLOUR_DRESS = _DRESS | {
    "S": {"robe": "#343a4a", "trim": _RED, "background": "#cfd1d6"},
    "D": {"robe": "#1f56ad", "trim": "#d0562c", "background": "#b4d0f5"},
    "C": {"robe": _GREEN, "trim": _NAVY, "background": "#b5dcbc"},
}
# The frame of a court card steps round both indices.
_FRAME = (
    "M-27-78H47Q52-78 52-73V20Q52 25 47 25H37Q32 25 32 30V73Q32 78 27 78"
    "H-47Q-52 78-52 73V-20Q-52-25-47-25H-37Q-32-25-32-30V-73Q-32-78-27-78Z"
)
_STAR = "M0-10L2.9-3.6L9.8-3L4.6 1.7L6.1 8.5L0 5L-6.1 8.5L-4.6 1.7L-9.8-3L-2.9-3.6Z"

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, *((x, y / 3) for x, y in _CORNERS))
_PIPS: dict[str, tuple[tuple[float, float], ...]] = {
    "2": ((0, -1), (0, 1)),
    "3": ((0, -1), (0, 0), (0, 1)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -0.5)),
    "8": (*_SIX, (0, -0.5), (0, 0.5)),
    "9": (*_EIGHT, (0, 0)),
    "T": (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}
_PIP_SCALES = {"D": 1.08, "C": 0.96}  # so that the four suits look equally heavy
_FLOURISH = "M0-70.4l2.6 4.4L0-61.6-2.6-66ZM6-66.4h12v.8H6ZM-6-66.4h-12v.8h12Z"


def face_svg(card: Card, style: DeckStyle) -> str:
    """A card's face. A large-index court runs over the edge, and must be cut to the outline."""
    if card in (BIG_JOKER, LITTLE_JOKER):
        return BLANK_CARD + _joker(big=card == BIG_JOKER)
    rank, suit = card.code[0], card.code[1]
    ink = suit_colour(suit, style)
    face = (_large_face if style.large_index else _face)(rank, suit, ink, style)
    return BLANK_CARD + face + (_trump_marks(style) if card.rank > ACE else "")


def chip_svg(card: Card, style: DeckStyle, paper: str) -> str:
    """A card's index alone, on a slip 100 units wide, for showing many cards in little room."""
    slip = rounded(100, 100 * CHIP_ASPECT, 16, f'fill="{paper}"')
    if card in (BIG_JOKER, LITTLE_JOKER):
        big = card == BIG_JOKER
        return (
            slip + _star(0, -33, 3.4, big=big) + lettering("J", 0, 38, 46, _RED if big else _BLACK)
        )
    rank, suit = card.code[0], card.code[1]
    ink = suit_colour(suit, style)
    below = pip(suit, 0, 36, 56, ink)
    if card.rank > ACE:
        below = f'<circle cy="36" r="36" fill="{GOLD}"/>' + pip(suit, 0, 36, 48, _BLACK)
    return slip + lettering(rank, 0, -35, 54, ink) + below


def body_svg(style: DeckStyle, paint: str) -> str:
    """A shape that covers a face but for its indices."""
    if style.large_index:
        outline = "M-10-88H53Q63-88 63-78V78Q63 88 53 88H-53Q-63 88-63 78V-2H-10Z"
    else:
        outline = "M-35-88H53Q63-88 63-78V32H35V88H-53Q-63 88-63 78V-32H-35Z"
    return f'<path d="{outline}" {paint}/>'


def _face(rank: str, suit: str, ink: str, style: DeckStyle) -> str:
    numeral = lettering(rank, 0, -69.5, 20, ink)
    numeral = (
        f'<g transform="translate(-47.5 0) scale({0.86 if rank == "T" else 1} 1)">{numeral}</g>'
    )
    return _picture(rank, suit, ink, style) + both_ends(numeral + pip(suit, -47.5, -46, 17, ink))


def _picture(rank: str, suit: str, ink: str, style: DeckStyle) -> str:
    if rank in _COURTS:
        return (
            f'<path d="{_FRAME}" fill="{_dress(suit, style)["background"]}"/>'
            + _court(rank, suit, style)
            + f'<path d="{_FRAME}" fill="none" stroke="#c98f27" stroke-width=".9"/>'
        )
    if rank + suit == "AS":
        return _drawing("ace-spades").template + both_ends(f'<path d="{_FLOURISH}" fill="{GOLD}"/>')
    if rank == "A":
        return pip(suit, 0, 0, 60, ink)
    size = (24 if rank in "9T" else 26) * _PIP_SCALES.get(suit, 1)
    return "".join(
        pip(suit, x * 21.5, y * 57, size, ink, 180 if y > 0 else 0) for x, y in _PIPS[rank]
    )


def _large_face(rank: str, suit: str, ink: str, style: DeckStyle) -> str:
    """One bold index, which fits the strip that shows in a fan, and one bold picture."""
    if rank in _COURTS:
        picture = (
            f'<circle cx="8" cy="62" r="66" fill="{_dress(suit, style)["background"]}"/>'
            f'<g transform="translate(0 86) scale(1.14)">{_court(rank, suit, style)}</g>'
        )
    elif rank + suit == "AS":
        picture = f'<g transform="translate(14 39) scale(.8)">{_drawing("ace-spades").template}</g>'
    else:
        picture = pip(suit, 16, 41, 70, ink)
    return (
        picture
        + lettering(rank, -35 if rank == "T" else -40, -62, 34, ink)
        + pip(suit, -40, -22, 33, ink)
    )


def _court(rank: str, suit: str, style: DeckStyle) -> str:
    half = _drawing(f"{_COURTS[rank]}-{Suit(suit).name.lower()}")
    return both_ends(half.substitute(_COMPLEXIONS[suit] | _dress(suit, style)))


def _dress(suit: str, style: DeckStyle) -> dict[str, str]:
    return (_FOUR_COLOUR_DRESS if style.four_colours else _DRESS)[suit]


def _joker(*, big: bool) -> str:
    ink, trim = (_RED, _NAVY) if big else (_BLACK, "#8b93a1")
    figure = _drawing("joker").substitute(_COMPLEXIONS["H" if big else "C"], robe=ink, trim=trim)
    # A fan shows only the left edge, so that must tell the two jokers apart.
    edge = _star(-48, -70, 1.15, big=big)
    edge += "".join(
        lettering(letter, -48, -48 + 15 * row, 11.5, ink) for row, letter in enumerate("JOKER")
    )
    return (
        edge
        + pip("S", -48, 31, 15, _BLACK)
        + f'<g transform="translate(9 0) scale({1 if big else 0.86})">{figure}</g>'
        + lettering("BIG" if big else "LITTLE", 9, 70, 11, ink)
    )


def _star(x: float, y: float, scale: float, *, big: bool) -> str:
    """A joker's star: full for the big joker, and hollow for the little one."""
    paint = f'fill="{_RED}"' if big else f'fill="none" stroke="{_BLACK}" stroke-width="2"'
    placed = f"translate({x} {y}) scale({scale * (1 if big else 0.8)})"
    return f'<path d="{_STAR}" {paint} transform="{placed}"/>'


def _trump_marks(style: DeckStyle) -> str:
    """A spade badge under the index, where a fan shows it, and a band that says so."""
    if style.large_index:
        return _trump_badge(-40, 16, 16)
    band = rounded(62, 20, 10, f'fill="{_BLACK}"') + lettering("TRUMP", 0, 0, 8.5, GOLD)
    return both_ends(_trump_badge(-47.5, -22, 11.5)) + band


def _trump_badge(x: float, y: float, radius: float) -> str:
    disc = f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{GOLD}"/>'
    return disc + pip("S", x, y - 0.5, radius * 1.3, _BLACK)


@cache
def _drawing(name: str) -> Template:
    return Template(asset("cards", f"{name}.svg").read_text(encoding="utf-8"))
