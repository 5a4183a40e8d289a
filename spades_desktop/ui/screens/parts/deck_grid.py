"""The whole deck, a row for each suit, from which cards are chosen."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

import pygame
from pygame import Rect

from spades_desktop.engine import Card, Deck
from spades_desktop.text.cards import card_name
from spades_desktop.text.catalogue import _
from spades_desktop.ui.platform.keys import CONFIRM_KEYS, SIDEWAYS, UPRIGHT
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import DeckStyle, suit_colour, suit_shape
from spades_desktop.ui.render.art.svg import GOLD_PAPER
from spades_desktop.ui.render.cards import short_rank
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, CREAM, WHITE, Theme, Tone, mix, rgb
from spades_desktop.ui.toolkit.widgets import Control
from spades_desktop.ui.toolkit.widgets.base import Point

DECK = "deck"
_GAP, _ROW, _SHORT_ROW = 6, 78, 40


@dataclass
class Cursor:
    """The keyboard's place in the grid, which outlives a rebuild."""

    row: int = 0
    column: int = 0


class DeckGrid(Control):
    def __init__(
        self,
        deck: Deck,
        style: DeckStyle,
        cursor: Cursor,
        choose: Callable[[Card], None],
        *,
        held: Collection[Card],
        gone: Collection[Card],
        marked: Collection[Card],
    ) -> None:
        super().__init__(DECK)
        suits = {suit: list(cards) for suit, cards in groupby(deck.cards, lambda card: card.suit)}
        self._rows: Sequence[Sequence[Card]] = [
            suits[suit] for suit in sorted(suits, key="SHCD".index)
        ]
        self._style, self._cursor, self._choose = style, cursor, choose
        self._held, self._gone, self._marked = held, gone, marked

    @property
    def spoken(self) -> str:
        card = self._at_the_cursor
        if card in self._held:
            return _("{Card}, in your hand", card=card_name(card))
        return _("{Card}, played", card=card_name(card)) if card in self._gone else card_name(card)

    def cell_of(self, card: Card) -> Rect:
        row = next(index for index, cards in enumerate(self._rows) if card in cards)
        columns, column = max(map(len, self._rows)), self._rows[row].index(card)
        width, height = self.rect.width // columns, self.rect.height // len(self._rows)
        left = self.rect.centerx - width * columns // 2
        return Rect(left + column * width, self.rect.top + row * height, width, height)

    def height(self, theme: Theme, width: int) -> int:
        return len(self._rows) * max(
            theme.finger, theme.text_px(_SHORT_ROW), theme.px(_ROW) * (not theme.short)
        )

    def least_height(self, theme: Theme, width: int) -> int:
        return len(self._rows) * theme.finger

    def key(self, event: pygame.Event) -> bool:
        """Chooses a card or moves the cursor. An arrow that leaves the grid moves the focus."""
        if event.key in (*CONFIRM_KEYS, pygame.K_SPACE):
            self._choose(self._at_the_cursor)
            return True
        cursor = self._cursor
        row = cursor.row + UPRIGHT.get(event.key, 0)
        column = self._rows[cursor.row].index(self._at_the_cursor) + SIDEWAYS.get(event.key, 0)
        is_inside = row in range(len(self._rows)) and column in range(len(self._rows[cursor.row]))
        if is_inside and (event.key in SIDEWAYS or event.key in UPRIGHT):
            cursor.row, cursor.column = row, column
            return True
        return False

    def click(self, point: Point) -> None:
        for row, cards in enumerate(self._rows):
            for column, card in enumerate(cards):
                if self.cell_of(card).collidepoint(point):
                    self._cursor.row, self._cursor.column = row, column
                    self._choose(card)

    def draw(self, painter: Painter) -> None:
        gap = painter.theme.px(_GAP - 2 * painter.theme.short)
        for cards in self._rows:
            for card in cards:
                self._draw_card(painter, card, self.cell_of(card).inflate(-gap, -gap))
        self.draw_ring(painter, self.cell_of(self._at_the_cursor).inflate(-2 * gap, -2 * gap))

    @property
    def _at_the_cursor(self) -> Card:
        cards = self._rows[self._cursor.row]
        return cards[min(self._cursor.column, len(cards) - 1)]

    def _draw_card(self, painter: Painter, card: Card, cell: Rect) -> None:
        theme, is_up = painter.theme, card in self._held or card in self._marked
        shade = theme.cloth[1]
        ink = rgb(suit_colour(card.suit, self._style, on_dark=not is_up))
        if is_up:
            painter.box(cell, theme.px(7), rgb(GOLD_PAPER) if card in self._marked else CREAM)
        elif card in self._gone:
            ink = mix(theme.cloth[0], WHITE if theme.high_contrast else BLACK, 0.45)
        else:
            painter.box(cell, theme.px(7), shade, theme.edge, theme.px(1))
            ink = mix(ink, shade, 0 if theme.high_contrast else 0.3)
        size = min(cell.width // 2, cell.height * 2 // 5)
        face = fonts.fitted(short_rank(card), Typeface(size, "Bold"), cell.width - theme.px(4))
        x, y = cell.center
        painter.text(short_rank(card), face, ink, center=(x, y - size * 11 // 20))
        painter.centre(suit_shape(card.suit, size, ink), (x, y + size * 3 // 5))
        if card in self._marked and card not in self._held:
            painter.box(cell, theme.px(7), None, theme.colour(Tone.GOLD), theme.px(3))
