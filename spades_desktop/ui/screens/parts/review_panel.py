"""What the coach says beside the cards."""

from pygame import Surface

from spades_desktop.coach.reasons import Reason
from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import HandResult, Move, Rules, Seat
from spades_desktop.play.hand_analysis import HandAnalysis
from spades_desktop.play.reviews import margin_of
from spades_desktop.text.catalogue import _
from spades_desktop.text.failures import REVIEW_FAILED
from spades_desktop.text.people import People
from spades_desktop.text.reasons import word_clue, word_lead, word_plan
from spades_desktop.text.results import outcome
from spades_desktop.text.review import (
    line_compared,
    moment,
    review_summary,
    verdict_title,
    what_it_cost,
    what_was_done,
    without_errors,
)
from spades_desktop.text.wording import signed
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.scores import side_tones
from spades_desktop.ui.screens.parts.verdict_mark import verdict_mark
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Grid,
    Image,
    Label,
    Panel,
    Row,
    ShortLabel,
    Style,
    Tone,
    Widget,
    icon_image,
)


def verdict_on_move(
    hand: HandAnalysis, chosen: Move | None, people: People, theme: Theme
) -> Widget:
    """The verdict on the move that was made, or on the one ``chosen`` in its place."""
    if (turn := hand.turn) is None:
        return _result(hand, people)
    done = what_was_done(turn.seen.seat, turn.move, people)
    if (verdict := hand.verdicts.get(turn.place)) is None:
        waiting = REVIEW_FAILED() if hand.failed else _("Analysing…")
        return Column(Label(done, Style.STRONG), note(waiting))
    if chosen and chosen not in verdict.option.moves:
        verdict, done = Verdict(turn.place, chosen, verdict.analysis), ""
    title, tone = verdict_title(verdict), Tone.LOSS if verdict.grade else Tone.US

    def mark(theme: Theme) -> Surface:
        return verdict_mark(
            verdict.grade, theme.text_px(28 if theme.short else 42), theme.colour(tone)
        )

    style = Style.HEADING if theme.short else Style.FIGURE
    return Column(
        Row(Image(mark), Label(title, style, tone, spoken=f"{title}.").grow(basis=0)),
        Label(
            what_it_cost(verdict) if verdict.cost or not done else done,
            Style.STRONG if theme.short else Style.HEADING,
        ),
        explanation(verdict.reason, people, with_move=verdict.reason.move != verdict.move),
        gap=6 if theme.short else 10,
    )


def explanation(reason: Reason, people: People, *, with_move: bool = False) -> Widget:
    """The aim and the plan of a move, over the clue that they rest on."""
    lead = word_lead(reason, people, with_move=with_move)
    return Column(Label(word_plan(reason, people), lead=lead), _clue_line(reason, people), gap=8)


def _clue_line(reason: Reason, people: People) -> Widget | None:
    if not (clue := word_clue(reason, people)):
        return None
    eye = icon_image(Icon.EYE, Tone.US, 20)
    words = Label(clue, Style.SMALL).grow(basis=0)
    return Panel(Row(eye, words, gap=10), inset=True, padding=11)


def lines_compared(
    rules: Rules, tried: HandResult, real: HandResult, seat: Seat, people: People
) -> Widget:
    """The hand as it was played again from ``seat``, beside how it really ended."""
    rows: list[list[Widget]] = [
        [note(""), _cell(_("Your line"), Tone.MUTED), _cell(_("Real"), Tone.MUTED)]
    ]
    for side, tone in side_tones(rules, people).items():
        name = ShortLabel(people.side_name(side), Style.CAPTION, tone)
        rows.append([name, *(_cell(signed(each.sheets[side].points)) for each in (tried, real))])
    again, before = (
        margin_of(rules, [sheet.points for sheet in each.sheets], seat) for each in (tried, real)
    )
    verdict = Label(line_compared(again - before), Style.CAPTION, Tone.GOLD)
    return Panel(Column(verdict, Grid(rows, row_gap=2), gap=6), inset=True, padding=14)


def _result(hand: HandAnalysis, people: People) -> Widget:
    final, review = hand.final, hand.progress.review
    assert final.result
    points = [
        Label(
            f"{people.side_name(side)} {signed(final.result.sheets[side].points)}",
            Style.HEADING,
            side_tone(side, hand.seat),
        )
        for side in people.sides(final.rules)
    ]
    parts: list[Widget] = [Row(*points, gap=20), Label(outcome(final, final.result, people))]
    if review:
        summary = review_summary(review)
        parts.append(Label(summary, Style.HEADING, Tone.GOLD, spoken=f"{summary}."))
        for verdict in (each for each in review.verdicts if each.cost):
            when = f"{moment(hand.turns[verdict.place].state)}."
            parts.append(Label(what_it_cost(verdict), Style.SMALL, Tone.MUTED, lead=when))
        if not review.points_lost:
            parts.append(note(without_errors(review)))
    return Column(*parts, gap=8)


def _cell(words: str, tone: Tone = Tone.TEXT) -> Label:
    return Label(words, Style.CAPTION, tone, "right")
