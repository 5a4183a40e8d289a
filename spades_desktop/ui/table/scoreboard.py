"""Scores, bags and tricks, in the corner. Pressing it opens the game's score sheet."""

from collections.abc import Callable

from spades_desktop.engine import Phase, Side, View
from spades_desktop.play.modes import Mode
from spades_desktop.text.people import People
from spades_desktop.text.wording import figure
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import GLASS, WHITE, Style, Theme, Tone
from spades_desktop.ui.table.timeline import Picture
from spades_desktop.ui.toolkit.widgets import Control
from spades_desktop.ui.toolkit.widgets.base import Point

_DOTS_IN_A_ROW, _DOT, _DOT_STEP = 5, 8, 11.5
_PADDING = 16
_FULL_WIDTH, _WIDEST_SHARE = 310, 0.4  # the second of the window's width
_WARNING_SHARE = 0.7  # of the bag limit
_WIDEST_NAME = "Mmmmm"


def hand_titles(view: View, mode: Mode) -> tuple[str, ...]:
    """From the fullest down: the first that fits is shown."""
    if not mode.deals_on:
        return ("Lesson" if mode.lesson else "Practice",)
    number, limit = view.hand_number, view.rules.hand_limit
    if limit and number <= limit:
        return (f"Hand {number} of {limit}",)
    return f"Hand {number} · to {view.rules.win_at}", f"Hand {number}"


class Scoreboard(Control):
    def __init__(
        self,
        picture: Picture,
        people: People,
        titles: tuple[str, ...],
        action: Callable[[], object],
    ) -> None:
        super().__init__("scoreboard")
        self.picture, self.titles, self.action = picture, titles, action
        self.names = {side: people.side_name(side) for side in people.sides(picture.view.rules)}
        self.count_up = 1.0  # from the score before the hand (0) to the picture's (1)

    @property
    def spoken(self) -> str:
        return "Score sheet, button"

    def click(self, point: Point) -> None:
        self.action()

    def width(self, theme: Theme) -> int:
        return self._columns(theme)[-1] + theme.px(_PADDING)

    def height(self, theme: Theme, width: int) -> int:
        return theme.typeface(Style.SMALL).line + len(self.names) * self._row(theme) + theme.px(22)

    def draw(self, painter: Painter) -> None:
        theme, rect = painter.theme, self.rect
        fill = theme.inset if self.hovered else theme.panel
        painter.box(rect, theme.px(14), fill, theme.edge, theme.px(1), GLASS)
        name, score, bags, tricks = (rect.left + x for x in self._columns(theme))
        small, muted = theme.typeface(Style.SMALL), theme.colour(Tone.MUTED)
        y = rect.top + theme.px(11) + small.line // 2
        fitting = (title for title in self.titles if fonts.width(title, small) <= score - name)
        title = next(fitting, None) or fonts.shorten(self.titles[-1], small, score - name)
        painter.text(title, small, muted, midleft=(name, y))
        painter.text("Bags", small, muted, midleft=(bags, y))
        painter.text("Tricks", small, muted, midright=(tricks, y))
        y += (small.line + self._row(theme)) // 2 + theme.px(2)
        for side, side_name in self.names.items():
            colour, strong = (
                theme.colour(side_tone(side, self.picture.view.seat)),
                theme.typeface(Style.STRONG),
            )
            shown = fonts.shorten(side_name, self._name_face(theme), self._name_width(theme))
            painter.text(shown, self._name_face(theme), colour, midleft=(name, y))
            painter.text(self._score(side), self._figures(theme), WHITE, midright=(score, y))
            self._draw_bags(painter, side, (bags, y))
            painter.text(self._tricks(side), strong, colour, midright=(tricks, y))
            y += self._row(theme)
        self.draw_ring(painter)

    def _cramped(self, theme: Theme) -> bool:
        return theme.text_px(_FULL_WIDTH) > theme.size[0] * _WIDEST_SHARE

    def _figures(self, theme: Theme) -> Typeface:
        return theme.typeface(Style.STRONG if self._cramped(theme) else Style.TITLE)

    def _name_face(self, theme: Theme) -> Typeface:
        return theme.typeface(Style.CAPTION if self._cramped(theme) else Style.STRONG)

    def _name_width(self, theme: Theme) -> int:
        face = self._name_face(theme)
        widest = max(fonts.width(name, face) for name in self.names.values())
        return min(widest, fonts.width(_WIDEST_NAME, face))

    def _row(self, theme: Theme) -> int:
        return self._figures(theme).line + (0 if self._cramped(theme) else theme.px(4))

    def _columns(self, theme: Theme) -> tuple[int, int, int, int]:
        """Where the names start, the scores end, the bags start and the tricks end."""
        gap, figures = theme.px(10 if self._cramped(theme) else 18), self._figures(theme)
        scores = ["−888", *(figure(total.score) for total in self.picture.totals)]
        name = theme.px(_PADDING)
        score = name + self._name_width(theme) + gap
        score += max(fonts.width(each, figures) for each in scores)
        bags = max(fonts.width("Bags", theme.typeface(Style.SMALL)), self._dots_width(theme))
        tricks = fonts.width("13/13", theme.typeface(Style.STRONG))
        return name, score, score + gap, score + gap + bags + gap + tricks

    def _dots_width(self, theme: Theme) -> int:
        """Zero where the bags are shown as a number alone."""
        limit = self.picture.view.rules.bag_limit
        if limit is None or limit > 2 * _DOTS_IN_A_ROW or self._cramped(theme):
            return 0
        return theme.text_px(_DOTS_IN_A_ROW * _DOT_STEP + 14)

    def _score(self, side: Side) -> str:
        before, after = self.picture.view.totals[side].score, self.picture.totals[side].score
        return figure(round(before + (after - before) * self.count_up))

    def _tricks(self, side: Side) -> str:
        view = self.picture.view
        contract = view.contract(side)
        if view.phase is Phase.BIDDING:
            settled = contract is not None and len(view.calls(side)) == len(side.seats)
            return f"0/{contract}" if settled else "–"
        if view.bids_itself:
            return str(view.contract_tricks(side))
        return f"{view.contract_tricks(side)}/{'–' if contract is None else contract}"

    def _draw_bags(self, painter: Painter, side: Side, left: Point) -> None:
        theme, bags = painter.theme, self.picture.totals[side].bags
        limit = self.picture.view.rules.bag_limit or 0
        colour = theme.colour(Tone.GOLD if limit and bags >= limit * _WARNING_SHARE else Tone.TEXT)
        face = theme.typeface(Style.CAPTION)
        if not self._dots_width(theme):
            right = left[0] + fonts.width("Bags", theme.typeface(Style.SMALL))
            painter.text(str(bags), face, colour, midright=(right, left[1]))
            return
        painter.text(str(bags), face, colour, midleft=left)
        for index in range(limit):
            row, column = divmod(index, _DOTS_IN_A_ROW)
            x = left[0] + theme.text_px(19) + column * theme.text_px(_DOT_STEP)
            y = left[1] + (2 * row - 1) * theme.text_px(_DOT_STEP) // 2
            dot = shapes.disc(theme.text_px(_DOT), colour if index < bags else theme.hover)
            painter.centre(dot, (x, y))
