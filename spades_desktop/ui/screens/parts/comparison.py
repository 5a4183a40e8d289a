"""The player's result in a challenge, beside the friend's."""

from spades_desktop.play.challenges import FinalScore, lead_over
from spades_desktop.text.catalogue import _
from spades_desktop.text.challenges import result_words, verdict
from spades_desktop.text.wording import signed
from spades_desktop.ui.toolkit.widgets import Column, Grid, Label, Style, Tone, Widget


def comparison(ours: FinalScore, theirs: FinalScore) -> Widget:
    tone = Tone.US if lead_over(ours, theirs) >= 0 else Tone.THEM
    rows = [_row(_("You"), ours, Tone.US), _row(_("Your friend"), theirs, Tone.THEM)]
    return Column(Label(verdict(ours, theirs), Style.HEADING, tone), Grid(rows, stretch=1), gap=10)


def _row(who: str, score: FinalScore, tone: Tone) -> list[Widget]:
    margin = signed(score.us - score.them)
    return [
        Label(who, Style.STRONG, tone),
        Label(result_words(score), Style.SMALL),
        Label(margin, Style.HEADING, tone, "right", spoken=_("margin {points}", points=margin)),
    ]
