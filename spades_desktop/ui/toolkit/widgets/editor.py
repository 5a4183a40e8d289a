"""The editing of one line of text. pygame_gui does the caret, the selection and the keys."""

import json
import weakref
from functools import cache
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Rect, Surface

from spades_desktop.ui.platform.clipboard import copy_text, is_paste, pasted_text
from spades_desktop.ui.platform.keys import is_command
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.theme import WHITE, Style, Theme, Tone, mix

if TYPE_CHECKING:
    from pygame_gui import UIManager

_BLINK_SECONDS = 0.53
_BLINKS = 20  # then the caret stays on, and a window left alone is still
_MANAGER_SIZE = (16384, 16384)  # it clips what it holds, so larger than any field
_MOST_TYPED = 1000  # letters taken from a paste, which may be a whole book


@cache
def _manager() -> "UIManager":
    import pygame_gui  # at the top, it would take the first frame over its budget

    return pygame_gui.UIManager(_MANAGER_SIZE, enable_live_theme_updates=False)


class Editor:
    """The state of the field that has the focus. It outlives rebuilds of the screen."""

    def __init__(self, theme: Theme, size: tuple[int, int], value: str, limit: int) -> None:
        from pygame_gui.elements import UITextEntryLine

        self.theme, self.size, self._limit = theme, size, limit
        _manager().get_theme().update_theming(json.dumps({"text_entry_line": _look(theme)}))
        self._line: Any = UITextEntryLine(Rect((0, 0), size), _manager())
        weakref.finalize(self, self._line.kill).atexit = False
        self._line.is_focused = True  # its focus() would change key repeat for the whole program
        self._line.set_text(_editable(value))
        self._composing = False  # if so, the selection is an input method's unfinished text
        self._anchor = 0  # where a selection by dragging began
        self._still_seconds = 0.0
        self._pictures: dict[bool, Surface] = {}
        self.select_all()

    @property
    def value(self) -> str:
        start, end = sorted(self._line.select_range) if self._composing else (0, 0)
        text: str = self._line.text
        return text[:start] + text[end:]

    @property
    def caret_shows(self) -> bool:
        blinks = int(self._still_seconds / _BLINK_SECONDS)
        return blinks % 2 == 0 or blinks >= _BLINKS

    def advance(self, dt: float) -> bool:
        """Let the caret blink, and say whether the picture has changed."""
        before = self.caret_shows
        self._still_seconds += dt
        return self.caret_shows != before

    def handle(self, event: pygame.Event) -> None:
        """Takes a key, typed text, or the text that an input method is composing."""
        if event.type == pygame.TEXTEDITING:
            self._compose(event.text)
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif self._composing:
            return  # the keys are the input method's
        elif is_paste(event):
            self._type(pasted_text().strip())
        elif is_command(event, pygame.K_c) or is_command(event, pygame.K_x):
            self._copy(cut=event.key == pygame.K_x)
        else:
            self._line.process_event(event)
            start, end = self._line.select_range
            self._select(start, end, caret=self._line.edit_position)

    def select_all(self) -> None:
        self._select(0, len(self._line.text))

    def press(self, x: int) -> None:
        self._compose("")
        self._anchor = self._index_at(x)
        self._select(self._anchor, self._anchor)

    def drag(self, x: int) -> None:
        if not self._composing:
            self._select(self._anchor, self._index_at(x))

    def picture(self) -> Surface:
        shows = self.caret_shows
        if shows not in self._pictures:
            shape = self._line.drawable_shape
            if shows:
                shape.text_box_layout.turn_on_cursor()
            else:
                shape.text_box_layout.turn_off_cursor()
            shape.apply_active_text_changes()
            self._pictures[shows] = shape.get_fresh_surface().copy()
        return self._pictures[shows]

    def _type(self, typed: str) -> None:
        start, end = self._selection()
        room = self._limit - (len(self._line.text) - (end - start))
        text = _editable(typed[:_MOST_TYPED])[: max(0, room)]
        if text or self._composing:
            self._composing = False
            self._replace(start, end, text)
            self._select(start + len(text), start + len(text))

    def _copy(self, *, cut: bool) -> None:
        """Copies or cuts the selection. pygame_gui's own raises if the clipboard is busy."""
        start, end = self._selection()
        if start != end and copy_text(self._line.text[start:end]) and cut:
            self._replace(start, end, "")
            self._select(start, start)

    def _compose(self, unfinished: str) -> None:
        text = _editable(unfinished)
        if text or self._composing:
            start, end = self._selection()
            self._composing = bool(text)
            self._replace(start, end, text)
            self._select(start, start + len(text))

    def _selection(self) -> tuple[int, int]:
        start, end = sorted(self._line.select_range)
        return (start, end) if start != end else (self._line.edit_position,) * 2

    def _replace(self, start: int, end: int, text: str) -> None:
        self._line.select_range = [0, 0]
        self._line.set_text(self._line.text[:start] + text + self._line.text[end:])

    def _select(self, start: int, end: int, caret: int | None = None) -> None:
        """Select from ``start`` to ``end``. The caret goes to the ``end`` unless it is given."""
        self._line.edit_position = end if caret is None else caret
        self._line.select_range = [start, end]
        self._line.drawable_shape.text_box_layout.set_cursor_position(self._line.edit_position)
        self._still_seconds = 0.0
        self._pictures.clear()

    def _index_at(self, x: int) -> int:
        layout = self._line.drawable_shape.text_box_layout
        layout.set_cursor_from_click_pos((x, self.size[1] // 2))
        return min(int(layout.get_cursor_index()), len(self._line.text))


def _look(theme: Theme) -> dict[str, dict[str, str]]:
    face = theme.typeface(Style.BODY)
    colours = {
        "dark_bg": theme.control,
        "normal_text": WHITE,
        "text_cursor": theme.colour(Tone.GOLD),
        "selected_bg": mix(theme.control, WHITE, 0.2),
        "selected_text": WHITE,
    }
    return {
        "colours": {name: "#" + bytes(colour).hex() for name, colour in colours.items()},
        "font": {"name": "inter", "size": str(face.size), "regular_path": face.path},
        "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
    }


def _editable(typed: str) -> str:
    """``typed`` without the characters that have no width, on which pygame_gui raises."""
    face = fonts.Typeface(16, "Medium")
    return "".join(letter for letter in fonts.printable(typed) if fonts.width(letter, face))
