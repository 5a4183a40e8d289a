"""What the hand's sheet says of the play: the costliest move, and what four experts score."""

from spades_desktop.coach.stops import stops
from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import Card, Game, Play
from spades_desktop.play.reviews import ReviewProgress
from spades_desktop.text.people import People
from spades_desktop.text.reasons import word_reason
from spades_desktop.text.results import against_experts
from spades_desktop.text.review import FAILED, costliest_heading, was_better
from spades_desktop.ui.render.cards import Face
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.widgets import (
    CardView,
    Column,
    Label,
    Panel,
    Progress,
    Row,
    Style,
    Tone,
    Widget,
)

_REVIEW_HEIGHT, _CARD_WIDTH = 216, 68


class _Steady(Column):
    """Keeps room for the review, so that the buttons stay put when it arrives."""

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.text_px(_REVIEW_HEIGHT))


def coach_panel(
    game: Game, progress: ReviewProgress, people: People, preferences: Preferences
) -> Widget:
    review = progress.review
    if progress.failed:
        parts: list[Widget] = [Label(FAILED, tone=Tone.MUTED)]
    elif review is None:
        parts = [
            Label("Looking over your play…", Style.CAPTION, Tone.GOLD),
            Progress(progress.share),
        ]
    elif review.costliest is None:
        praise = "None of your decisions had a clearly better move."
        parts = [Label("Well played", Style.CAPTION, Tone.GOLD), Label(praise)]
    else:
        parts = _costliest(game, review.costliest, people, preferences)
    if review:
        words = against_experts(game.record.rules, game.results[-1], review.experts, people)
        parts.append(Label(words, Style.SMALL, Tone.MUTED, lead="Luck or skill?"))
    return Panel(_Steady(*parts, gap=8), inset=True, padding=18)


def _costliest(
    game: Game, verdict: Verdict, people: People, preferences: Preferences
) -> list[Widget]:
    stop = next(each for each in stops(game, -1) if verdict.place in each.moves)
    words = Column(
        Label(was_better(verdict.better, verdict.cost), Style.CAPTION),
        Label(word_reason(verdict.reason, people), Style.SMALL, Tone.MUTED),
        gap=2,
    )
    cards = [
        _captioned(move.card, preferences, better=better)
        for move, better in ((verdict.move, False), (verdict.better, True))
        if isinstance(move, Play)
    ]
    heading = Label(costliest_heading(stop, people), Style.CAPTION, Tone.GOLD)
    return [heading, Row(Row(*cards, gap=0) if cards else None, words.grow(basis=150), gap=8)]


def _captioned(card: Card, preferences: Preferences, *, better: bool) -> Widget:
    face = Face(
        card, _CARD_WIDTH, preferences.deck_style, preferences.settings.back, outlined=better
    )
    caption, tone = ("Better", Tone.GOLD) if better else ("Played", Tone.MUTED)
    return Column(CardView(face), Label(caption, Style.SMALL, tone, "centre", spoken=""), gap=0)
