"""The bar at the top of the frame: the wordmark or Back, the three sections, and Settings."""

from collections.abc import Mapping, Sequence
from enum import Enum

from pygame import Rect, Surface

from spades_desktop.text.catalogue import Message, _
from spades_desktop.ui.render.art import suit_shape
from spades_desktop.ui.render.art.club_room import wordmark
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, BRASS, Colour, Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets import Action, Image, Label, Row, Tile, Widget, icon_image
from spades_desktop.ui.toolkit.widgets.base import ROUNDING

_HEIGHT, _MARGIN, _GAP = 62, 24, 14


class Section(Enum):
    PLAY = "play"
    LEARN = "learn"
    PROGRESS = "progress"


_NAMES = {
    Section.PLAY: Message("Play", context="the section of the game in which games start"),
    Section.LEARN: Message("Learn"),
    Section.PROGRESS: Message("Progress"),
}
_ICONS = {Section.LEARN: Icon.CAP, Section.PROGRESS: Icon.RISING}


def _fill(theme: Theme) -> Colour:
    return mix(theme.panel, BLACK, 0.4)


class _Tab(Tile):
    def __init__(self, section: Section, action: Action, *, chosen: bool, worded: bool) -> None:
        def sign(theme: Theme) -> Surface:
            size, colour = theme.text_px(22), theme.colour(Tone.GOLD if chosen else Tone.MUTED)
            if section in _ICONS:
                return icon(_ICONS[section], size, colour)
            return suit_shape("S", size * 9 // 10, colour)

        name = _NAMES[section]()
        words = Label(name, Style.STRONG, Tone.TEXT if chosen else Tone.MUTED) if worded else None
        content = Row(Image(sign), words, gap=10, align="centre")
        super().__init__(f"to_{section.value}", content, action, padding=(22, 4))
        self.chosen = chosen
        self.description = _("{section}, open", section=name) if chosen else name

    def draw(self, painter: Painter) -> None:
        theme, gold = painter.theme, painter.theme.colour(Tone.GOLD)
        if self.chosen or self.hovered:
            glow = mix(_fill(theme), gold, 0.16) if self.chosen else theme.inset
            painter.shaded(self.rect, 0, _fill(theme), glow)
        if self.chosen:
            painter.box(self.rect.move_to(height=theme.px(3), bottom=self.rect.bottom), 0, gold)
        self.children[0].draw(painter)
        self.draw_ring(painter, self.rect.inflate(-theme.px(12), -theme.px(16)))


class _BarButton(Tile):
    """A button that is drawn small, but can be pressed at the bar's whole height."""

    def __init__(self, id: str, shape: Icon, name: str, action: Action, *, worded: bool) -> None:
        sign = icon_image(shape, Tone.TEXT, 20)
        content = Row(sign, Label(name, Style.STRONG) if worded else None, gap=8, align="centre")
        super().__init__(id, content, action, padding=(16, 8))
        self.description = name

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        tall = min(self.rect.height - theme.px(12), theme.text_px(42))
        box = self.rect.move_to(height=tall, centery=self.rect.centery)
        fill = theme.hover if self.hovered else theme.control
        painter.box(box, theme.px(ROUNDING), fill, theme.edge, theme.px(1))
        self.children[0].draw(painter)
        self.draw_ring(painter, box)


class Bar(Widget):
    def __init__(
        self,
        title: Widget | None,
        extra: Widget | None,
        back: Action,
        sections: Mapping[Section, Action],
        chosen: Section,
        settings: Action | None,
    ) -> None:
        super().__init__()
        self._title, self._extra, self._back = title, extra, back
        self._sections, self._chosen, self._settings = sections, chosen, settings
        self._left: list[Widget] = []
        self._middle: list[_Tab] = []
        self._right: list[Widget] = []
        self.left_out: list[Widget] = []  # what found no room, and so goes above the body

    def fit(self, theme: Theme, width: int) -> None:
        """Fits the bar to the width by turning words into icons: first buttons, and then tabs."""
        heading = [each for each in (self._title, self._extra) if each]
        for shown, on_buttons, on_tabs in (
            (heading, True, True),
            (heading, False, True),
            (heading, False, False),
            ([], False, True),
            ([], False, False),
        ):
            self._choose(shown, words_on_buttons=on_buttons, words_on_tabs=on_tabs)
            gaps = 2 * theme.px(_MARGIN) + (len(self._left) + 1) * theme.px(_GAP)
            if sum(each.width(theme) for each in self.children) + gaps <= width:
                break
        self.left_out = [each for each in heading if each not in self.children]

    def _choose(
        self, heading: list[Widget], *, words_on_buttons: bool, words_on_tabs: bool
    ) -> None:
        first: Widget = Image(
            lambda theme: wordmark(theme.px(44)), spoken=_("Spades", context="the name of the game")
        )
        if self._title:
            first = _BarButton("back", Icon.LEFT, _("Back"), self._back, worded=words_on_buttons)
        self._left = [first, *heading]
        self._middle = [
            _Tab(section, action, chosen=section is self._chosen, worded=words_on_tabs)
            for section, action in self._sections.items()
        ]
        for tab in self._middle:  # a section's first screen has no way to itself
            tab.enabled = bool(self._title) or not tab.chosen
        self._right = []
        if action := self._settings:
            name = _("Settings")
            self._right = [_BarButton("settings", Icon.GEAR, name, action, worded=words_on_buttons)]
        self.children = [*self._left, *self._middle, *self._right]

    def height(self, theme: Theme, width: int) -> int:
        tallest = max(each.height(theme, each.width(theme)) for each in self.children)
        return max(tallest, theme.finger if theme.short else theme.px(_HEIGHT))

    def arrange(self, theme: Theme) -> None:
        """Centres the tabs in the window, unless a long title pushes them aside."""
        margin, gap = theme.px(_MARGIN), theme.px(_GAP)
        after_title = self._line_up(theme, self._left, self.rect.left + margin, gap)
        tabs = sum(each.width(theme) for each in self._middle)
        right = self.rect.right - margin - sum(each.width(theme) for each in self._right)
        start = min(max(after_title, self.rect.centerx - tabs // 2), right - gap - tabs)
        self._line_up(theme, self._middle, start, 0)
        self._line_up(theme, self._right, right, 0)

    def _line_up(self, theme: Theme, widgets: Sequence[Widget], x: int, gap: int) -> int:
        for widget in widgets:
            rect = Rect(x, self.rect.top, widget.width(theme), self.rect.height)
            if widget is self._extra:
                rect = rect.move_to(height=widget.height(theme, rect.width), centery=rect.centery)
            widget.place(theme, rect)
            x = rect.right + gap
        return x

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        painter.box(self.rect, 0, _fill(theme))
        line = self.rect.move_to(height=theme.px(1), bottom=self.rect.bottom)
        painter.box(line, 0, theme.edge or mix(_fill(theme), BRASS, 0.28))
        super().draw(painter)
