"""The moves that were compared and the points that each loses. One row opens to its chances."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from spades_desktop.coach.analysis import Analysis, Option
from spades_desktop.coach.verdicts import Grade, grade_of
from spades_desktop.engine import Card, Move, Pass, Play
from spades_desktop.text.catalogue import _, alternatives, number, plural, sentences
from spades_desktop.text.chances import Chance, chances_with
from spades_desktop.text.people import People
from spades_desktop.text.review import move_words, short_move_name
from spades_desktop.ui.render.art import CHIP_ASPECT, DeckStyle, card_chip
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.toolkit.widgets import Centred, Column, Control, Label, Padded, Row, Widget
from spades_desktop.ui.toolkit.widgets.base import ROUNDING, Point

_CHIP, _SIGN, _PADDING = 24, 62, 10


@dataclass(frozen=True)
class MoveTable:
    analysis: Analysis
    people: People
    style: DeckStyle
    choose: Callable[[Move], object]
    opened: Move | None = None  # the move whose chances show
    played: Move | None = None
    for_a_win: bool = True  # False where the match is played for a margin

    def widget(self) -> Widget:
        lost = Label(_("Points lost"), Style.SMALL, Tone.MUTED, "right", spoken="")
        choices = Label(_("Choices"), Style.SMALL, Tone.MUTED, spoken="")
        headings = Padded(Row(choices.grow(basis=0), lost), _PADDING, 2)
        return Column(headings, *map(self._row, range(len(self.analysis.options))), gap=0)

    def _row(self, index: int) -> Widget:
        options, option = self.analysis.options, self.analysis.options[index]
        was_played, is_open = self.played in option.moves, self.opened in option.moves
        tone = Tone.TEXT if option.cost else Tone.GOLD
        cost_tone = Tone.LOSS if option.cost and was_played and grade_of(option) else tone
        standing = "" if option.cost else _("Tied") if index else _("Best")
        remark = " · ".join(filter(None, [standing, _("Played") if was_played else ""]))
        share = option.cost / max(Grade.BLUNDER, *(each.cost for each in options))
        line = Row(
            _MoveSign(option, self.style, tone),
            Label(remark, Style.CAPTION, tone).grow(3, 0),
            _Bar(share, cost_tone).grow(4, 0) if option.cost else None,
            _Cost(number(option.cost), Style.HEADING, cost_tone, "right"),
            gap=8,
        )
        chances = chances_with(option, self.analysis, self.people, for_a_win=self.for_a_win)
        moves = alternatives(map(move_words, option.moves))
        cost = plural("{count} point lost", "{count} points lost", round(option.cost))
        spoken = sentences(
            f"{' · '.join(filter(None, [moves, remark, cost if option.cost else '']))}.",
            *(
                _("{caption}: {value}.", caption=each.heading, value=each.figure)
                for each in chances
            ),
        )
        figures = Row(*(_chance(each).grow(basis=120) for each in chances), gap=8, top=True)
        move = next((m for m in (self.played, self.analysis.best) if m in option.moves), None)
        return _MoveRow(
            f"move {index}",
            Column(line, figures if is_open else None, gap=4),
            spoken,
            lambda: self.choose(move or option.moves[-1]),
            is_open=is_open,
        )


def _chance(chance: Chance) -> Widget:
    beside = _("{figure} with the best", figure=chance.best) if chance.best else ""
    figures = Row(Label(chance.figure, Style.STRONG), Label(beside, Style.SMALL, Tone.GOLD), gap=6)
    return Column(note(chance.heading), figures, gap=0)


class _MoveRow(Control):
    def __init__(
        self, id: str, content: Widget, spoken: str, choose: Callable[[], object], *, is_open: bool
    ) -> None:
        super().__init__(id, [Centred(Padded(content, _PADDING, 6 if is_open else 3))])
        self._spoken, self._choose, self._is_open = spoken, choose, is_open

    @property
    def spoken(self) -> str:
        return self._spoken

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.finger)

    def click(self, point: Point) -> None:
        self._choose()

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        if self._is_open or self.hovered:
            edge = theme.rule if self._is_open else None
            painter.box(self.rect, theme.px(ROUNDING), theme.inset, edge, theme.px(1))
        else:
            line = self.rect.inflate(-2 * theme.px(_PADDING), 0)
            painter.box(line.move_to(height=1, bottom=line.bottom), 0, theme.inset)
        super().draw(painter)
        self.draw_ring(painter, self.rect.inflate(-theme.px(4), -theme.px(4)))


class _MoveSign(Widget):
    """Cards as chips, or a bid in words."""

    def __init__(self, option: Option, style: DeckStyle, tone: Tone) -> None:
        move = option.moves[0]
        self._cards: Sequence[Card] = [each.card for each in option.moves if isinstance(each, Play)]
        if isinstance(move, Pass):
            self._cards = move.cards
        super().__init__([] if self._cards else [Label(short_move_name(move), Style.STRONG, tone)])
        self._style, self._is_best = style, tone is Tone.GOLD

    def width(self, theme: Theme) -> int:
        chips = min(len(self._cards), 4) * (theme.text_px(_CHIP) + theme.px(2))
        return max(theme.text_px(_SIGN), chips, super().width(theme))

    def height(self, theme: Theme, width: int) -> int:
        return max(round(theme.text_px(_CHIP) * CHIP_ASPECT), super().height(theme, width))

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        gap = painter.theme.px(2)
        step = min(painter.theme.text_px(_CHIP) + gap, self.rect.width // max(1, len(self._cards)))
        for index, card in enumerate(self._cards):
            chip = card_chip(card, max(1, step - gap), self._style, marked=self._is_best)
            painter.blit(chip, chip.get_rect(midleft=self.rect.midleft).move(index * step, 0))


class _Cost(Label):
    """A move's cost. It has a least width, so that the bars line up."""

    def width(self, theme: Theme) -> int:
        return max(super().width(theme), theme.text_px(40))


class _Bar(Widget):
    """A bar that grows to the left from a move's cost."""

    def __init__(self, share: float, tone: Tone) -> None:
        super().__init__()
        self._share, self._tone = share, tone

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(7)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        length = min(self.rect.width, max(self.rect.height, round(theme.px(130) * self._share)))
        muted = mix(theme.colour(Tone.MUTED), theme.panel, 0.5)
        colour = theme.colour(Tone.LOSS) if self._tone is Tone.LOSS else muted
        bar = Rect(self.rect.right - length, self.rect.top, length, self.rect.height)
        painter.box(bar, bar.height // 2, colour)
