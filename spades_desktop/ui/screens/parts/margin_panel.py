"""A game's margin, split into the cards, the player's play and the others' play."""

from pygame import Rect

from spades_desktop.engine import Rules
from spades_desktop.play.reviews import GameReview
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.text.wording import signed
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Divider,
    Grid,
    Label,
    Panel,
    Progress,
    Style,
    Tone,
    Widget,
)


def margin_panel(review: GameReview, rules: Rules, people: People) -> Widget:
    heading = Label(_("Luck or skill?"), Style.CAPTION, Tone.GOLD)
    if (split := review.split) is None:
        if review.failed:
            return Panel(Column(heading, note(_("This game could not be analysed."))), inset=True)
        waiting = note(_("Looking over every hand…"))
        return Panel(Column(heading, waiting, Progress(review.share), gap=8), inset=True)
    assert people.you is not None
    parts = {
        _("The cards"): split.cards,
        people.about(people.you, "Your play", "{name}’s play"): split.own_play,
        _("The others’ play"): split.others_play,
    }
    largest = max(1, *map(abs, parts.values()))
    rows: list[list[Widget]] = [
        [Label(name, Style.SMALL), _Bar(points / largest), _points(points)]
        for name, points in parts.items()
    ]
    if rules.partners:
        total = people.about(people.you, "Your margin", "{name}’s margin")
    else:
        total = people.about(
            people.you,
            "Your margin over the average rival",
            "{name}’s margin over the average rival",
        )
    rows += [[Divider()], [Label(total, Style.CAPTION), Widget(), _points(split.margin)]]
    return Panel(Column(heading, Grid(rows, gap=14, row_gap=6, stretch=1), gap=8), inset=True)


def _points(points: int) -> Label:
    return Label(signed(points), Style.CAPTION, Tone.LOSS if points < 0 else Tone.US, "right")


class _Bar(Widget):
    """A bar that runs from the middle: to the right for a gain, and to the left for a loss."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(10)

    def draw(self, painter: Painter) -> None:
        theme, rect = painter.theme, self.rect
        bar = Rect(rect.centerx, rect.top, round(self._share * rect.width / 2), rect.height)
        bar.normalize()
        painter.box(bar, theme.px(3), theme.colour(Tone.LOSS if self._share < 0 else Tone.US))
        painter.box(rect.move_to(left=rect.centerx, width=theme.px(1)), 0, theme.rule)
