"""The lobby's four seats round a small table, each with the buttons that change it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from spades_desktop.engine import Seat
from spades_desktop.family.showing.roster import Roster
from spades_desktop.text import family as words
from spades_desktop.text.catalogue import _
from spades_desktop.text.settings import LEVELS
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.art.portraits import portrait
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.family.pictures import small_table
from spades_desktop.ui.screens.family.round_button import RoundButton, button_size
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Image,
    Label,
    Padded,
    Row,
    ShortLabel,
    Style,
    Tone,
    Widget,
)
from spades_desktop.ui.toolkit.widgets.base import Point

_TALL_SEATS_FROM = 470  # units of height


class SeatActions(NamedTuple):
    swap: Callable[[Seat, Seat], None]
    remove: Callable[[Seat], None]
    next_level: Callable[[Seat], None]
    rename: Callable[[], None]


class LobbySeats(Widget):
    """The seats round a table or, if ``listed`` for a large text size, in a list."""

    def __init__(
        self,
        roster: Roster,
        actions: SeatActions,
        dragged: tuple[Seat, Point] | None,
        *,
        listed: bool,
    ) -> None:
        self._roster, self._dragged, self._listed = roster, dragged, listed
        self._spots = {seat: _SeatView(roster, seat, actions) for seat in roster.seats}
        rule = _("Partners sit opposite") if roster.rules.partners else _("Everyone plays alone")
        self._hint = Column(
            Label(rule, Style.STRONG, align="centre"),
            Label(_("Drag a player to swap seats"), Style.SMALL, align="centre"),
            gap=0,
        )
        super().__init__([self._hint, *self._spots.values()])
        self._list = Column(*self.children, gap=8)

    def seat_at(self, point: Point) -> Seat | None:
        return next((s for s, spot in self._spots.items() if spot.rect.collidepoint(point)), None)

    def height(self, theme: Theme, width: int) -> int:
        """The list's height, or the least at which no seat round the table touches another."""
        if self._listed:
            return self._list.height(theme, width)
        sizes = self._sizes(theme, width, tall=False)
        middle = max(sizes[place][1] for place in ("left", "right", "centre"))
        return middle + 2 * max(sizes["top"][1], sizes["bottom"][1]) + theme.px(4)

    def arrange(self, theme: Theme) -> None:
        room = self.rect
        if self._listed:
            self._list.place(theme, room.copy())
            return
        sizes = self._sizes(theme, room.width, tall=room.height >= theme.px(_TALL_SEATS_FROM))
        self._hint.place(theme, Rect((0, 0), sizes["centre"]).move_to(center=room.center))
        for seat, spot in self._spots.items():
            place = self._roster.place(seat)
            anchor = {f"mid{place}": getattr(room, f"mid{place}")}
            spot.place(theme, Rect((0, 0), sizes[place]).move_to(**anchor))

    def _sizes(self, theme: Theme, room: int, *, tall: bool) -> dict[str, tuple[int, int]]:
        """Makes the seats at the top and the bottom tall or flat, and measures all by place."""
        narrow, wide = (2 * button_size(theme) + theme.px(extra) for extra in (104, 270))
        between = room - 2 * narrow - theme.px(16)
        sizes = {"centre": (between, self._hint.height(theme, between))}
        for seat, spot in self._spots.items():
            place = self._roster.place(seat)
            spot.tall = tall or place in ("left", "right")
            width = narrow if spot.tall else wide
            sizes[place] = width, spot.height(theme, width)
        return sizes

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        if not self._listed:
            felt = self.rect.inflate(-theme.px(150), -self.rect.height // 5)
            painter.blit(small_table(felt.size, theme), felt)
            for seat in self._spots if self._roster.rules.partners else ():
                self._draw_dots(painter, self._spots[seat])
        super().draw(painter)
        if self._dragged:
            seat, pointer = self._dragged
            painter.centre(self._spots[seat].face(theme), pointer)

    def _draw_dots(self, painter: Painter, spot: "_SeatView") -> None:
        """A dotted line from a seat toward its partner, which stops short of the words."""
        theme, hint = painter.theme, self._hint.rect
        clear = hint.move_to(width=self._hint.width(theme), centerx=hint.centerx)
        taken = [rect.inflate(theme.px(24), theme.px(24)) for rect in (clear, spot.rect)]
        dot, point = shapes.disc(theme.px(4), theme.colour(spot.tone)), Vector2(hint.center)
        while point.distance_to(spot.rect.center) > 1:
            point.move_towards_ip(spot.rect.center, theme.px(10))
            if not any(rect.collidepoint(point) for rect in taken):
                painter.centre(dot, (round(point.x), round(point.y)))


class _SeatView(Widget):
    """A seat's portrait between its two buttons, with its plate below or else beside it."""

    def __init__(self, roster: Roster, seat: Seat, actions: SeatActions) -> None:
        self.tall = False
        self._player = player = roster.player(seat)
        self.tone, name = Tone[player.tone.upper()], player.name
        if character := roster.people.characters[seat]:
            status = f"{_('Bot')} · {LEVELS[character.level]()}"
            spoken = _("Change the level of {name}", name=name)
            change = RoundButton(
                f"level_{seat.name}", Icon.BARS, spoken, partial(actions.next_level, seat)
            )
        elif roster.seated[seat].is_host:
            status = _("At this computer")
            change = RoundButton(
                "rename", Icon.PENCIL, _("Change your name or portrait"), actions.rename
            )
        else:
            status = words.RECONNECTING() if player.away else _("On a phone")
            spoken = _("Remove {name}", name=name)
            change = RoundButton(
                f"remove_{seat.name}", Icon.CLOSE, spoken, partial(actions.remove, seat)
            )
        spoken = _("Move {name} to the next seat", name=name)
        swap = RoundButton(
            f"swap_{seat.name}", Icon.SWAP, spoken, partial(actions.swap, seat, seat.left)
        )
        self._plate = Column(
            ShortLabel(name, Style.HEADING, Tone.TEXT, "centre"),
            Label(status, Style.CAPTION, self.tone, "centre"),
            gap=0,
        )
        face = Image(self.face)
        self._top = Row(swap, face, change, gap=4, align="centre")
        self._padded = Padded(self._plate, 8, 8)
        self._line = Padded(Row(face, self._plate.grow(basis=60), swap, change, gap=4), 6, 6)
        super().__init__([swap, face, change, self._plate])

    def face(self, theme: Theme) -> Surface:
        size = theme.px(92 if self.tall and not theme.short else 60)
        return portrait(self._player.portrait, size, theme.colour(self.tone))

    def height(self, theme: Theme, width: int) -> int:
        return self._layout().height(theme, width)

    def arrange(self, theme: Theme) -> None:
        self._layout().place(theme, self.rect.copy())

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        plate = self._padded.rect if self.tall else self.rect
        if self.tall:
            plate = plate.inflate(-theme.px(8), theme.px(8)).move_to(bottom=self.rect.bottom)
        painter.sign(plate, theme.px(14), None if self._player.bot else theme.colour(self.tone))
        super().draw(painter)

    def _layout(self) -> Widget:
        return Column(self._top, self._padded, gap=0) if self.tall else self._line
