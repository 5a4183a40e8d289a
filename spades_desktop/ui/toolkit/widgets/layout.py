"""Containers. Each gives its children the room that they measure, so nothing overlaps."""

from collections.abc import Sequence

from pygame import Rect

from spades_desktop.text.catalogue import with_commas
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.widgets.base import Align, Widget, aligned


class Spacer(Widget):
    """Takes a row's spare width."""

    def __init__(self) -> None:
        super().__init__()
        self.grow(basis=0)


class Divider(Widget):
    def height(self, theme: Theme, width: int) -> int:
        return theme.px(1)

    def draw(self, painter: Painter) -> None:
        painter.box(self.rect, 0, painter.theme.rule)


class Column(Widget):
    """Children from top to bottom, each as wide as the column. ``None`` is skipped."""

    def __init__(self, *children: Widget | None, gap: float = 12) -> None:
        super().__init__(children)
        self.gap = gap

    def height(self, theme: Theme, width: int) -> int:
        return self._stacked(theme, [child.height(theme, width) for child in self.children])

    def least_height(self, theme: Theme, width: int) -> int:
        return self._stacked(theme, [child.least_height(theme, width) for child in self.children])

    def arrange(self, theme: Theme) -> None:
        left, top, width, room = self.rect
        heights = [child.height(theme, width) for child in self.children]
        excess = self._stacked(theme, heights) - room
        share = max(0, -excess) // max(1, sum(child.stretches for child in self.children))
        for child, height in zip(self.children, heights, strict=True):
            height += share if child.stretches else 0
            if excess > 0:
                given_up = min(excess, height - child.least_height(theme, width))
                height, excess = height - given_up, excess - given_up
            child.place(theme, Rect(left, top, width, height))
            top += height + theme.down_px(self.gap)

    def _stacked(self, theme: Theme, heights: list[int]) -> int:
        return sum(heights) + theme.down_px(self.gap) * max(0, len(heights) - 1)


class Row(Widget):
    """Children side by side, wrapping onto further lines when they do not fit."""

    def __init__(
        self, *children: Widget | None, gap: float = 12, align: Align = "left", top: bool = False
    ) -> None:
        super().__init__(children)
        self.gap, self.align, self.top = gap, align, top

    def width(self, theme: Theme) -> int:
        gaps = theme.px(self.gap) * max(0, len(self.children) - 1)
        return sum(child.width(theme) for child in self.children) + gaps

    def height(self, theme: Theme, width: int) -> int:
        lines = self._lines(theme, width)
        heights = [max(child.height(theme, w) for child, w in line) for line in lines]
        return sum(heights) + theme.px(self.gap) * max(0, len(lines) - 1)

    def arrange(self, theme: Theme) -> None:
        gap, y = theme.px(self.gap), self.rect.top
        for line in self._lines(theme, self.rect.width):
            heights = [child.height(theme, width) for child, width in line]
            spare = self.rect.width - sum(width + gap for _, width in line) + gap
            x = self.rect.left + aligned(self.align, spare)
            for (child, width), height in zip(line, heights, strict=True):
                drop = 0 if self.top else (max(heights) - height) // 2
                child.place(theme, Rect(x, y + drop, width, height))
                x += width + gap
            y += max(heights) + gap

    def _lines(self, theme: Theme, room: int) -> list[list[tuple[Widget, int]]]:
        gap = theme.px(self.gap)
        lines: list[list[tuple[Widget, int]]] = []
        used = 0
        for child in self.children:
            if child.basis is None:
                width = min(room, child.width(theme))
            else:
                width = min(room, max(child.least_width(theme), theme.text_px(child.basis)))
            if not lines or used + width > room:
                lines.append([])
                used = 0
            lines[-1].append((child, width))
            used += width + gap
        return [_share(line, room - gap * (len(line) - 1)) for line in lines]


class Panes(Row):
    """A row whose children fill its height. On one line, each may scroll on its own."""

    def __init__(self, *children: Widget | None, gap: float = 16) -> None:
        super().__init__(*children, gap=gap, top=True)

    def least_height(self, theme: Theme, width: int) -> int:
        lines = self._lines(theme, width)
        if len(lines) != 1:
            return self.height(theme, width)
        return max(child.least_height(theme, width) for child, width in lines[0])

    def arrange(self, theme: Theme) -> None:
        gap, y = theme.px(self.gap), self.rect.top
        lines = self._lines(theme, self.rect.width)
        spare = (self.rect.height - self.height(theme, self.rect.width)) // max(1, len(lines))
        for line in lines:
            x, height = self.rect.left, spare + max(c.height(theme, width) for c, width in line)
            for child, width in line:
                child.place(theme, Rect(x, y, width, height))
                x += width + gap
            y += height + gap

    def _lines(self, theme: Theme, room: int) -> list[list[tuple[Widget, int]]]:
        """The lines of a row, but a pane that is alone on its line fills it."""
        return [line if line[1:] else [(line[0][0], room)] for line in super()._lines(theme, room)]


class Cells(Widget):
    """Equal cells in lines of ``columns``, which share its height. A child may span several."""

    def __init__(
        self, children: Sequence[Widget], columns: int, spans: Sequence[int] = (), gap: float = 16
    ) -> None:
        super().__init__(children)
        self._columns, self._gap = columns, gap
        self._lines: list[list[tuple[Widget, int, int]]] = []  # with its first column and its span
        used = columns
        for child, span in zip(children, spans or [1] * len(children), strict=True):
            if used + span > columns:
                self._lines.append([])
                used = 0
            self._lines[-1].append((child, used, span))
            used += span

    def height(self, theme: Theme, width: int) -> int:
        return sum(self._heights(theme, width)) + theme.px(self._gap) * (len(self._lines) - 1)

    def arrange(self, theme: Theme) -> None:
        left, y, width, room = self.rect
        spare = max(0, room - self.height(theme, width)) // len(self._lines)
        for line, height in zip(self._lines, self._heights(theme, width), strict=True):
            for child, column, span in line:
                x, wide = self._across(theme, width, column, span)
                child.place(theme, Rect(left + x, y, wide, height + spare))
            y += height + spare + theme.px(self._gap)

    def _heights(self, theme: Theme, width: int) -> list[int]:
        return [
            max(child.height(theme, self._across(theme, width, *at)[1]) for child, *at in line)
            for line in self._lines
        ]

    def _across(self, theme: Theme, width: int, column: int, span: int) -> tuple[int, int]:
        gap = theme.px(self._gap)
        start, end = ((width + gap) * each // self._columns for each in (column, column + span))
        return start, end - start - gap


class Centred(Widget):
    """Keeps its child at its own height, half way down."""

    def __init__(self, child: Widget) -> None:
        super().__init__([child])

    def least_height(self, theme: Theme, width: int) -> int:
        return self.children[0].least_height(theme, width)

    def arrange(self, theme: Theme) -> None:
        for child in self.children:
            height = min(self.rect.height, child.height(theme, self.rect.width))
            child.place(theme, self.rect.move_to(height=height, centery=self.rect.centery))


def _share(line: list[tuple[Widget, int]], room: int) -> list[tuple[Widget, int]]:
    spare = room - sum(width for _, width in line)
    weights = sum(child.weight for child, _ in line) or 1
    return [(child, width + int(spare * child.weight / weights)) for child, width in line]


class Grid(Widget):
    """Aligned columns. A row of one widget spans them all.

    The column ``stretch`` takes the spare width; with ``None`` all columns share it.
    """

    def __init__(
        self,
        rows: Sequence[Sequence[Widget]],
        *,
        gap: float = 20,
        row_gap: float = 10,
        stretch: int | None = 0,
    ) -> None:
        super().__init__([cell for row in rows for cell in row])
        self.rows, self.gap, self.row_gap, self.stretch = rows, gap, row_gap, stretch
        self.columns = list(zip(*(row for row in rows if len(row) > 1), strict=True))

    def width(self, theme: Theme) -> int:
        return sum(self._wanted(theme)) + self._gaps(theme)

    def least_width(self, theme: Theme) -> int:
        return sum(self._needed(theme)) + self._gaps(theme)

    def height(self, theme: Theme, width: int) -> int:
        heights = [height for _, height in self._measured(theme, width)]
        return sum(heights) + theme.px(self.row_gap) * max(0, len(heights) - 1)

    def arrange(self, theme: Theme) -> None:
        y = self.rect.top
        for cells, row_height in self._measured(theme, self.rect.width):
            x = self.rect.left
            for cell, width in cells:
                height = cell.height(theme, width)
                cell.place(theme, Rect(x, y + (row_height - height) // 2, width, height))
                x += width + theme.px(self.gap)
            y += row_height + theme.px(self.row_gap)

    def reading(self) -> list[str]:
        rows = ([line for cell in row for line in cell.reading()] for row in self.rows)
        return [with_commas(row) for row in rows if row]

    def _measured(self, theme: Theme, room: int) -> list[tuple[list[tuple[Widget, int]], int]]:
        widths = self._widths(theme, room - self._gaps(theme))
        rows = [list(zip(row, widths if row[1:] else [room], strict=True)) for row in self.rows]
        return [(row, max(cell.height(theme, width) for cell, width in row)) for row in rows]

    def _widths(self, theme: Theme, room: int) -> list[int]:
        wanted = self._wanted(theme)
        spare = room - sum(wanted)
        if spare >= 0 and self.stretch is None:
            if max(wanted, default=0) * len(wanted) <= room:
                return [room // len(wanted) for _ in wanted]
            return [width + spare // len(wanted) for width in wanted]
        if spare >= 0:
            return [width + spare * (index == self.stretch) for index, width in enumerate(wanted)]
        needed = self._needed(theme)
        if sum(needed) >= room:
            return [width * room // sum(needed) for width in needed]
        slack, wish = room - sum(needed), sum(wanted) - sum(needed)
        return [
            low + (high - low) * slack // wish for low, high in zip(needed, wanted, strict=True)
        ]

    def _wanted(self, theme: Theme) -> list[int]:
        return [max(cell.width(theme) for cell in column) for column in self.columns]

    def _needed(self, theme: Theme) -> list[int]:
        return [max(cell.least_width(theme) for cell in column) for column in self.columns]

    def _gaps(self, theme: Theme) -> int:
        return theme.px(self.gap) * max(0, len(self.columns) - 1)


class Padded(Widget):
    """A child with room round it."""

    def __init__(self, child: Widget, across: float, down: float) -> None:
        super().__init__([child])
        self.child, self.across, self.down = child, across, down

    def width(self, theme: Theme) -> int:
        return self.child.width(theme) + 2 * theme.px(self.across)

    def least_width(self, theme: Theme) -> int:
        return self.child.least_width(theme) + 2 * theme.px(self.across)

    def height(self, theme: Theme, width: int) -> int:
        inner = width - 2 * theme.px(self.across)
        return self.child.height(theme, inner) + 2 * theme.down_px(self.down)

    def least_height(self, theme: Theme, width: int) -> int:
        inner = width - 2 * theme.px(self.across)
        return self.child.least_height(theme, inner) + 2 * theme.down_px(self.down)

    def arrange(self, theme: Theme) -> None:
        inner = self.rect.inflate(-2 * theme.px(self.across), -2 * theme.down_px(self.down))
        self.child.place(theme, inner)


class Panel(Padded):
    """A dark rounded sheet; with ``inset``, a lighter one for use inside another."""

    def __init__(self, child: Widget, *, inset: bool = False, padding: float | None = None) -> None:
        if padding is None:
            padding = 20 if inset else 34
        super().__init__(child, padding, padding * 0.85)
        self.inset = inset

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        fill, radius = (theme.inset, 14) if self.inset else (theme.panel, min(22, self.across))
        edge = theme.edge or (None if self.inset else theme.control)
        painter.box(self.rect, theme.px(radius), fill, edge, theme.px(1))
        super().draw(painter)
