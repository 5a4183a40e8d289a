"""The frame round every screen but the table: a bar over a body that fills the window."""

from pygame import Rect

from spades_desktop.text.catalogue import Message
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen
from spades_desktop.ui.render.art.club_room import dark_room
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.bar import Bar, Section
from spades_desktop.ui.toolkit.widgets import Column, Label, Padded, Scroll, Style, Widget

_MARGIN, _GAP = 24, 16
_ROOM_FOR_COLUMNS = 860  # design units, at the player's text size


class FramedScreen(AppScreen):
    """A screen under the bar. ``build`` gives its body, which scrolls if it needs more room."""

    width = 1480
    backdrop = staticmethod(dark_room)
    section: Section | None = None  # set by the first screen of each; the others inherit it
    offers_sections = True  # False where a stray press would lose something
    offers_settings = True
    fixed_title: Message | None = None  # a screen whose title varies overrides ``title``

    @property
    def title(self) -> str:
        """The words beside Back. A screen with none shows the wordmark instead of both."""
        return self.fixed_title() if self.fixed_title else ""

    def beside_title(self) -> Widget | None:
        """A small control that belongs in the bar."""
        return None

    @property
    def one_column(self) -> bool:
        """Whether the text is too large for the window to hold panels side by side."""
        return self.host.area.width < self.host.theme.text_px(_ROOM_FOR_COLUMNS)

    def fits(self, body: Widget) -> bool:
        """Whether a body would be seen whole. For ``build``, to choose among arrangements."""
        return Padded(body, 0, _GAP).height(self.host.theme, self._room.width) <= self._room.height

    def lay_out(self, area: Rect) -> Widget:
        theme, bar = self.host.theme, self._bar()
        bar.fit(theme, area.width)
        top = area.top + bar.height(theme, area.width)
        width = min(theme.text_px(self.width), area.width - 2 * theme.px(_MARGIN))
        self._room = Rect(0, top, width, area.bottom - top).move_to(centerx=area.centerx)
        body = self.build()
        if bar.left_out:
            body = Column(*bar.left_out, body.stretch_down())
        root = _Frame(bar, Scroll(Padded(body, 0, _GAP)), self._room)
        root.place(theme, area.copy())
        return root

    def _bar(self) -> Bar:
        screens, app = self.app.shell.screens, self.app
        beneath = screens[: screens.index(self) + 1] if self in screens else [self]
        sections = [each.section for each in beneath if isinstance(each, FramedScreen)]
        over_a_table = any(each.is_a_table for each in beneath)
        links = {
            Section.PLAY: app.shell.go_home,
            Section.LEARN: app.link(pages.LEARN),
            Section.PROGRESS: app.link(pages.PROGRESS),
        }
        return Bar(
            Label(self.title, Style.HEADING) if self.title else None,
            self.beside_title(),
            self.back,
            links if self.offers_sections and not over_a_table else {},
            next(filter(None, reversed(sections)), Section.PLAY),
            app.link(pages.SETTINGS) if self.offers_settings else None,
        )


class _Frame(Widget):
    """The bar and the body. The body is the first child, so that the focus starts there."""

    def __init__(self, bar: Bar, body: Scroll, room: Rect) -> None:
        super().__init__([body, bar])
        self._bar, self._body, self._room = bar, body, room

    def arrange(self, theme: Theme) -> None:
        self._bar.place(theme, self.rect.move_to(height=self._room.top - self.rect.top))
        self._body.place(theme, self._room.copy())

    def reading(self) -> list[str]:
        return self._bar.reading() + self._body.reading()
