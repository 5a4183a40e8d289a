"""The middle of the shared screen: the trick's cards, which slide in and are swept away."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from spades_desktop.engine import Card, Deck
from spades_desktop.family.screens import Played, Playing
from spades_desktop.storage import Settings
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art import ASPECT, CORNER, tokens
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.cards import Face, upright
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import CREAM, WHITE, Colour, Theme, Tone
from spades_desktop.ui.screens.family.pictures import phone_style
from spades_desktop.ui.screens.family.shared_signs import Signs

_CARD_WIDTH = 154
_SPOTS = {"bottom": (0, 113), "left": (-180, 0), "top": (0, -113), "right": (180, 0)}
_TURNS = {"left": 5, "right": -5}  # degrees
_SLIDE_SECONDS, _SEAT_DISTANCE = 0.25, 2.3  # the second in multiples of the card's own


class SharedTrick:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._shown: Playing | None = None
        self._swept: list[Played] = []
        self._lying: list[Played] = []  # the cards that were there before the latest change
        self._changed_at = float("-inf")

    def follow(self, shown: Playing, time: float) -> None:
        before, self._shown = self._shown.trick if self._shown else [], shown
        if before != shown.trick:
            self._lying, self._changed_at = before, time
            self._swept = before if len(shown.trick) < len(before) else []

    def pictures_ahead(self, signs: Signs, settings: Settings) -> Iterator[Callable[[], Surface]]:
        """The pictures that would take too long to draw as a card is played."""
        for side in self._shown.scores if self._shown else ():
            for degrees in (0, *_TURNS.values()):
                yield partial(_ring, signs.px(_CARD_WIDTH), Tone[side.tone.upper()].value, degrees)
        for card in self._deck.cards:
            yield partial(upright, _face(card, signs, settings))

    def moving(self, time: float) -> bool:
        return time - self._changed_at < _SLIDE_SECONDS

    def draw(self, painter: Painter, signs: Signs, settings: Settings, time: float) -> None:
        assert self._shown
        shown, px, theme = self._shown, signs.px, painter.theme
        to_go = (1 - min(1.0, (time - self._changed_at) / _SLIDE_SECONDS)) ** 2

        def point(offset: Vector2) -> tuple[int, int]:
            return signs.rect.centerx + px(offset.x), signs.rect.centery + px(offset.y)

        def draw_card(played: Played, offset: Vector2) -> None:
            card, tone = self._deck.by_code[played.card.code], Tone[played.tone.upper()].value
            face, degrees = _face(card, signs, settings), _TURNS.get(played.place, 0)
            painter.centre(_turned(face, degrees), point(offset))
            if played.tag:
                painter.centre(_ring(face.width, tone, degrees), point(offset))

        if shown.slot:
            _draw_slot(painter, signs, point(Vector2(_SPOTS[shown.slot.caption])), shown.slot.value)
        elif not shown.trick:
            signs.write(painter, shown.prompt, 34, WHITE, px(640), center=signs.rect.center)
        if to_go and (winner := next((each for each in self._swept if each.tag), None)):
            seat = Vector2(_SPOTS[winner.place]) * _SEAT_DISTANCE
            for played in self._swept:
                draw_card(played, seat.lerp(_SPOTS[played.place], to_go))
        lying = {played.card for played in self._lying}
        for played in shown.trick:
            spot = Vector2(_SPOTS[played.place])
            spot = spot if played.card in lying else spot.lerp(spot * _SEAT_DISTANCE, to_go)
            draw_card(played, spot)
            if played.tag:
                width = fonts.width(played.tag, Typeface(px(22), "Bold")) + px(28)
                tag = Rect(0, 0, width, px(34)).move_to(center=point(spot + Vector2(16, -116)))
                painter.box(tag, tag.height // 2, theme.colour(Tone[played.tone.upper()]))
                signs.write(painter, played.tag, 21, Theme.INK, width, center=tag.center)
        if shown.moment:
            banner = Rect(0, 0, px(660), px(96)).move_to(center=point(Vector2(0, 176)))
            painter.box(banner, px(16), CREAM)
            title, detail = shown.moment.caption, shown.moment.value
            room, (x, y) = px(630), banner.center
            signs.write(painter, title, 36, Theme.INK, room, center=(x, y - px(16)))
            signs.write(painter, detail, 20, Theme.INK, room, center=(x, y + px(24)))


def _draw_slot(painter: Painter, signs: Signs, centre: tuple[int, int], caption: str) -> None:
    px, gold = signs.px, painter.theme.colour(Tone.GOLD)
    size = (px(_CARD_WIDTH), px(_CARD_WIDTH * ASPECT))
    painter.centre(tokens.dashed_slot(size, max(1, px(2)), gold), centre)
    room = px(_CARD_WIDTH - 20)
    face = fonts.keeping_words_whole(caption, Typeface(px(23), "SemiBold"), room)
    lines = fonts.balanced(caption, face, room)
    for row, line in enumerate(lines):
        y = centre[1] + round(face.line * (row - (len(lines) - 1) / 2))
        painter.text(line, face, gold, center=(centre[0], y))


def _face(card: Card, signs: Signs, settings: Settings) -> Face:
    return Face(card, signs.px(_CARD_WIDTH), phone_style(settings), settings.back)


@cached
def _ring(card_width: int, colour: Colour, degrees: int) -> Surface:
    thickness = max(3, card_width // 26)
    size = (card_width + 2 * thickness - 2, round(card_width * ASPECT) + 2 * thickness - 2)
    ring = shapes.rounded(size, round(card_width * CORNER) + thickness, None, colour, thickness)
    padded = Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)  # for a smooth edge once turned
    padded.fill((*colour, 0))
    padded.blit(ring, (2, 2))
    return pygame.transform.rotozoom(padded, degrees, 1) if degrees else padded


@cached
def _turned(face: Face, degrees: int) -> Surface:
    return pygame.transform.rotozoom(upright(face), degrees, 1) if degrees else upright(face)
