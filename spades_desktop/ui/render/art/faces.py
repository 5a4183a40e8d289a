"""Card faces, as SVG."""

from functools import cache
from string import Template

from spades_desktop.engine import ACE, BIG_JOKER, LITTLE_JOKER, Card
from spades_desktop.resources import asset
from spades_desktop.ui.render.art.style import BLANK_CARD, CHIP_ASPECT, DeckStyle, suit_colour
from spades_desktop.ui.render.art.svg import GOLD, PAPER, both_ends, lettering, pip, rounded

_BLACK, _RED, _NAVY, _GREEN = "#1c2026", "#c62839", "#27467a", "#1f6b4c"
_COURTS = {"K": "king", "Q": "queen", "J": "jack"}
_HOUSES = {
    "S": {"skin": "#b97f56", "shade": "#9c6642", "hair": "#2e2428", "grey": "#e4e2de"},
    "H": {"skin": "#f6dcc0", "shade": "#e5c09c", "hair": "#b9772e", "grey": "#efe3c6"},
    "D": {"skin": "#d9a679", "shade": "#bf8a5e", "hair": "#5a3526", "grey": "#8a6248"},
    "C": {"skin": "#ecc79f", "shade": "#d6aa7e", "hair": "#3a2c2a", "grey": "#c9c9cc"},
}
_ROBES = {
    "S": (_NAVY, _RED),
    "H": (_RED, _NAVY),
    "D": ("#d0562c", _NAVY),
    "C": ("#343a4a", _RED),
}
_FOUR_COLOUR_ROBES = _ROBES | {"S": ("#343a4a", _RED), "D": (_NAVY, _RED), "C": (_GREEN, _NAVY)}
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


def face_svg(card: Card, style: DeckStyle) -> str:
    if card in (BIG_JOKER, LITTLE_JOKER):
        return BLANK_CARD + _joker(big=card == BIG_JOKER)
    rank, suit = card.code[0], card.code[1]
    ink = suit_colour(suit, style)
    face = (_large_face if style.large_index else _face)(rank, suit, ink, style)
    return BLANK_CARD + face + (_trump_marks(style) if card.rank > ACE else "")


def chip_svg(card: Card, style: DeckStyle, paper: str) -> str:
    """Only the index, on a slip 100 units wide, for showing many cards in little room."""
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


def _face(rank: str, suit: str, ink: str, style: DeckStyle) -> str:
    index = both_ends(lettering(rank, -46.5, -68, 19.5, ink) + pip(suit, -46.5, -43, 20, ink))
    if rank in _COURTS:
        return _court(rank, suit, ink, style) + index
    if rank == "A":
        return (_ace_of_spades() if suit == "S" else pip(suit, 0, 0, 60, ink)) + index
    size = 23 if rank in "9T" else 26
    pips = (pip(suit, x * 21, y * 56, size, ink, 180 if y > 0 else 0) for x, y in _PIPS[rank])
    return "".join(pips) + index


def _large_face(rank: str, suit: str, ink: str, style: DeckStyle) -> str:
    """One bold index, which fits the strip that shows in a fan, and one bold picture."""
    picture = pip(suit, 19, 43, 64, ink)
    if rank in _COURTS:
        picture = f'<g transform="translate(8 78) scale(.9)">{_bust(rank, suit, style)}</g>'
    return (
        picture
        + lettering(rank, -35 if rank == "T" else -40, -62, 34, ink)
        + pip(suit, -40, -22, 33, ink)
    )


def _court(rank: str, suit: str, ink: str, style: DeckStyle) -> str:
    return (
        f'<path d="{_FRAME}" fill="#f7efda" stroke="#d3bd84" stroke-width=".9"/>'
        + both_ends(_bust(rank, suit, style))
        + rounded(104, 3, 0, f'fill="{GOLD}"')
        + f'<circle r="10.5" fill="{PAPER}" stroke="{GOLD}" stroke-width="2"/>'
        + pip(suit, 0, 0, 13, ink)
    )


def _bust(rank: str, suit: str, style: DeckStyle) -> str:
    robe, trim = (_FOUR_COLOUR_ROBES if style.four_colours else _ROBES)[suit]
    return _figure(_COURTS[rank]).substitute(_HOUSES[suit], robe=robe, trim=trim)


def _ace_of_spades() -> str:
    rays = "".join(
        f'<path d="M0-44L1.1-{48 if step % 2 else 49}L0-{51 if step % 2 else 55}'
        f'L-1.1-{48 if step % 2 else 49}Z" fill="{GOLD}" transform="rotate({step * 11.25})"/>'
        for step in range(32)
    )
    return (
        f'<g transform="scale(.9)">{rays}</g>'
        + pip("S", 0, -2, 64, _BLACK)
        + pip("S", 0, 0, 36, GOLD)
        + pip("S", 0, -0.2, 31, _BLACK)
        + pip("D", 0, 1, 11, GOLD)
    )


def _joker(*, big: bool) -> str:
    ink, trim = (_RED, _NAVY) if big else (_BLACK, "#8b93a1")
    figure = _figure("joker").substitute(_HOUSES["H" if big else "C"], robe=ink, trim=trim)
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
    """Full for the big joker, hollow for the little one."""
    paint = f'fill="{_RED}"' if big else f'fill="none" stroke="{_BLACK}" stroke-width="2"'
    placed = f"translate({x} {y}) scale({scale * (1 if big else 0.8)})"
    return f'<path d="{_STAR}" {paint} transform="{placed}"/>'


def _trump_marks(style: DeckStyle) -> str:
    """A spade badge under the index, where a fan shows it, and a band that says so."""
    if style.large_index:
        return _trump_badge(-40, 16, 16)
    band = rounded(62, 20, 10, f'fill="{_BLACK}"') + lettering("TRUMP", 0, 0, 8.5, GOLD)
    return both_ends(_trump_badge(-46.5, -16, 12)) + band


def _trump_badge(x: float, y: float, radius: float) -> str:
    disc = f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{GOLD}"/>'
    return disc + pip("S", x, y - 0.5, radius * 1.3, _BLACK)


@cache
def _figure(name: str) -> Template:
    return Template(asset("cards", f"{name}.svg").read_text(encoding="utf-8"))
