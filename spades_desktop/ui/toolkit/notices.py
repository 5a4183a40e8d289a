"""Messages that belong to no screen: a passing toast, and a banner for lasting trouble."""

from pygame import Rect

from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Style, Theme, Tone
from spades_desktop.ui.toolkit.widgets import Label, Padded

_WIDEST = 440
_FROM_THE_CORNER = (20, 72)  # clear of the table's buttons and of North


class Toast(Padded):
    """A passing message. The next key or click dismisses it, unless it is ``important``."""

    def __init__(self, message: str, *, important: bool) -> None:
        super().__init__(Label(message, align="centre"), 24, 12)
        self.message, self.important = message, important
        self.seconds_left = 2.5 + len(message) / 20

    def place_in(self, theme: Theme, area: Rect) -> None:
        width = min(self.width(theme), theme.text_px(_WIDEST), area.width * 9 // 10)
        across, down = map(theme.px, _FROM_THE_CORNER)
        rect = self.measure(theme, width).move_to(topright=(area.right - across, area.top + down))
        self.place(theme, rect.clamp(area))

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        painter.box(self.rect, theme.px(16), theme.control, theme.colour(Tone.GOLD), theme.px(1.5))
        super().draw(painter)


class TroubleBanner(Padded):
    """A lasting message. It takes a strip off the top of the window, so it covers nothing."""

    def __init__(self, message: str, theme: Theme) -> None:
        super().__init__(Label(message, Style.CAPTION, align="centre", colour=theme.INK), 16, 5)
        self.message = message
        self.place(theme, self.measure(theme, theme.size[0]))

    def draw(self, painter: Painter) -> None:
        painter.box(self.rect, 0, painter.theme.colour(Tone.THEM))
        super().draw(painter)


class Notices:
    """The toast and the banner, at most one of each, over whatever screen is open."""

    def __init__(self) -> None:
        self.toast: Toast | None = None
        self.banner: TroubleBanner | None = None

    @property
    def trouble(self) -> str | None:
        return self.banner.message if self.banner else None

    def show_trouble(self, trouble: str | None, theme: Theme) -> Rect:
        """Sets or clears the banner, and gives the area that is left for the screens."""
        self.banner = TroubleBanner(trouble, theme) if trouble else None
        top = self.banner.rect.bottom if self.banner else 0
        return Rect(0, top, theme.size[0], theme.size[1] - top)

    def dismiss(self) -> None:
        if self.toast and not self.toast.important:
            self.toast = None

    def advance(self, dt: float) -> bool:
        """Lets time pass, and says whether the toast has just gone."""
        if self.toast:
            self.toast.seconds_left -= dt
            if self.toast.seconds_left <= 0:
                self.toast = None
                return True
        return False

    def draw(self, painter: Painter, area: Rect) -> None:
        if self.banner:
            self.banner.draw(painter)
        if self.toast:
            self.toast.place_in(painter.theme, area)
            self.toast.draw(painter)
