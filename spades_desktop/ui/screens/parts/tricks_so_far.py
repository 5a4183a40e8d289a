"""The finished tricks of a hand: a line a seat, and a column a trick."""

from spades_desktop.engine import Seat, View, clockwise
from spades_desktop.text.catalogue import _
from spades_desktop.text.drill_round import word_trick
from spades_desktop.text.people import People
from spades_desktop.text.results import bid_and_tricks
from spades_desktop.ui.render.art import CHIP_ASPECT, DeckStyle, card_chip
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import WHITE, Theme
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.toolkit.widgets import Column, Grid, Label, ShortLabel, Style, Tone, Widget

_CHIP, _GAP = 34, 20
_LEAD = "›"


def tricks_so_far(seen: View, people: People, style: DeckStyle) -> Widget:
    return Column(
        _Tricks(seen, people, style),
        Label(
            _("The card after {mark} was led. The gold one won.", mark=_LEAD),
            Style.SMALL,
            Tone.MUTED,
            spoken="",
        ),
        gap=8,
    )


def _name(seen: View, seat: Seat, people: People) -> Widget:
    tone = side_tone(seen.rules.side_of(seat), seen.seat)
    name = ShortLabel(people.who(seat), Style.STRONG, tone, widest="Mmmmmmmm")
    return Column(name, note(bid_and_tricks(seen, seat)), gap=0)


class _Tricks(Grid):
    def __init__(self, seen: View, people: People, style: DeckStyle) -> None:
        seats = clockwise(seen.seat)
        rows = [[_name(seen, seat, people), _Cards(seen, seat, style)] for seat in seats]
        super().__init__(rows, row_gap=6, stretch=1)
        self._seen, self._people = seen, people

    def reading(self) -> list[str]:
        """The cards trick by trick, in the order that they were played."""
        tricks = enumerate(self._seen.tricks, start=1)
        return [word_trick(number, trick, self._people) for number, trick in tricks]


class _Cards(Widget):
    def __init__(self, seen: View, seat: Seat, style: DeckStyle) -> None:
        super().__init__()
        self._tricks, self._seat, self._style = seen.tricks, seat, style

    def width(self, theme: Theme) -> int:
        return theme.px(_CHIP + _GAP) * len(self._tricks)

    def least_width(self, theme: Theme) -> int:
        return self.width(theme) // 2

    def height(self, theme: Theme, width: int) -> int:
        return round(self._chip(theme, width) * CHIP_ASPECT)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        width, gap = self._chip(theme, self.rect.width), theme.px(_GAP)
        for index, trick in enumerate(self._tricks):
            card, won = dict(trick.plays)[self._seat], trick.winner is self._seat
            left = self.rect.left + gap + index * (width + gap)
            painter.blit(card_chip(card, width, self._style, marked=won), (left, self.rect.top))
            if trick.leader is self._seat:
                face = theme.typeface(Style.HEADING if theme.text_scale > 1 else Style.TITLE)
                painter.text(_LEAD, face, WHITE, midright=(left - theme.px(1), self.rect.centery))

    def _chip(self, theme: Theme, room: int) -> int:
        return max(1, min(theme.text_px(_CHIP), room // len(self._tricks) - theme.px(_GAP)))
