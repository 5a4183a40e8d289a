"""The strip between the trick and the hand: a remark, or advice with its aim."""

from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import WHITE, Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets import Label, Padded, Scroll, Widget

PADDING = 9  # above and below
_LONGEST_TAB = 26  # letters
_TAB = 170  # units, in which a longer aim takes two lines


class Message(Padded):
    def __init__(self, child: Widget) -> None:
        super().__init__(Scroll(child), 22, PADDING)

    def draw(self, painter: Painter) -> None:
        painter.sign(self.rect, min(self.rect.height // 2, painter.theme.px(20)))
        super().draw(painter)


class AdviceMessage(Widget):
    """The aim stands in a gold tab on the left. A long or large one leads the words instead."""

    def __init__(self, aim: str, lead: str, words: str, theme: Theme) -> None:
        self._tab = None
        if theme.text_scale == 1 and len(aim) <= _LONGEST_TAB:
            label = Label(aim, Style.STRONG, align="centre")
            label.colour = Theme.INK
            self._tab = Padded(label, 14, 0)
        else:
            lead = f"{aim}: {lead}"
        self._words = Padded(Scroll(Label(words, lead=lead)), 18, PADDING)
        super().__init__([self._tab, self._words])

    def width(self, theme: Theme) -> int:
        return self._tab_width(theme) + self._words.width(theme)

    def height(self, theme: Theme, width: int) -> int:
        return self._words.height(theme, width - self._tab_width(theme))

    def arrange(self, theme: Theme) -> None:
        tab = self.rect.move_to(width=self._tab_width(theme))
        if self._tab:
            self._tab.place(theme, tab)
        self._words.place(
            theme, self.rect.move_to(left=tab.right, width=self.rect.width - tab.width)
        )

    def draw(self, painter: Painter) -> None:
        theme, gold = painter.theme, painter.theme.colour(Tone.GOLD)
        radius = theme.px(16)
        painter.sign(self.rect, radius, gold)
        if self._tab:
            size = (self._tab.rect.width + radius, self.rect.height)
            with painter.clipped(self._tab.rect):
                painter.blit(shapes.shaded(size, radius, mix(gold, WHITE, 0.25), gold), self.rect)
        super().draw(painter)

    def _tab_width(self, theme: Theme) -> int:
        return min(self._tab.width(theme), theme.px(_TAB)) if self._tab else 0
