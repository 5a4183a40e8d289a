"""The strip between the trick and the hand: a remark, or advice."""

from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Style, Theme, Tone, mix
from spades_desktop.ui.toolkit.widgets import Column, Label, Padded, Row, Scroll, Widget, icon_image

PADDING = 9  # above and below


class MessageStrip(Padded):
    def __init__(self, child: Widget) -> None:
        super().__init__(Scroll(child), 22, PADDING)

    def draw(self, painter: Painter) -> None:
        painter.sign(self.rect, min(self.rect.height // 2, painter.theme.px(20)))
        super().draw(painter)


class AdviceStrip(Padded):
    """A hint: the plan, the clue that it rests on, and a button that opens its figures."""

    def __init__(self, lead: str, plan: str, clue: str, why: Widget | None, theme: Theme) -> None:
        bulb = icon_image(Icon.BULB, Tone.GOLD, 22)
        words = Column(
            Label(plan, Style.SMALL if theme.short else Style.BODY, lead=lead),
            Label(clue, Style.SMALL, Tone.US) if clue else None,
            gap=1,
        )
        row = Row(bulb if theme.text_scale == 1 else None, words.grow(basis=170), why)
        super().__init__(Scroll(row), 12, 6)

    def draw(self, painter: Painter) -> None:
        theme, gold = painter.theme, painter.theme.colour(Tone.GOLD)
        edge = theme.edge or mix(theme.panel, gold, 0.55)
        painter.box(self.rect, theme.px(14), mix(theme.panel, gold, 0.1), edge, theme.px(1))
        super().draw(painter)
