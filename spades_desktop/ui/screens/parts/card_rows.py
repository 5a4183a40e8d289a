"""Cards in a row, as a picture on a screen."""

from collections.abc import Sequence

from pygame import Surface

from spades_desktop.engine import HAND_SIZE, Deck
from spades_desktop.storage import Back
from spades_desktop.ui.render.art import ASPECT, DeckStyle, card_back, card_face
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.widgets import Canvas, Widget


def face_up_row(
    codes: Sequence[str], style: DeckStyle, height: float, back: Back | None = None
) -> Widget:
    """These cards side by side. With a ``back``, one more follows them face down."""

    def paint(surface: Surface, theme: Theme) -> None:
        width = int(surface.height / ASPECT)
        faces = [card_face(Deck.STANDARD.by_code[code], width, style) for code in codes]
        backs = [card_back(back, width)] if back else []
        _paint_row(surface, faces + backs, width + theme.px(10))

    return Canvas(paint, height)


def face_down_hand(back: Back, height: float) -> Widget:
    def paint(surface: Surface, theme: Theme) -> None:
        width = int(surface.height / ASPECT)
        _paint_row(surface, [card_back(back, width)] * HAND_SIZE, width // 3)

    return Canvas(paint, height)


def _paint_row(surface: Surface, pictures: Sequence[Surface], step: int) -> None:
    """Centres the pictures, ``step`` apart or as near to that as fits."""
    width, gaps = pictures[0].width, len(pictures) - 1
    step = min(step, (surface.width - width) // max(1, gaps))
    left = (surface.width - width - step * gaps) // 2
    surface.blits([(picture, (left + step * place, 0)) for place, picture in enumerate(pictures)])
