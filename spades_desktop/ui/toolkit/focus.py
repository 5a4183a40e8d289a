"""The one focus layer: it routes keys and the pointer to a tree of widgets."""

from collections.abc import Callable

import pygame

from spades_desktop.ui.platform.keys import CONFIRM_KEYS, SIDEWAYS, UPRIGHT
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.widgets import Control, Scroll, TextField, Widget
from spades_desktop.ui.toolkit.widgets.base import Point
from spades_desktop.ui.toolkit.widgets.editor import Editor

_PAGES = {pygame.K_PAGEUP: -0.85, pygame.K_PAGEDOWN: 0.85, pygame.K_HOME: -1e4, pygame.K_END: 1e4}
_ARROW_SCROLL = 0.4
_WHEEL_UNITS = 70
_DRAG_UNITS = 10  # that a press moves up or down before it drags its list


class Focus:
    """Remembers the focused control and each scroll's position, through rebuilds of a screen."""

    def __init__(self, theme: Theme, changed: Callable[[], None]) -> None:
        self.theme = theme
        self.changed = changed  # called after a control has acted
        self.controls: dict[str, Control] = {}  # the enabled ones, by id
        self.scrolls: list[Scroll] = []
        self._current: str | None = None
        self._pressed: str | None = None
        self._dragged_bar: int | None = None
        self._grip: Point | None = None  # where a press that may drag a list last was
        self._dragging_list = False
        self._pointer = (-1, -1)
        self.editor: Editor | None = None  # of the current control, if that is a text field

    @property
    def current(self) -> Control | None:
        return self.controls.get(self._current) if self._current else None

    @property
    def default(self) -> Control | None:
        return next((control for control in self.controls.values() if control.primary), None)

    @property
    def typing_area(self) -> pygame.Rect | None:
        return field.box.rect.copy() if isinstance(field := self.current, TextField) else None

    def adopt(self, theme: Theme, root: Widget) -> None:
        """Take over a newly placed tree."""
        index = list(self.controls).index(self._current) if self._current else None
        offsets = [scroll.offset for scroll in self.scrolls]
        self.theme = theme
        self.scrolls = [widget for widget in root.walk() if isinstance(widget, Scroll)]
        for scroll, offset in zip(self.scrolls, offsets, strict=False):
            scroll.scroll_to(offset)
        self.controls = {
            each.id: each for each in root.walk() if isinstance(each, Control) and each.enabled
        }
        controls = list(self.controls.values())
        if self._current in self.controls:
            self._set(self.current)
        elif index is not None and controls:
            self._set(controls[min(index, len(controls) - 1)])
        else:
            self._set(self.default or next(iter(controls), None))

    def move_to(self, control: Control | None) -> None:
        self._set(control)
        if control:
            for scroll in reversed(self._scrolls_round(control)):
                scroll.reveal(control.rect)

    def mark(self, pointer: Point, ring: bool) -> None:
        """Tell each control how to look."""
        current, hovered = self.current, self.at(pointer)
        self._pointer = pointer
        for control in self.controls.values():
            control.focused = control is current
            control.ringed = control.focused and ring
            control.hovered = control is hovered

    def at(self, point: Point) -> Control | None:
        for control in self.controls.values():
            if control.rect.collidepoint(point) and all(
                scroll.window.collidepoint(point) for scroll in self._scrolls_round(control)
            ):
                return control
        return None

    def handle(self, event: pygame.Event) -> bool:
        """Passes an event to the control that it is for, and says whether it was used."""
        match event.type:
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING if isinstance(
                field := self.current, TextField
            ):
                field.enter(event)
                self.changed()
                return True
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._press(event.pos, event.dict.get("clicks", 1))
            case pygame.MOUSEMOTION:
                return self._drag(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._release(event.pos)
            case pygame.MOUSEWHEEL:
                distance = round(-event.precise_y * self.theme.px(_WHEEL_UNITS))
                return self._scroll_at(self._pointer, distance)
        return False

    def _set(self, control: Control | None) -> None:
        control_id = control.id if control else None
        editor = self.editor if control_id == self._current else None
        self._current = control_id
        self.editor = control.edit(self.theme, editor) if isinstance(control, TextField) else None

    def _scrolls_round(self, control: Control) -> list[Scroll]:
        return [scroll for scroll in self.scrolls if scroll.range and control in scroll.walk()]

    def _key(self, event: pygame.Event) -> bool:
        if self.current and self.current.key(event):
            self.changed()
        elif event.key in CONFIRM_KEYS and self.default:
            self.default.click(self.default.rect.center)
            self.changed()
        elif event.key == pygame.K_TAB and self.current:
            controls = list(self.controls.values())
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.move_to(controls[(controls.index(self.current) + step) % len(controls)])
        elif event.key in SIDEWAYS:
            self.move_to(self._neighbour(SIDEWAYS[event.key], 0) or self.current)
        elif event.key in UPRIGHT:
            self._step_upright(UPRIGHT[event.key])
        elif event.key in _PAGES:
            self._scroll(_PAGES[event.key])
        else:
            return False
        return True

    def _step_upright(self, direction: int) -> None:
        """Go to the next control, but never leap over text that has not been in view."""
        target = self._neighbour(0, direction)
        inside = self._scrolls_round(self.current) if self.current else []
        ahead = self._scrolls_round(target) if target else []
        if target and ahead:
            window = ahead[-1].window
            if inside != ahead or window.inflate(0, window.height).colliderect(target.rect):
                return self.move_to(target)
        if not self._scroll(direction * _ARROW_SCROLL) and target:
            self.move_to(target)
        return None

    def _scroll(self, pages: float) -> bool:
        """Moves the list that holds the focus, if it can move, and otherwise any other."""
        own = self._scrolls_round(self.current) if self.current else []
        return any(
            scroll.scroll_to(scroll.offset + round(pages * scroll.rect.height))
            for scroll in reversed(self.scrolls + own)
        )

    def _neighbour(self, dx: int, dy: int) -> Control | None:
        """The nearest control that way; one in the same scroll comes before any outside it."""
        if self.current is None:
            return None
        here, home = self.current.rect, self._scrolls_round(self.current)
        found = []
        for order, control in enumerate(self.controls.values()):
            scrolls, there = self._scrolls_round(control), control.rect
            if scrolls != home and scrolls and not scrolls[-1].window.colliderect(there):
                continue
            gaps = {
                (1, 0): there.left - here.right,
                (-1, 0): here.left - there.right,
                (0, 1): there.top - here.bottom,
                (0, -1): here.top - there.bottom,
            }
            beside = there.top < here.bottom and here.top < there.bottom
            if gaps[dx, dy] >= 0 and (dy or beside):
                aside = abs(there.centerx - here.centerx) if dy else 0
                found.append((bool(home) and scrolls != home, gaps[dx, dy] + aside / 100, order))
        return list(self.controls.values())[min(found)[2]] if found else None

    def _press(self, point: Point, clicks: int) -> bool:
        bars = [i for i, scroll in enumerate(self.scrolls) if scroll.track.collidepoint(point)]
        control = self.at(point)
        self._pressed = control.id if control else None
        self._dragged_bar = bars[0] if bars else None
        self._grip, self._dragging_list = point, False
        if control:
            self._set(control)
        if isinstance(control, TextField):
            control.press(point, clicks)
        return self._drag(point)

    def _drag(self, point: Point) -> bool:
        if self._dragged_bar is not None and self._dragged_bar < len(self.scrolls):
            self.scrolls[self._dragged_bar].drag_bar(point[1])
            return True
        if self._pressed in self.controls and self.controls[self._pressed].drag(point):
            self._grip = None
            self.changed()
        elif self._grip:
            self._drag_list(self._grip, point)
        return self._pressed is not None or self._dragging_list

    def _drag_list(self, grip: Point, point: Point) -> None:
        """Scrolls the list with the pointer, and cancels the click on whatever was pressed."""
        if not self._dragging_list:
            far = abs(point[1] - grip[1]) >= self.theme.px(_DRAG_UNITS)
            self._dragging_list = far and bool(self._scrolls_at(grip))
        if self._dragging_list:
            self._scroll_at(grip, grip[1] - point[1])
            self._pressed, self._grip = None, point

    def _scrolls_at(self, point: Point) -> list[Scroll]:
        return [each for each in self.scrolls if each.range and each.window.collidepoint(point)]

    def _scroll_at(self, point: Point, distance: int) -> bool:
        """Moves the innermost list at that point that can move or, if none is there, any."""
        scrolls = self._scrolls_at(point) or self.scrolls
        return any(each.scroll_to(each.offset + distance) for each in reversed(scrolls))

    def _release(self, point: Point) -> bool:
        pressed, self._pressed, self._dragged_bar = self._pressed, None, None
        self._grip, self._dragging_list = None, False
        control = self.at(point)
        if control and control.id == pressed:
            control.click(point)
            self.changed()
        return pressed is not None
