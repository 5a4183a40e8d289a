"""The review's board: four hands face up round a trick, and the scrubber under it."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import BLEND_RGB_MULT, Rect, Surface

from spades_desktop.app.moments import Moment
from spades_desktop.app.narration import call_name, card_name, does, listed
from spades_desktop.engine import Card, Seat, Team, Trick
from spades_desktop.storage import Settings
from spades_desktop.ui import shapes, text
from spades_desktop.ui.art import ASPECT, DeckStyle, card_face
from spades_desktop.ui.cards import sorted_hand
from spades_desktop.ui.painter import Painter
from spades_desktop.ui.screens.card_rows import outlined, paint_row
from spades_desktop.ui.theme import WHITE, Theme
from spades_desktop.ui.widgets import Canvas, Column, Label, Style, Tone, Widget

_CARD = 58  # wide
_CARD_HEIGHT = _CARD * ASPECT + 1
_STEP = 27
_SECOND_ROW = 46  # enough of the first row shows to read it
_IN_A_SIDE_ROW = 7
_TRICK_SIZE = (190, 178)
_PLACES = {Seat.N: (0.5, 0), Seat.E: (1, 0.5), Seat.S: (0.5, 1), Seat.W: (0, 0.5)}


class Board(Column):
    """``better`` cards are outlined in the player's hand."""

    def __init__(self, moment: Moment, settings: Settings, better: Collection[Card]) -> None:
        self._moment, self._settings, self._better = moment, settings, better
        # These cards are small, so they always have the large index.
        self._style = DeckStyle(settings.four_colours, large_index=True)
        trick = Canvas(
            self._paint_trick, _TRICK_SIZE[1], width=_TRICK_SIZE[0], spoken=self._trick_words()
        )
        middle = _Between(self._seat(Seat.W), trick, self._seat(Seat.E))
        super().__init__(self._seat(Seat.N), middle, self._seat(Seat.S), gap=8)

    def _seat(self, seat: Seat) -> Widget:
        state, name = self._moment.after, self._settings.names.of(seat)
        call = state.bids[seat]
        assert call is not None
        verb = "team" if state.names_total(seat) and not state.bid_nil(seat) else "bid"
        taken = f" · took {state.taken[seat]}" if self._moment.trick else ""
        tone = Tone.US if seat.team is Team.NS else Tone.THEM
        label = Label(f"{name} · {verb} {call_name(call)}{taken}", Style.CAPTION, tone, "centre")
        cards = sorted_hand(self._moment.hands[seat], self._settings)
        at_side = seat.team is Team.EW
        rows = [cards[:_IN_A_SIDE_ROW], cards[_IN_A_SIDE_ROW:]] if at_side else [cards]
        picture = Canvas(
            partial(self._paint_hand, rows),
            _CARD_HEIGHT + _SECOND_ROW * at_side,
            spoken=f"Holds {listed(map(card_name, cards))}." if cards else "",
        )
        return Column(label, picture, gap=4)

    def _face(self, card: Card, theme: Theme, *, marked: bool) -> Surface:
        face = card_face(card, theme.px(_CARD), self._style)
        return outlined(face, theme) if marked else face

    def _paint_hand(self, rows: list[list[Card]], surface: Surface, theme: Theme) -> None:
        for number, row in enumerate(rows):
            faces = [self._face(card, theme, marked=card in self._better) for card in row]
            paint_row(surface, faces, theme.px(_STEP), number * theme.px(_SECOND_ROW))

    def _paint_trick(self, surface: Surface, theme: Theme) -> None:
        trick = self._moment.trick
        for seat, card in trick.plays if trick else ():
            face = self._face(card, theme, marked=False)
            if trick and seat is not trick.winner:
                face = face.copy()
                face.fill((190, 196, 194), special_flags=BLEND_RGB_MULT)
            across, down = _PLACES[seat]
            surface.blit(
                face, (across * (surface.width - face.width), down * (surface.height - face.height))
            )

    def _trick_words(self) -> str:
        trick: Trick | None = self._moment.trick
        names = self._settings.names
        plays = trick.plays if trick else ()
        return " ".join(
            f"{does(seat, 'play', names)} the {card_name(card)}." for seat, card in plays
        )


class _Between(Widget):
    """A middle child of fixed width, and two that share the rest."""

    def __init__(self, left: Widget, middle: Widget, right: Widget) -> None:
        super().__init__([left, middle, right])

    def height(self, theme: Theme, width: int) -> int:
        return max(child.height(theme, span) for child, _, span in self._spans(theme, width))

    def arrange(self, theme: Theme) -> None:
        for child, x, span in self._spans(theme, self.rect.width):
            rect = Rect(self.rect.left + x, 0, span, child.height(theme, span))
            child.place(theme, rect.move_to(centery=self.rect.centery))

    def _spans(self, theme: Theme, width: int) -> list[tuple[Widget, int, int]]:
        left, middle, right = self.children
        centre = middle.width(theme)
        side = (width - centre) // 2 - theme.px(14)
        return [
            (left, 0, side),
            (middle, (width - centre) // 2, centre),
            (right, width - side, side),
        ]


class Scrubber(Widget):
    """A stop for each moment. One that holds a mistake carries a dot."""

    def __init__(
        self, labels: Sequence[str], current: int, mistakes: Collection[int], spoken: str
    ) -> None:
        super().__init__()
        self._labels, self._current, self._mistakes, self._spoken = (
            labels,
            current,
            mistakes,
            spoken,
        )

    def height(self, theme: Theme, width: int) -> int:
        return theme.typeface(Style.CAPTION).line + theme.px(20)

    def reading(self) -> list[str]:
        return [self._spoken]

    def draw(self, painter: Painter) -> None:
        theme, face = painter.theme, painter.theme.typeface(Style.CAPTION)
        painter.box(self.rect, theme.px(10), theme.control, theme.edge, theme.px(1))
        span = self.rect.width / len(self._labels)
        for place, label in enumerate(self._labels):
            cell = Rect(
                self.rect.left + round(place * span), self.rect.top, round(span), self.rect.height
            )
            colour = WHITE
            if place == self._current:
                painter.box(cell, theme.px(10), theme.colour(Tone.GOLD))
                colour = theme.INK
            painter.text(text.shorten(label, face, cell.width), face, colour, center=cell.center)
            if place in self._mistakes:
                size = theme.px(13)
                dot = shapes.disc(size, theme.colour(Tone.THEM), theme.panel, theme.px(2))
                painter.centre(dot, (cell.right - size * 3 // 4, cell.top + size * 3 // 4))
