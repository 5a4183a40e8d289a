"""One side's part of the hand's sheet: who took what, what it scored, and where that leaves it."""

from collections.abc import Callable

from pygame import Surface

from spades_desktop.engine import HandResult, Seat, Side, Table
from spades_desktop.play.moments import tricks_owed
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.text.results import bid_and_tricks, sheet_lines
from spades_desktop.text.wording import bags_text, figure, signed
from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.art.portraits import Expression, portrait
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, Theme, mix
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Divider,
    Grid,
    Image,
    Label,
    Padded,
    Row,
    ShortLabel,
    Spacer,
    Style,
    Tone,
    Widget,
)

_PORTRAIT, _SHORT_PORTRAIT = 88, 46
_PIP, _PIPS_ROOM, _BAG = 13, 104, 13
_ALL_CARDS_WIDTH = 760  # with less room, the sides' cards wrap


class SideCard(Widget):
    """A side's panel on the hand's sheet. Its score is at the foot, so that panels line up."""

    def __init__(
        self,
        table: Table,
        result: HandResult,
        side: Side,
        people: People,
        tone: Tone,
        face_of: Callable[[Seat], tuple[str, Expression]],
    ) -> None:
        self._table, self._side, self._people, self._tone = table, side, people, tone
        self._sheet = sheet = result.sheets[side]
        seats = sorted(side.seats, key=lambda seat: seat is not people.you)
        players = Row(
            *(self._player(seat, *face_of(seat)).grow(basis=130) for seat in seats), gap=8
        )
        total = _points(sheet.points, Style.HEADING, tone)
        self._items = Padded(
            Column(players, Divider(), Grid(self._lines(), gap=8, row_gap=5), gap=9), 18, 13
        )
        self._sum = Padded(
            Column(Divider(), Grid([[Label(_("This hand"), Style.STRONG), total]], gap=8), gap=6),
            18,
            6,
        )
        self._foot = Padded(self._standing(), 18, 11)
        super().__init__([self._items, self._sum, self._foot])
        self.grow(basis=_ALL_CARDS_WIDTH / len(table.rules.sides))

    def height(self, theme: Theme, width: int) -> int:
        return sum(child.height(theme, width) for child in self.children)

    def arrange(self, theme: Theme) -> None:
        items, total, foot = (
            self.rect.move_to(height=c.height(theme, self.rect.width)) for c in self.children
        )
        foot.bottom = self.rect.bottom
        total.bottom = foot.top
        for child, rect in zip(self.children, (items, total, foot), strict=True):
            child.place(theme, rect)

    def draw(self, painter: Painter) -> None:
        theme, radius = painter.theme, painter.theme.px(14)
        painter.box(self.rect, radius, theme.inset, theme.edge, theme.px(1))
        with painter.clipped(self._foot.rect):
            tint = mix(mix(theme.panel, BLACK, 0.2), self._tone.value, 0.17)
            painter.box(self.rect, radius, tint, theme.edge, theme.px(1))
        super().draw(painter)

    def _player(self, seat: Seat, face: str, expression: Expression) -> Widget:
        table, tone = self._table, self._tone
        owed = table.taken[seat] if table.bids_itself else tricks_owed(table, seat)

        def head(theme: Theme) -> Surface:
            size = theme.px(
                _PORTRAIT if table.rules.partners and not theme.short else _SHORT_PORTRAIT
            )
            return portrait(face, size, theme.colour(tone), expression)

        def pips(theme: Theme) -> Surface:
            room = theme.px(_PIPS_ROOM)
            return tokens.trick_pips(
                table.taken[seat], owed, theme.px(_PIP), room, theme.colour(tone)
            )

        words = Column(
            ShortLabel(self._people.who(seat), Style.STRONG, Tone.TEXT, widest="Mmmmmmm"),
            Label(bid_and_tricks(table, seat), Style.SMALL, Tone.MUTED),
            Image(pips, "left"),
            gap=1,
        )
        return Row(Image(head), words.grow(basis=50), gap=10)

    def _lines(self) -> list[list[Widget]]:
        lines = sheet_lines(self._table, self._sheet, self._people)
        return [
            [Label(caption), _points(points, Style.STRONG, Tone.TEXT)] for caption, points in lines
        ]

    def _standing(self) -> Widget:
        rules, total, tone = self._table.rules, self._sheet.total, self._tone
        before = self._table.totals[self._side].score

        def bags(theme: Theme) -> Surface:
            new, limit = min(total.bags, self._sheet.bags), rules.bag_limit or 1
            return tokens.bag_meter(
                total.bags - new, new, limit, limit, theme.px(_BAG), theme.colour(tone)
            )

        drawn = rules.bag_limit is not None and rules.bag_limit <= tokens.MOST_BAGS
        held = Row(
            Label(bags_text(total.bags), Style.SMALL, Tone.MUTED),
            Image(bags) if drawn else None,
            gap=8,
        )
        name = (
            ShortLabel(self._people.side_name(self._side), Style.HEADING, tone, widest="M" * 11)
            if rules.partners
            else None
        )
        was = Label(f"{figure(before)} →", Style.SMALL, Tone.MUTED, spoken="")
        score = Label(
            figure(total.score),
            Style.FIGURE,
            tone,
            spoken=_("Score {points}", points=figure(total.score)),
        )
        goal = Label(str(rules.win_at), Style.SMALL, Tone.MUTED, spoken="")
        way = _GoalBar(total.score / rules.win_at if rules.win_at else 0, tone)
        return Column(
            Row(name, Spacer(), was, score, gap=8),
            Row(held, way, goal if rules.partners else None, gap=10) if rules.win_at else None,
            gap=0,
        )


class _GoalBar(Widget):
    def __init__(self, share: float, tone: Tone) -> None:
        super().__init__()
        self._share, self._tone = max(0.0, min(1.0, share)), tone
        self.grow(basis=20)

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(6)

    def draw(self, painter: Painter) -> None:
        bar, theme = self.rect, painter.theme
        painter.box(bar, bar.height // 2, mix(theme.panel, BLACK, 0.4), theme.edge)
        painter.box(
            bar.move_to(width=round(bar.width * self._share)),
            bar.height // 2,
            theme.colour(self._tone),
        )


def _points(points: int, style: Style, tone: Tone) -> Widget:
    return Label(signed(points), style, Tone.LOSS if points < 0 else tone, "right")
