"""The other three hands, written out beside their seats in a try with the cards open."""

from itertools import groupby

from pygame import Rect

from spades_desktop.engine import Card, Hand, Seat, State, View, clockwise, in_order
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import DeckStyle, suit_colour, suit_shape
from spades_desktop.ui.render.cards import short_rank
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place, place_in
from spades_desktop.ui.render.theme import CREAM, Style, rgb
from spades_desktop.ui.table.layout import TableLayout

_PADDING = 6


def open_hands(state: State, shown: View) -> dict[Seat, Hand]:
    """The others' cards as they were in the view that is shown, which trails the state."""
    since = state.plays[len(shown.plays) :]
    return {
        seat: in_order([*state.hands[seat], *(card for player, card in since if player is seat)])
        for seat in clockwise(shown.seat)[1:]
    }


def draw_open_hands(
    painter: Painter, layout: TableLayout, state: State, shown: View, style: DeckStyle
) -> None:
    theme = painter.theme
    face = theme.typeface(Style.CAPTION if theme.short or theme.text_scale > 1 else Style.HEADING)
    padding = theme.px(_PADDING)
    if theme.short:  # larger, they would cover the trick
        face = face._replace(size=round(face.size / theme.text_scale))
    for seat, hand in open_hands(state, shown).items():
        suits = [list(cards) for _suit, cards in groupby(hand, key=lambda card: card.suit)]
        if not suits:
            continue
        place = place_in(shown, seat)
        widths = [face.line + fonts.width(_ranks(cards), face) for cards in suits]
        plate, is_a_row = layout.plates[place].rect, place is Place.TOP
        if is_a_row:
            slip = Rect(0, 0, sum(widths) + padding * (len(suits) + 1), face.line + padding)
            slip.topleft = layout.rect.centerx + layout.geometry.card * 2 // 3, plate.bottom
        else:
            slip = Rect(0, 0, max(widths) + 2 * padding, len(suits) * face.line + padding)
            slip.midleft = plate.move(padding, 0).midright
            if place is Place.RIGHT:
                slip.right = plate.left - padding
        painter.box(slip, padding, CREAM)
        x, y = slip.left + padding, slip.top + (padding + face.line) // 2
        for cards, width in zip(suits, widths, strict=True):
            ink = rgb(suit_colour(cards[0].suit, style))
            shape = suit_shape(cards[0].suit, face.size, ink)
            painter.blit(shape, shape.get_rect(midleft=(x, y)))
            painter.text(_ranks(cards), face, ink, midleft=(x + face.line, y))
            x, y = (x + width + padding, y) if is_a_row else (x, y + face.line)


def _ranks(cards: list[Card]) -> str:
    return " ".join(map(short_rank, cards))
