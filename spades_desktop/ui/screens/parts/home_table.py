"""The table on the home screen: the players round it, and the games on its cloth."""

from pygame import Rect

from spades_desktop.ui.render.art.club_room import oval_table
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, BRASS, Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.toolkit.widgets import Column, Label, Padded, Row, ShortLabel, Widget
from spades_desktop.ui.toolkit.widgets.base import Align

_PORTRAIT, _SIDE_SEAT, _GAP = 104, 164, 12
_WIDEST_GAMES, _TALLEST_GAMES, _OWN_PLATE = 820, 300, 640
_LONGEST_NAME = "Mmmmmmmm"


class SeatedPlayer(Widget):
    """A portrait over a name plate or, if it is to be ``wide``, beside one."""

    def __init__(
        self, portrait: str, tone: Tone, name: str, role: str, spoken: str, *, wide: bool
    ) -> None:
        align: Align = "left" if wide else "centre"
        words = Column(
            ShortLabel(name, Style.STRONG, Tone.TEXT, align, widest=_LONGEST_NAME),
            Label(role, Style.CAPTION, tone, align),
            gap=0,
        )
        self.portrait, self._plate = face(portrait, _PORTRAIT, tone), Padded(words, 14, 8)
        stack = Row if wide else Column
        super().__init__([stack(self.portrait, self._plate, gap=0)])
        self._spoken, self._wide = spoken, wide

    def reading(self) -> list[str]:
        return [self._spoken]

    def draw(self, painter: Painter) -> None:
        plate, under = self._plate.rect, painter.theme.px(_PORTRAIT / 2 if self._wide else 12)
        reach = plate.move(-under, 0) if self._wide else plate.move(0, -under)
        painter.sign(plate.union(reach), painter.theme.px(14))
        super().draw(painter)


class OwnPlate(Padded):
    """The player's own place, edged in brass."""

    def __init__(self, child: Widget) -> None:
        super().__init__(child, 14, 10)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        edge = theme.edge or mix(BRASS, BLACK, 0.3)
        painter.box(self.rect, theme.px(18), theme.panel, edge, theme.px(1.5))
        super().draw(painter)


class HomeTable(Widget):
    def __init__(
        self,
        games: Widget,
        own: Widget,
        players: list[SeatedPlayer],
        corners: tuple[Widget | None, Widget],
    ) -> None:
        """``players`` go clockwise from the left, and ``corners`` are the upper two."""
        super().__init__([games, own, *players, *corners])
        self._games, self._own, self._players, self._corners = games, own, players, corners
        self._oval = Rect()

    def height(self, theme: Theme, width: int) -> int:
        games = self._games.height(theme, self._games_width(theme, width))
        own = self._own.height(theme, self._own_width(theme))
        return theme.px(_PORTRAIT) + games + own + 2 * theme.px(_GAP)

    def arrange(self, theme: Theme) -> None:
        room, gap = self.rect, theme.px(_GAP)
        left, top, right = self._players
        wide, spare = self._games_width(theme, room.w), room.h - self.height(theme, room.w)
        least = self._games.height(theme, wide)
        taller = max(0, min(spare // 2, theme.text_px(_TALLEST_GAMES) - least))
        air = min((spare - taller) // 2, 2 * gap)
        y = room.top + (spare - taller - 2 * air) // 2
        _put(theme, top, top.width(theme), topleft=(room.centerx - theme.px(_PORTRAIT / 2), y))
        games = Rect(0, top.rect.bottom + gap + air, wide, least + taller)
        self._games.place(theme, games.move_to(centerx=room.centerx))
        below = (room.centerx, games.bottom + gap + air)
        _put(theme, self._own, self._own_width(theme), midtop=below)
        side = theme.text_px(_SIDE_SEAT)
        reach = min((room.width - side) // 2 - 1, wide // 2 + side * 4 // 5)
        for player, x in ((left, room.centerx - reach), (right, room.centerx + reach)):
            _put(theme, player, side, center=(x, games.centery))
        rim = theme.px(_PORTRAIT / 2)
        self._oval = Rect(0, top.rect.centery - gap, 2 * reach + 2 * rim, 0)
        self._oval.centerx = room.centerx
        self._oval.height = self._own.rect.bottom - gap - self._oval.top
        widest = room.right - top.rect.right - gap
        for corner, anchor in zip(self._corners, ("topleft", "topright"), strict=True):
            if corner:
                at = {anchor: getattr(room, anchor)}
                _put(theme, corner, min(widest, corner.width(theme)), **at)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        painter.blit(oval_table(self._oval.size, theme.unit, *theme.cloth), self._oval)
        super().draw(painter)

    def _own_width(self, theme: Theme) -> int:
        return min(self._own.width(theme) + theme.px(4 * _GAP), theme.text_px(_OWN_PLATE))

    def _games_width(self, theme: Theme, width: int) -> int:
        beside = theme.text_px(_SIDE_SEAT) + theme.px(_GAP)
        return min(theme.text_px(_WIDEST_GAMES), width - 2 * beside)


def _put(theme: Theme, widget: Widget, width: int, **anchor: tuple[int, int]) -> None:
    widget.place(theme, widget.measure(theme, width).move_to(**anchor))
