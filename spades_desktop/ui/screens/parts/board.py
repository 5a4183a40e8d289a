"""The review's board: four hands face up round a trick."""

from collections.abc import Collection
from functools import partial

from pygame import Rect, Surface

from spades_desktop.coach.stops import Stop
from spades_desktop.engine import HAND_SIZE, Card, Seat, Trick
from spades_desktop.text.narration import by_suit
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name
from spades_desktop.ui.render.art import ASPECT, CHIP_ASPECT, card_chip, suit_shape
from spades_desktop.ui.render.cards import Face, sorted_hand, upright
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place, place_of, seat_at, side_tone
from spades_desktop.ui.render.theme import Theme, mix
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.widgets import Canvas, Column, Label, Padded, Style, Widget

_CHIP = 29  # wide
_CHIP_GAP, _LIFT = 3, 7
_IN_A_SIDE_ROW = 7
_TRICK_CARD, _TRICK_SIZE = 71, (216, 232)
_SPOTS = {Place.TOP: (0.5, 0), Place.RIGHT: (1, 0.5), Place.BOTTOM: (0.5, 1), Place.LEFT: (0, 0.5)}


class Board(Padded):
    """The ``better`` cards stand out from the player's hand."""

    def __init__(
        self,
        stop: Stop,
        watcher: Seat,
        people: People,
        preferences: Preferences,
        better: Collection[Card],
    ) -> None:
        self._stop, self._watcher, self._better = stop, watcher, better
        self._settings, self._style = preferences.settings, preferences.deck_style
        self._people = people
        bottom, left, top, right = map(self._hand, Place)
        middle = _Between(left, _TrickView(stop.trick, watcher, preferences), right)
        super().__init__(Column(top, middle, bottom, gap=6), 12, 14)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        painter.box(self.rect, theme.px(14), mix(*theme.cloth, 0.72), theme.edge, theme.px(1))
        super().draw(painter)

    def _hand(self, place: Place) -> Widget:
        state, seat = self._stop.after, seat_at(place, self._watcher)
        facts = [self._people.name(seat)]
        if call := state.bids[seat]:
            is_total = state.names_total(seat) and not state.bid_nil(seat)
            facts.append(f"total {call_name(call)}" if is_total else f"bid {call_name(call)}")
        if self._stop.trick:
            facts.append(f"took {state.taken[seat]}")
        tone = side_tone(state.rules.side_of(seat), self._watcher)
        label = Label(" · ".join(facts), Style.CAPTION, tone, "centre")
        cards = sorted_hand(self._stop.hands[seat], self._settings)
        rows = [cards] if place in (Place.TOP, Place.BOTTOM) else _two_rows(cards)
        chips = Canvas(
            partial(self._paint_hand, rows),
            _LIFT + len(rows) * (_CHIP * CHIP_ASPECT + _CHIP_GAP),
            spoken=by_suit(self._stop.hands[seat]),
        )
        return Column(label, chips, gap=0)

    def _paint_hand(self, rows: list[list[Card]], surface: Surface, theme: Theme) -> None:
        gap, lift = theme.px(_CHIP_GAP), theme.px(_LIFT)
        longest = _IN_A_SIDE_ROW if rows[1:] else HAND_SIZE
        width = min(theme.px(_CHIP), surface.width // longest - gap)
        for number, row in enumerate(rows):
            left = (surface.width - len(row) * (width + gap) + gap) // 2
            for place, card in enumerate(row):
                marked = card in self._better
                chip = card_chip(card, width, self._style, marked=marked)
                top = number * (chip.height + gap) + (0 if marked else lift)
                surface.blit(chip, (left + place * (width + gap), top))


def _two_rows(cards: list[Card]) -> list[list[Card]]:
    """As even as can be, and parted between two suits where both rows then fit."""

    def awkwardness(cut: int) -> tuple[bool, bool, int]:
        longer = max(cut, len(cards) - cut)
        within_a_suit = cut < len(cards) and cards[cut - 1].suit is cards[cut].suit
        return longer > _IN_A_SIDE_ROW, within_a_suit, longer

    cut = min(range(len(cards), 0, -1), key=awkwardness, default=0)
    return [cards[:cut], cards[cut:]]


class _TrickView(Widget):
    """The cards lie in the order of play, and the winner is outlined."""

    def __init__(self, trick: Trick | None, watcher: Seat, preferences: Preferences) -> None:
        super().__init__()
        self._plays = trick.plays if trick else ()
        self._winner = trick.winner if trick else None
        self._watcher = watcher
        self._settings, self._style = preferences.settings, preferences.deck_style

    def width(self, theme: Theme) -> int:
        return theme.px(_TRICK_SIZE[0])

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(_TRICK_SIZE[1])

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        width = theme.px(_TRICK_CARD)
        if not self._plays:
            painter.centre(suit_shape("S", width, mix(*theme.cloth, 0.55)), self.rect.center)
        spread = self.rect.inflate(-width, -round(width * ASPECT))
        for seat, card in self._plays:
            face = Face(
                card, width, self._style, self._settings.back, outlined=seat is self._winner
            )
            across, down = _SPOTS[place_of(seat, self._watcher)]
            centre = (spread.left + across * spread.width, spread.top + down * spread.height)
            painter.centre(upright(face), (round(centre[0]), round(centre[1])))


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
        side = (width - centre) // 2 - theme.px(8)
        return [
            (left, 0, side),
            (middle, (width - centre) // 2, centre),
            (right, width - side, side),
        ]
