"""A field for a line of typed text."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from spades_desktop.text.catalogue import _
from spades_desktop.ui.platform.keys import CONFIRM_KEYS, UPRIGHT
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Style, Theme, Tone
from spades_desktop.ui.toolkit.widgets.base import ROUNDING, Point, Widget
from spades_desktop.ui.toolkit.widgets.editor import Editor
from spades_desktop.ui.toolkit.widgets.fields import Field

_WIDTH = 260
_NOT_FOR_EDITING = (*CONFIRM_KEYS, *UPRIGHT, pygame.K_TAB, pygame.K_ESCAPE)


class _Box(Widget):
    def __init__(self, value: str, placeholder: str, wide: float) -> None:
        super().__init__()
        self._wide = wide
        self.value, self.placeholder = value, placeholder
        self.editing: Surface | None = None

    def width(self, theme: Theme) -> int:
        return theme.text_px(self._wide)

    def height(self, theme: Theme, width: int) -> int:
        return max(theme.typeface(Style.BODY).line + 2 * theme.px(10), theme.finger)

    def inner(self, theme: Theme) -> Rect:
        return self.rect.inflate(-2 * theme.px(12), -2 * theme.px(4))

    def draw(self, painter: Painter) -> None:
        theme, inner = painter.theme, self.inner(painter.theme)
        edge = theme.colour(Tone.GOLD) if self.editing else theme.rule
        painter.box(self.rect, theme.px(ROUNDING), theme.control, edge, theme.px(1))
        if self.editing:
            painter.blit(self.editing, inner)
            return
        face = theme.typeface(Style.BODY)
        shown = fonts.shorten(self.value or self.placeholder, face, inner.width)
        colour = theme.colour(Tone.TEXT if self.value else Tone.MUTED)
        painter.text(shown, face, colour, midleft=inner.midleft)


class TextField(Field):
    """An editable line that calls ``change(text)`` at every edit. Enter is left to the screen."""

    typing = True

    def __init__(
        self,
        id: str,
        caption: str,
        value: str,
        change: Callable[[str], object],
        *,
        placeholder: str = "",
        limit: int = 40,
        bare_width: float | None = None,
    ) -> None:
        """With a ``bare_width`` the box is that wide, and the caption is spoken but not drawn."""
        self.box = _Box(value, placeholder, bare_width or _WIDTH)
        super().__init__(id, caption, "", self.box, bare=bare_width is not None)
        self.value, self.change, self.limit = value, change, limit
        self.editor: Editor | None = None
        self._inner = Rect()
        self._selecting = False

    @property
    def spoken(self) -> str:
        return self.describe(_("{text}, text field", text=self.value or _("empty")))

    def edit(self, theme: Theme, editor: Editor | None) -> Editor:
        """Start editing, with the editor that this field had before a rebuild if it still fits."""
        inner = self._inner = self.box.inner(theme)
        if editor is None or (editor.theme, editor.size) != (theme, inner.size):
            editor = Editor(theme, inner.size, self.value, self.limit)
        self.editor = editor
        return editor

    def key(self, event: pygame.Event) -> bool:
        if event.key in _NOT_FOR_EDITING:
            return False
        self.enter(event)
        return True

    def enter(self, event: pygame.Event) -> None:
        if self.editor:
            before = self.editor.value
            self.editor.handle(event)
            if self.editor.value != before:
                self.change(self.editor.value)

    def press(self, point: Point, clicks: int) -> None:
        """Puts the cursor at a press of the mouse. A double click, or the caption, selects all."""
        self._selecting = clicks == 1 and self.box.rect.collidepoint(point)
        if self.editor and self._selecting:
            self.editor.press(point[0] - self._inner.left)
        elif self.editor:
            self.editor.select_all()

    def drag(self, point: Point) -> bool:
        if self.editor and self._selecting:
            self.editor.drag(point[0] - self._inner.left)
        return False  # the value is the same

    def draw(self, painter: Painter) -> None:
        self.box.editing = self.editor.picture() if self.focused and self.editor else None
        super().draw(painter)
