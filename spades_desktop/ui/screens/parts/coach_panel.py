"""What the hand's sheet says of the play: the costliest move, or that there was none."""

from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import Card, Game, HandResult, Play
from spades_desktop.play.reviews import ReviewProgress
from spades_desktop.text.catalogue import _, number, sentences
from spades_desktop.text.failures import REVIEW_FAILED
from spades_desktop.text.people import People
from spades_desktop.text.reasons import word_aim, word_explanation
from spades_desktop.text.review import (
    moment,
    review_summary,
    was_better,
    what_it_cost,
    without_errors,
)
from spades_desktop.ui.render.art import DeckStyle, card_chip
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.review_panel import lines_compared
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Image,
    Label,
    Panel,
    Progress,
    Row,
    Style,
    Tone,
    Widget,
)

_HEIGHT, _CHIP = 82, 38


class _Steady(Widget):
    """Keeps room for the review, so that the buttons stay put when it arrives."""

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.text_px(_HEIGHT))

    def arrange(self, theme: Theme) -> None:
        [child] = self.children
        child.place(theme, child.measure(theme, self.rect.width).move_to(center=self.rect.center))


def coach_panel(
    game: Game,
    progress: ReviewProgress,
    people: People,
    preferences: Preferences,
    original: HandResult | None = None,
) -> Widget:
    """The coach's word on a hand. ``original`` is its real result, if this was another try."""
    review = progress.review
    if progress.failed:
        content: Widget = Label(REVIEW_FAILED(), tone=Tone.MUTED)
    elif review is None:
        waiting = Label(_("Looking over your play…"), Style.CAPTION, Tone.GOLD)
        content = Column(waiting, Progress(progress.share), gap=8)
    elif review.costliest is None:
        tone = Tone.GOLD if review.well_played else Tone.TEXT
        summary = review_summary(review)
        heading = Label(summary, Style.HEADING, tone, spoken=f"{summary}.")
        content = Column(heading, note(without_errors(review)), gap=2)
    else:
        content = _costliest(review.costliest, review.points_lost, people, preferences.deck_style)
    panel = Panel(_Steady([content]), inset=True, padding=14)
    if original is None:
        return panel
    assert people.you is not None
    beside = lines_compared(game.record.rules, game.results[-1], original, people.you, people)
    return Row(beside.grow(1, 220), panel.grow(3, 420), top=True)


def _costliest(verdict: Verdict, points_lost: float, people: People, style: DeckStyle) -> Widget:
    reason = verdict.reason
    heading = _("Your costliest move · {when}", when=moment(reason.seen))
    words = Column(
        Label(heading, Style.CAPTION, Tone.GOLD, spoken=f"{heading}."),
        Label(sentences(what_it_cost(verdict), was_better(reason.move)), Style.CAPTION),
        note(sentences(f"{word_aim(reason, people)}.", word_explanation(reason, people))),
        gap=1,
    )
    cards = [
        _captioned(move.card, style, better=better)
        for move, better in ((verdict.move, False), (reason.move, True))
        if isinstance(move, Play)
    ]
    cost = Column(
        Label(number(points_lost), Style.TITLE, Tone.LOSS, "right"),
        Label(_("lost in the hand"), Style.SMALL, Tone.MUTED, "right"),
        gap=0,
    )
    return Row(Row(*cards, gap=10) if cards else None, words.grow(basis=200), cost, gap=18)


def _captioned(card: Card, style: DeckStyle, *, better: bool) -> Widget:
    caption, tone = (_("Better"), Tone.GOLD) if better else (_("Played"), Tone.MUTED)
    chip = Image(lambda theme: card_chip(card, theme.px(_CHIP), style, marked=better), "centre")
    return Column(chip, Label(caption, Style.SMALL, tone, "centre", spoken=""), gap=2)
