"""The computer's sheet between the hands of a family game, and after the last."""

from spades_desktop.engine import Seat
from spades_desktop.family.screens import Player, Sheet
from spades_desktop.family.table import FamilyTable
from spades_desktop.text.catalogue import _
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.art.table_top import table_top
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.family.menu import FamilyMenu
from spades_desktop.ui.screens.parts.confetti import Confetti
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.screens.parts.side_card import SideCard
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Panes,
    Ribbon,
    Row,
    Scroll,
    ShortLabel,
    Spacer,
    Style,
    Tone,
    Widget,
)


class FamilySheet(AppScreen):
    width = 980
    backdrop = staticmethod(table_top)

    def __init__(self, app: Context, table: FamilyTable) -> None:
        super().__init__(app)
        assert table.game
        self._table, self._game = table, table.game
        self._confetti = Confetti()
        if self._game.match.played_out:
            self._confetti.start(app.store.settings)

    @property
    def animating(self) -> bool:
        return self._confetti.falling

    def update(self, dt: float) -> None:
        self._confetti.advance(dt)

    def back(self) -> None:
        self.host.push(FamilyMenu(self.app, self._table))

    def draw(self, painter: Painter) -> None:
        painter.veil()
        super().draw(painter)
        self._confetti.draw(painter)

    def build(self) -> Widget:
        shown, theme = self._table.game_screen(self._table.own_seat), self.host.theme
        if not isinstance(shown, Sheet):  # the next hand is dealt, and this is about to close
            return Widget()
        review = shown.review
        body = Column(
            Ribbon(shown.title, shown.detail, Tone[shown.tone.upper()], theme),
            Panes(*self._side_cards(), gap=12),
            Label(review.value, lead=f"{review.caption}:", align="centre") if review else None,
        )
        players = (_player_status(each, theme) for each in shown.players)
        foot = Column(
            None if theme.short else Label(shown.waiting, tone=Tone.MUTED, align="centre"),
            Row(*players, gap=20, align="centre"),
            self._buttons(shown),
            gap=8,
        )
        if theme.text_scale > 1:
            return Panel(Scroll(Column(foot, body)), padding=16)
        return Panel(Column(Scroll(body), foot), padding=16 if theme.short else 24)

    def _side_cards(self) -> list[Widget]:
        roster = self._table.roster(self._table.own_seat)
        table = self._game.position(roster.reader).view
        result = table.result
        assert result

        def face_of(seat: Seat) -> tuple[str, Expression]:
            glad = result.sheets[table.rules.side_of(seat)].points > 0
            return roster.player(seat).portrait, Expression.GLAD if glad else Expression.CALM

        return [
            SideCard(table, result, side, roster.people, Tone[roster.tone(side).upper()], face_of)
            for side in roster.sides
        ]

    def _buttons(self, shown: Sheet) -> Widget:
        table, match = self._table, self._game.match
        over, seat = match.played_out, table.own_seat
        review = self.app.link(pages.GAME_ON_THE_TABLE, match)
        if seat is not None and not shown.ready:
            onward = Button("ready", shown.onward, self._ready, primary=True)
        else:  # not gold, as it cuts the others' reading short
            onward = Button("go_on", _("Rematch now") if over else _("Deal now"), table.go_on)
        return Row(
            Button("menu", _("Menu"), self.back),
            Button("review", _("Review the game"), review) if over else None,
            Spacer(),
            onward,
        )

    def _ready(self) -> None:
        self._table.mark_own_seat_ready()
        # One click or Enter too many must not deal before the others are ready.
        self.host.ignore_double_click()
        self.refresh(focus="menu")


def _player_status(player: Player, theme: Theme) -> Widget:
    name = ShortLabel(player.name, Style.CAPTION, Tone.TEXT, widest="Mmmmmmmm")
    status = Label(player.status, Style.SMALL, Tone.US if player.lit else Tone.MUTED)
    picture = face(player.portrait, 36 if theme.short else 48, Tone[player.tone.upper()])
    return Row(picture, Column(name, status, gap=0), gap=8)
