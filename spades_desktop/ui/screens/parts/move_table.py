"""Each move's cost and chances, a row for each."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from spades_desktop.coach.analysis import Option
from spades_desktop.coach.reasons import Measure, Reason
from spades_desktop.coach.verdicts import Verdict, grade_of
from spades_desktop.engine import Card, Move, Pass, Play, Seat
from spades_desktop.text.catalogue import _, alternatives, plural, sentences
from spades_desktop.text.chances import ChanceColumn, chance_columns
from spades_desktop.text.people import People
from spades_desktop.text.review import cost_tag, move_words, short_move_name
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import CHIP_ASPECT, DeckStyle, card_chip
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import WHITE, Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets import Column, Control, Label, Widget
from spades_desktop.ui.toolkit.widgets.base import ROUNDING, Point

_CHIP, _MOVE, _COST, _CHANCE, _GAP, _PADDING = 26, 52, 48, 56, 10, 7
_COLUMNS, _FEWEST_COLUMNS = 4, 3


def move_table(
    verdict: Verdict,
    reason: Reason,
    chosen: Move | None,
    choose: Callable[[Move], None],
    people: People,
    style: DeckStyle,
    most_columns: int,
    *,
    for_a_win: bool,
) -> Widget:
    analysis, rules = verdict.analysis, reason.seen.rules
    columns = chance_columns(analysis, reason, people, most_columns + (not for_a_win))
    columns = [each for each in columns if for_a_win or each.measure is not Measure.WINS]

    def tone(column: ChanceColumn) -> Tone:
        subject = column.subject
        is_a_nil = column.measure is Measure.NIL_HOLDS and isinstance(subject, Seat)
        side = rules.side_of(Seat(subject)) if is_a_nil else subject
        return side_tone(side, people.you or reason.seen.seat)

    rows: list[Widget] = []
    for index, option in enumerate(analysis.options):
        bars = [_Chance(each, index, tone(each), each.is_quoted_by(reason)) for each in columns]
        move = verdict.move if option is verdict.option else option.moves[-1]
        played, picked = option is verdict.option, chosen in option.moves
        pick = partial(choose, move)
        rows.append(_MoveRow(index, option, bars, style, pick, was_played=played, is_chosen=picked))
    headings = [_heading(column.heading) for column in columns]
    return Column(_Cells(_heading(_("Move")), _heading(_("Cost")), headings), *rows, gap=3)


def columns_that_fit(theme: Theme, width: int) -> int:
    return _COLUMNS if _fits_one_line(theme, width, _COLUMNS) else _FEWEST_COLUMNS


def _fits_one_line(theme: Theme, width: int, columns: int) -> bool:
    needed = theme.text_px(_MOVE + _COST + columns * _CHANCE) + theme.px(_GAP) * (columns + 1)
    return needed <= width - 2 * theme.px(_PADDING)


def _heading(words: str) -> Label:
    return Label(words, Style.SMALL, Tone.MUTED, spoken="")


class _Cells(Widget):
    """A move, its cost and its chances. With large text the chances take a line of their own."""

    def __init__(self, move: Widget, cost: Widget, chances: Sequence[Widget]) -> None:
        super().__init__([move, cost, *chances])

    def height(self, theme: Theme, width: int) -> int:
        return max(cell.bottom for cell in self._cells(theme, width)) + theme.px(_GAP / 2)

    def arrange(self, theme: Theme) -> None:
        for child, cell in zip(self.children, self._cells(theme, self.rect.width), strict=True):
            child.place(theme, cell.move(self.rect.topleft))

    def _cells(self, theme: Theme, width: int) -> list[Rect]:
        gap, padding, count = theme.px(_GAP), theme.px(_PADDING), len(self.children) - 2
        move, cost = theme.text_px(_MOVE), theme.text_px(_COST)
        one_line = _fits_one_line(theme, width, count)
        left = padding + move + cost + 2 * gap if one_line else padding
        step = (width - padding - left + gap) // count
        named = [(padding, move), (padding + move + gap, cost if one_line else 2 * cost)]
        chances = [(left + index * step, step - gap) for index in range(count)]
        cells: list[Rect] = []
        top = gap // 2
        for spans in [named + chances] if one_line else [named, chances]:
            children = self.children[len(cells) :]
            tall = max(
                child.height(theme, w) for child, (_, w) in zip(children, spans, strict=False)
            )
            cells += [Rect(x, top, min(w, width - padding - x), tall) for x, w in spans]
            top += tall
        return cells


class _MoveRow(Control):
    """Choosing it shows what is to be said of that move."""

    def __init__(
        self,
        index: int,
        option: Option,
        chances: list["_Chance"],
        style: DeckStyle,
        choose: Callable[[], None],
        *,
        was_played: bool,
        is_chosen: bool,
    ) -> None:
        self._option, self._chances, self._choose = option, chances, choose
        self._is_best = index == 0
        self._was_played, self._is_chosen = was_played, is_chosen
        tone = Tone.LOSS if grade_of(option) else Tone.TEXT
        cost = Label(cost_tag(option.cost), Style.STRONG, tone)
        if self._is_best:
            cost = Label(_("Best"), Style.STRONG, Tone.GOLD)
        played = Label(_("played"), Style.SMALL, Tone.MUTED) if was_played else None
        cell = Column(cost, played, gap=0) if played else cost
        super().__init__(f"move {index}", [_Cells(_MoveSign(option, style), cell, chances)])

    @property
    def spoken(self) -> str:
        moves = alternatives(map(move_words, self._option.moves))
        played = _("{moves}, played", moves=moves) if self._was_played else moves
        cost = plural(
            "{moves}: costs {count} point.",
            "{moves}: costs {count} points.",
            round(self._option.cost),
            moves=played,
        )
        best = _("{moves}: best.", moves=played)
        return sentences(best if self._is_best else cost, *(each.spoken for each in self._chances))

    def click(self, point: Point) -> None:
        self._choose()

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        gold = theme.colour(Tone.GOLD)
        fill = mix(theme.panel, gold, 0.13) if self._is_best else None
        if self._is_chosen or self.hovered:
            fill = theme.control
        edge = gold if self._is_best else WHITE if self._was_played else None
        if fill or edge:
            painter.box(self.rect, theme.px(ROUNDING), fill, edge, theme.px(1))
        super().draw(painter)
        self.draw_ring(painter, self.rect.inflate(-theme.px(4), -theme.px(4)))


class _MoveSign(Widget):
    """Cards as chips that overlap if they must, or a bid in words."""

    def __init__(self, option: Option, style: DeckStyle) -> None:
        super().__init__()
        self._move, self._style = option.moves[0], style
        self._cards: Sequence[Card] = [move.card for move in option.moves if isinstance(move, Play)]
        if isinstance(self._move, Pass):
            self._cards = self._move.cards

    def height(self, theme: Theme, width: int) -> int:
        return round(theme.text_px(_CHIP) * CHIP_ASPECT)

    def draw(self, painter: Painter) -> None:
        theme, count = painter.theme, len(self._cards)
        if not count:
            words = short_move_name(self._move)
            painter.text(words, theme.typeface(Style.STRONG), WHITE, midleft=self.rect.midleft)
            return
        step = min(theme.text_px(_CHIP) + 2, (self.rect.width + theme.px(_GAP / 2)) // count)
        for index, card in enumerate(self._cards):
            chip = card_chip(card, max(1, step - 2), self._style)
            painter.blit(chip, chip.get_rect(midleft=self.rect.midleft).move(index * step, 0))


class _Chance(Widget):
    """A figure over a bar."""

    def __init__(self, column: ChanceColumn, row: int, tone: Tone, is_quoted: bool) -> None:
        super().__init__()
        self._words, self._share = column.written(row), column.share(row)
        self._tone, self._is_quoted = tone, is_quoted
        self.spoken = f"{column.heading}, {self._words}."

    def height(self, theme: Theme, width: int) -> int:
        return theme.typeface(Style.CAPTION).line + theme.px(8)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        face = theme.typeface(Style.CAPTION if self._is_quoted else Style.SMALL)
        top = self.rect.centery - self.height(theme, 0) // 2
        ink = WHITE if self._is_quoted else theme.colour(Tone.MUTED)
        words = fonts.shorten(self._words, face, self.rect.width)
        painter.text(words, face, ink, topleft=(self.rect.left, top))
        bar = Rect(self.rect.left, top + face.line + theme.px(1), self.rect.width, theme.px(5))
        painter.box(bar, bar.height // 2, theme.hover)
        colour = mix(theme.colour(self._tone), theme.panel, 0 if self._is_quoted else 0.3)
        painter.box(bar.move_to(width=round(bar.width * self._share)), bar.height // 2, colour)
