"""The pictures on a lesson's pages."""

from collections.abc import Sequence

from pygame import Rect, Surface

from spades_desktop.engine import HAND_SIZE, Deck, View
from spades_desktop.storage import Back
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.ui.render.art import ASPECT, DeckStyle, card_back, card_face
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.card_rows import paint_row
from spades_desktop.ui.table.scoreboard import Scoreboard
from spades_desktop.ui.table.timeline import Picture
from spades_desktop.ui.toolkit.widgets import Canvas, Widget

_CARD_HEIGHT = 126


def cards(codes: Sequence[str], style: DeckStyle) -> Widget:
    def paint(surface: Surface, theme: Theme) -> None:
        width = int(surface.height / ASPECT)
        faces = [card_face(Deck.STANDARD.by_code[code], width, style) for code in codes]
        paint_row(surface, faces, width + theme.px(10))

    return Canvas(paint, _CARD_HEIGHT)


def face_down(back: Back) -> Widget:
    def paint(surface: Surface, theme: Theme) -> None:
        width = int(surface.height / ASPECT)
        paint_row(surface, [card_back(back, width)] * HAND_SIZE, width // 3)

    return Canvas(paint, _CARD_HEIGHT)


def scoreboard(seen: View, people: People) -> Widget:
    """The table's own, as a picture that cannot be pressed."""
    board = Scoreboard(Picture.at_rest(seen), people, (_("Lesson"),), lambda: None)

    def paint(surface: Surface, theme: Theme) -> None:
        rect = Rect(0, 0, board.width(theme), surface.height)
        board.place(theme, rect.move_to(centerx=surface.width // 2))
        board.draw(painter := Painter(theme))
        surface.blit(painter.flattened(surface.get_rect()))

    return Canvas(paint, board.height)
