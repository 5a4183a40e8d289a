"""A line of typed text. pygame_gui does the editing: caret, selection and clipboard."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from spades_desktop.ui.platform.keys import CONFIRM_KEYS, UPRIGHT
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import WHITE, Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets.base import ROUNDING, Point, Widget
from spades_desktop.ui.toolkit.widgets.fields import Field

_NOT_FOR_EDITING = (*CONFIRM_KEYS, *UPRIGHT, pygame.K_TAB, pygame.K_ESCAPE)


class Editor:
    """The editing state of the field that has the focus. It outlives rebuilds of the screen."""

    def __init__(self, theme: Theme, size: tuple[int, int], value: str, limit: int) -> None:
        import pygame_gui  # slow to import, and most games never need it

        face = theme.typeface(Style.BODY)
        colours = {
            "dark_bg": theme.control,
            "normal_text": WHITE,
            "text_cursor": theme.colour(Tone.GOLD),
            "selected_bg": mix(theme.control, WHITE, 0.2),
            "selected_text": WHITE,
        }
        look = {
            "colours": {name: "#" + bytes(colour).hex() for name, colour in colours.items()},
            "font": {"name": "inter", "size": str(face.size), "regular_path": face.path},
            "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
        }
        self.theme, self.size, self.limit = theme, size, limit
        self._manager = pygame_gui.UIManager(
            size, {"text_entry_line": look}, enable_live_theme_updates=False
        )
        self._line = pygame_gui.elements.UITextEntryLine(Rect((0, 0), size), self._manager)
        self._line.set_text_length_limit(limit)
        self._line.set_text(_editable(value))
        repeat = pygame.key.get_repeat()
        self._line.focus()
        pygame.key.set_repeat(*repeat)  # focusing changes it for the whole program
        self._line.edit_position = len(self.value)
        self._line.select_range = [0, len(self.value)]
        self._line.cursor_has_moved_recently = True

    @property
    def value(self) -> str:
        return self._line.get_text()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type != pygame.KEYDOWN:
            self._line.process_event(event)
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._type(pygame.scrap.get_text().strip())
        else:
            self._line.process_event(event)

    def picture(self) -> Surface:
        self._line.cursor_on = True
        for _ in range(2):  # the first redraws the text, and the second shows it
            self._manager.update(0)
        surface = Surface(self.size, pygame.SRCALPHA)
        self._manager.draw_ui(surface)
        return surface

    def _type(self, typed: str) -> None:
        for letter in _editable(typed[: 4 * self.limit]):
            self._line.process_event(pygame.Event(pygame.TEXTINPUT, text=letter))


def _editable(typed: str) -> str:
    """pygame_gui raises on any run of text that has no width."""
    face = fonts.Typeface(16, "Medium")
    return "".join(letter for letter in fonts.printable(typed) if fonts.width(letter, face))


class _Box(Widget):
    def __init__(self, value: str, placeholder: str) -> None:
        super().__init__()
        self.value, self.placeholder = value, placeholder
        self.editing: Surface | None = None

    def width(self, theme: Theme) -> int:
        return theme.text_px(260)

    def height(self, theme: Theme, width: int) -> int:
        return theme.typeface(Style.BODY).line + 2 * theme.px(10)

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
    """``change(text)`` is called at every edit. Enter does the screen's default."""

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
    ) -> None:
        self.box = _Box(value, placeholder)
        super().__init__(id, caption, "", self.box)
        self.value, self.change, self.limit = value, change, limit
        self.editor: Editor | None = None
        self._inner = Rect()

    @property
    def spoken(self) -> str:
        return self.describe(f"{self.value or 'empty'}, text field")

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
            self.box.editing = None
            if self.editor.value != before:
                self.change(self.editor.value)

    def click(self, point: Point) -> None:
        if self.editor and self.box.rect.collidepoint(point):
            position = (max(0, point[0] - self._inner.left), self._inner.height // 2)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.enter(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT))

    def draw(self, painter: Painter) -> None:
        if not (self.focused and self.editor):
            self.box.editing = None
        elif self.box.editing is None:
            self.box.editing = self.editor.picture()
        super().draw(painter)
