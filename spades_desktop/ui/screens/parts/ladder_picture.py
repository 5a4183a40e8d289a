"""The ladder as a picture: stacks of chips that rise from left to right, a rival on each."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level
from spades_desktop.text.catalogue import _
from spades_desktop.text.characters import NAMES
from spades_desktop.text.settings import LEVELS
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art.chip_stacks import chip_stack
from spades_desktop.ui.render.art.emblems import CHIP_BLUE, crown, tick
from spades_desktop.ui.render.art.portraits import Expression, portrait
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BRASS, CREAM, WHITE, WOOD, Colour, Theme, mix
from spades_desktop.ui.toolkit.widgets import Action, Column, Label, Pressable, Style, Tone, Widget

_FACE, _STACK, _SHORTEST_STACK, _CROWN = 78, 82, 50, 24
_RAIL, _FELT, _STANDING_IN = 42, 60, 14  # the table's edge, its cloth, and the stacks' feet on it
_MATCH_WIDTH, _STANDING_WIDTH, _LEAST_HEIGHT = 460, 290, 520
_CHIPS: dict[Level, Colour] = {
    Level.EASY: (60, 154, 124),
    Level.MEDIUM: (181, 52, 63),
    Level.HARD: CHIP_BLUE,
    Level.EXPERT: (102, 70, 166),
}


class Rival(NamedTuple):
    character: Character
    expression: Expression
    rules: str
    state: str
    beaten: bool
    chosen: bool
    choose: Action


class _Stack(Widget):
    """Words, over a portrait, over chips."""

    headroom = 0.0  # between the words and the portrait
    words: Widget

    def head(self, theme: Theme, width: int) -> int:
        """The height of all but the chips."""
        return self.words.height(theme, width) + theme.px(self.headroom + _FACE - 8)

    def arrange(self, theme: Theme) -> None:
        self.words.place(theme, self.rect.move_to(height=self.words.height(theme, self.rect.w)))

    def draw_stack(
        self, painter: Painter, chips: Colour, name: str, ring: Colour, expression: Expression
    ) -> Rect:
        """Draws the words, the portrait and the chips, and gives the portrait's place."""
        theme, rect = painter.theme, self.rect
        size = (min(rect.width, theme.px(_STACK)), rect.height - self.head(theme, rect.width))
        stack = chip_stack((size[0], size[1] + theme.px(6)), chips)
        painter.blit(stack, stack.get_rect(midbottom=rect.midbottom))
        picture = portrait(name, theme.px(_FACE), ring, expression)
        top = self.words.rect.bottom + theme.px(self.headroom + 2)
        painter.blit(picture, frame := picture.get_rect(midtop=(rect.centerx, top)))
        self.words.draw(painter)
        return frame


class _OwnStack(_Stack):
    def __init__(self, portrait: str) -> None:
        self.words = Label(_("You"), Style.HEADING, Tone.GOLD, "centre", spoken="")
        super().__init__([self.words])
        self._portrait = portrait

    def draw(self, painter: Painter) -> None:
        gold = painter.theme.colour(Tone.GOLD)
        self.draw_stack(painter, (233, 180, 76), self._portrait, gold, Expression.GLAD)


class _RivalStack(Pressable, _Stack):
    def __init__(self, rival: Rival, number: int, *, crowned: bool) -> None:
        name, level = NAMES[rival.character](), LEVELS[rival.character.level]()
        tone = Tone.GOLD if rival.chosen else Tone.TEXT
        self.words = Column(
            Label(name, Style.STRONG, tone, "centre"),
            Label(rival.rules, Style.SMALL, Tone.MUTED, "centre"),
            gap=0,
        )
        description = ". ".join([str(number), name, level, rival.rules, rival.state])
        super().__init__(f"rival {rival.character}", description, rival.choose, [self.words])
        self.rival, self._number, self.headroom = rival, number, _CROWN if crowned else 0

    def draw(self, painter: Painter) -> None:
        theme, rival = painter.theme, self.rival
        if rival.chosen or self.hovered:
            spotlight = self.rect.inflate(0, theme.px(12))
            edge = theme.colour(Tone.GOLD) if rival.chosen else None
            painter.box(spotlight, theme.px(14), WHITE, edge, theme.px(1.5), alpha=16)
        tone = Tone.US if rival.beaten else Tone.TEXT if rival.chosen else Tone.MUTED
        chips, ring = _CHIPS[rival.character.level], theme.colour(tone)
        frame = self.draw_stack(painter, chips, rival.character, ring, rival.expression)
        if self.headroom:
            painter.centre(crown(theme.px(56)), (frame.centerx, frame.top - theme.px(8)))
        if rival.beaten:
            corner = (frame.right - theme.px(10), frame.bottom - theme.px(12))
            painter.centre(shapes.disc(theme.px(28), theme.panel), corner)
            painter.centre(tick(theme.px(22), ring), corner)
        foot = (self.rect.centerx, self.rect.bottom - theme.px(18))
        face = theme.typeface(Style.CAPTION)
        painter.centre(shapes.disc(2 * face.size, theme.panel, theme.rule, theme.px(1)), foot)
        painter.text(str(self._number), face, WHITE, center=foot)
        self.draw_ring(painter, self.rect.inflate(-theme.px(8), 0))


class LadderPicture(Widget):
    """The twelve stacks. The player stands just below the first rival that is not yet beaten."""

    def __init__(
        self, rivals: Sequence[Rival], own_portrait: str, match: Widget, standing: Widget
    ) -> None:
        self._rivals = [
            _RivalStack(rival, number, crowned=number == len(rivals))
            for number, rival in enumerate(rivals, start=1)
        ]
        self._stacks: list[_Stack] = [*self._rivals]
        reached = next((i for i, rival in enumerate(rivals) if not rival.beaten), len(rivals))
        self._stacks.insert(reached, _OwnStack(own_portrait))
        super().__init__([match, standing, *self._stacks])
        self._match, self._standing = match, standing

    def height(self, theme: Theme, width: int) -> int:
        return theme.text_px(_LEAST_HEIGHT)

    def arrange(self, theme: Theme) -> None:
        room, x = self.rect, self.rect.left
        for widget, units in ((self._match, _MATCH_WIDTH), (self._standing, _STANDING_WIDTH)):
            wide = theme.text_px(units)
            top = room.top + (0 if widget is self._match else theme.px(12))
            widget.place(theme, widget.measure(theme, wide).move(x, top))
            x += wide + theme.px(28)
        wide, floor = room.width // len(self._stacks), room.bottom - theme.px(_RAIL + _STANDING_IN)
        left, shortest = room.centerx - wide * len(self._stacks) // 2, theme.px(_SHORTEST_STACK)
        columns = [Rect(left + i * wide, room.top, wide, 1) for i in range(len(self._stacks))]
        # The steps are as steep as lets every head stay under whatever is above it.
        step = min(
            (floor - self._ceiling(theme, column) - stack.head(theme, wide) - shortest) / index
            for index, (stack, column) in enumerate(zip(self._stacks, columns, strict=True))
            if index
        )
        for index, (stack, column) in enumerate(zip(self._stacks, columns, strict=True)):
            height = shortest + int(index * max(0, step)) + stack.head(theme, wide)
            stack.place(theme, column.move_to(height=height, bottom=floor))

    def _ceiling(self, theme: Theme, column: Rect) -> int:
        above = (each.rect for each in (self._match, self._standing))
        bottoms = (r.bottom for r in above if r.left < column.right and column.left < r.right)
        return max(bottoms, default=self.rect.top) + theme.px(8)

    def draw(self, painter: Painter) -> None:
        theme, (middle, corner) = painter.theme, painter.theme.cloth
        rail = self.rect.move_to(height=theme.px(_RAIL), bottom=self.rect.bottom)
        felt = rail.move_to(height=theme.px(_FELT + _RAIL), bottom=rail.bottom)
        painter.shaded(felt, theme.px(14), mix(middle, corner, 0.8), mix(middle, WHITE, 0.1))
        painter.shaded(rail, theme.px(10), *WOOD)
        painter.box(rail.move_to(height=theme.px(2)).inflate(-theme.px(12), 0), 0, BRASS)
        for level, stacks in groupby(self._rivals, lambda stack: stack.rival.character.level):
            first, *others = (stack.rect for stack in stacks)
            span = first.unionall(others).inflate(-theme.px(24), 0)
            middle_point, face = (span.centerx, rail.centery), theme.typeface(Style.STRONG)
            words = painter.text(LEVELS[level](), face, CREAM, center=middle_point)
            line = Rect(span.left, rail.centery, words.left - span.left - theme.px(12), theme.px(1))
            for side in (line, line.move_to(right=span.right)):
                painter.box(side, 0, mix(CREAM, WOOD[0], 0.4))
        super().draw(painter)
