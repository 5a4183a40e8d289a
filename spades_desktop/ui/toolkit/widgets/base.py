"""What every widget can do: be measured, be placed, be drawn and be read aloud."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, Self

import pygame
from pygame import Rect

from spades_desktop.text.catalogue import _
from spades_desktop.ui.platform.keys import CONFIRM_KEYS
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import WHITE, Theme

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]
Point = tuple[int, int]

ROUNDING = 10


def aligned(align: Align, spare: int) -> int:
    """How much of the spare width goes on the left."""
    return {"left": 0, "centre": spare // 2, "right": spare}[align]


class Widget:
    """A part of a screen. Widgets are cheap: a screen builds new ones at every change."""

    def __init__(self, children: Sequence["Widget | None"] = ()) -> None:
        self.children = [child for child in children if child is not None]
        self.rect = Rect()
        self.weight = 0.0
        self.basis: float | None = None
        self.stretches = False

    def grow(self, weight: float = 1, basis: float = 180) -> Self:
        """Take a share of a row's spare width. The row wraps before going under ``basis``."""
        self.weight, self.basis = weight, basis
        return self

    def stretch_down(self) -> Self:
        """Take a share of a column's spare height."""
        self.stretches = True
        return self

    def width(self, theme: Theme) -> int:
        """The width that the widget would like."""
        return max((child.width(theme) for child in self.children), default=0)

    def least_width(self, theme: Theme) -> int:
        """The width under which words would have to be broken."""
        return max((child.least_width(theme) for child in self.children), default=0)

    def height(self, theme: Theme, width: int) -> int:
        return max((child.height(theme, width) for child in self.children), default=0)

    def least_height(self, theme: Theme, width: int) -> int:
        """The height that it can shrink to, by scrolling what is inside it."""
        return self.height(theme, width)

    def measure(self, theme: Theme, width: int | None = None) -> Rect:
        """Its size at ``width``, or else at the width that it would like."""
        width = self.width(theme) if width is None else width
        return Rect(0, 0, width, self.height(theme, width))

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        self.arrange(theme)

    def arrange(self, theme: Theme) -> None:
        """Place the children within ``self.rect``."""
        for child in self.children:
            child.place(theme, self.rect.copy())

    def draw(self, painter: Painter) -> None:
        for child in self.children:
            if painter.clip.colliderect(child.rect):
                child.draw(painter)

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def reading(self) -> list[str]:
        """The text that a listener would otherwise miss: all but the controls."""
        return [line for child in self.children for line in child.reading()]


class Described(Widget):
    """A widget without children, which a listener hears as ``spoken``."""

    def __init__(self, spoken: str) -> None:
        super().__init__()
        self.spoken = spoken

    def reading(self) -> list[str]:
        return [self.spoken] if self.spoken else []


class Control(Widget):
    """A widget that can take the focus. Its ``id``, never shown, finds it again after a rebuild."""

    primary = False
    typing = False  # whether letters belong to it, and are no shortcuts

    def __init__(self, id: str, children: Sequence[Widget | None] = ()) -> None:
        super().__init__(children)
        self.id = id
        self.enabled = True
        self.focused = False
        self.ringed = False
        self.hovered = False

    @property
    def spoken(self) -> str:
        raise NotImplementedError

    def reading(self) -> list[str]:
        return []

    def key(self, event: pygame.Event) -> bool:
        """Handle a key while focused, and say whether it was used."""
        if event.key in (*CONFIRM_KEYS, pygame.K_SPACE):
            self.click(self.rect.center)
            return True
        return False

    def click(self, point: Point) -> None:
        """Called when the mouse button has gone down and come up on this control."""

    def drag(self, point: Point) -> bool:
        """Called while the mouse button is held from here. Returns whether anything changed."""
        return False

    def draw_ring(self, painter: Painter, rect: Rect | None = None) -> None:
        if self.ringed:
            px = painter.theme.px
            thickness = 4 if painter.theme.high_contrast else 2  # there all controls are outlined
            reach = thickness + 2
            ring = (rect or self.rect).inflate(2 * px(reach), 2 * px(reach))
            painter.box(ring, px(ROUNDING + reach), None, WHITE, px(thickness))


class Pressable(Control):
    """A control that runs ``action``. A listener hears it as a button called ``description``."""

    def __init__(
        self, id: str, description: str, action: Action, children: Sequence[Widget] = ()
    ) -> None:
        super().__init__(id, children)
        self.description, self.action = description, action

    @property
    def spoken(self) -> str:
        return _("{caption}, button", caption=self.description)

    def click(self, point: Point) -> None:
        self.action()
