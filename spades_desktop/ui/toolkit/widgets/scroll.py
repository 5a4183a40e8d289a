"""A window onto something taller."""

from pygame import Rect

from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme, Tone
from spades_desktop.ui.toolkit.widgets.base import Widget

_RING_ROOM = 6
_BAR_ROOM = 18


class Scroll(Widget):
    """As tall as its child where there is room. Otherwise it scrolls, and follows the focus."""

    def __init__(self, child: Widget) -> None:
        super().__init__([child])
        self.child = child
        self.offset = 0
        self.range = 0
        self.window = Rect()  # what shows: the rect, and room for a focus ring round it
        self.track = Rect()

    def least_height(self, theme: Theme, width: int) -> int:
        return min(self.height(theme, width), theme.text_px(90))

    def arrange(self, theme: Theme) -> None:
        content = self.rect.copy()
        if self.child.least_height(theme, content.width) > content.height:
            content.width -= theme.px(_BAR_ROOM)
            content.height = self.child.height(theme, content.width)
        self.child.place(theme, content)
        self.offset, self.range = 0, max(0, content.height - self.rect.height)
        self.window = self.rect.inflate(2 * theme.px(_RING_ROOM), 2 * theme.px(_RING_ROOM))
        self.track = Rect(content.right, self.rect.top, 0, self.rect.height)
        self.track.width = self.window.right - content.right if self.range else 0

    def scroll_to(self, offset: int) -> bool:
        """Scrolls as near to ``offset`` as it can, and says whether it moved."""
        shift = self.offset - max(0, min(self.range, offset))
        self.offset -= shift
        for widget in self.child.walk():
            widget.rect.y += shift
            if isinstance(widget, Scroll):
                widget.window.y += shift
                widget.track.y += shift
        return shift != 0

    def reveal(self, rect: Rect) -> None:
        margin = max(0, min(self.rect.height // 5, (self.rect.height - rect.height) // 2))
        self.scroll_to(self.offset + max(0, rect.bottom + margin - self.rect.bottom))
        self.scroll_to(self.offset + min(0, rect.top - margin - self.rect.top))

    def drag_bar(self, y: int) -> None:
        thumb = self._thumb_height()
        share = (y - self.rect.top - thumb / 2) / max(1, self.rect.height - thumb)
        self.scroll_to(round(share * self.range))

    def draw(self, painter: Painter) -> None:
        with painter.clipped(self.window):
            self.child.draw(painter)
        if self.range:
            theme, width = painter.theme, painter.theme.px(6)
            bar = Rect(self.rect.right - width, self.rect.top, width, self.rect.height)
            painter.box(bar, width // 2, theme.control)
            bar.height = self._thumb_height()
            bar.top += (self.rect.height - bar.height) * self.offset // self.range
            painter.box(bar, width // 2, theme.colour(Tone.MUTED))

    def _thumb_height(self) -> int:
        height = self.rect.height
        return max(height // 10, height * height // (height + self.range))
