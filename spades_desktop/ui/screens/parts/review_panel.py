"""What the analysis board says beside the cards."""

from spades_desktop.coach.reasons import Reason
from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import HandResult, Move, Phase, Rules, State
from spades_desktop.play.reviews import margin_of
from spades_desktop.play.study import Study
from spades_desktop.text.catalogue import _
from spades_desktop.text.failures import REVIEW_FAILED
from spades_desktop.text.people import People
from spades_desktop.text.reasons import word_aim, word_explanation
from spades_desktop.text.results import outcome
from spades_desktop.text.review import (
    judgement,
    line_compared,
    moment,
    move_words,
    review_summary,
    what_was_done,
    without_errors,
)
from spades_desktop.text.wording import signed
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Grid,
    Label,
    Panel,
    Row,
    ShortLabel,
    Spacer,
    Style,
    Tone,
    Widget,
)

_SHORT_AIM = 24  # letters, up to which it is set large


def standing(state: State, people: People) -> Widget:
    """Where the hand is and, for teams, each one's tricks against its contract."""
    teams = people.sides(state.rules) if state.rules.partners else ()
    tallies = [
        Label(
            f"{people.side_name(team)} {state.contract_tricks(team)}/{contract}",
            Style.CAPTION,
            side_tone(team, people.you or team.seats[0]),
            spoken="",
        )
        for team in teams
        if state.phase is not Phase.BIDDING and (contract := state.contract(team))
    ]
    when = moment(state)
    return Row(Label(when, Style.CAPTION, Tone.MUTED, spoken=f"{when}."), Spacer(), *tallies)


def finding(study: Study, chosen: Move | None, people: People) -> Widget:
    """On the move that was made, or on the one ``chosen`` from the table in its place."""
    if (turn := study.turn) is None:
        return _result(study, people)
    done = what_was_done(turn.seen.seat, turn.move, people)
    if (verdict := study.verdicts.get(turn.place)) is None:
        return Column(
            Label(done, Style.STRONG), note(REVIEW_FAILED() if study.failed else _("Analysing…"))
        )
    if chosen and chosen not in verdict.option.moves:
        verdict, done = Verdict(turn.place, chosen, verdict.analysis), f"{move_words(chosen)}?"
    reason, opinion = verdict.reason, judgement(verdict)
    tone = Tone.LOSS if verdict.grade else Tone.MUTED if round(verdict.cost) else Tone.US
    return Column(
        Label(done, Style.STRONG),
        Label(opinion, Style.CAPTION, tone) if opinion else None,
        explanation(reason, people),
        gap=4,
    )


def explanation(reason: Reason, people: People) -> Widget:
    aim = word_aim(reason, people)
    style = Style.TITLE if len(aim) <= _SHORT_AIM else Style.HEADING
    return Column(
        Label(aim, style, Tone.GOLD, spoken=f"{aim}."),
        Label(word_explanation(reason, people)),
        gap=2,
    )


def lines_compared(rules: Rules, tried: HandResult, real: HandResult, people: People) -> Widget:
    """The hand as it was played again, beside how it really ended."""
    assert people.you is not None
    rows: list[list[Widget]] = [
        [note(""), _cell(_("Your line"), Tone.MUTED), _cell(_("Real"), Tone.MUTED)]
    ]
    for side in people.sides(rules):
        name = ShortLabel(people.side_name(side), Style.CAPTION, side_tone(side, people.you))
        rows.append([name, *(_cell(signed(each.sheets[side].points)) for each in (tried, real))])
    again, before = (
        margin_of(rules, [sheet.points for sheet in each.sheets], people.you)
        for each in (tried, real)
    )
    verdict = Label(line_compared(again - before), Style.CAPTION, Tone.GOLD)
    return Panel(Column(verdict, Grid(rows, row_gap=2), gap=6), inset=True, padding=14)


def _result(study: Study, people: People) -> Widget:
    final, review = study.final, study.progress.review
    assert final.result
    points = [
        Label(
            f"{people.side_name(side)} {signed(final.result.sheets[side].points)}",
            Style.HEADING,
            side_tone(side, study.seat),
        )
        for side in people.sides(final.rules)
    ]
    parts: list[Widget] = [Row(*points, gap=20), Label(outcome(final, final.result, people))]
    if review:
        summary = review_summary(review)
        parts.append(Label(summary, Style.HEADING, Tone.GOLD, spoken=f"{summary}."))
        for error in review.errors:
            words = f"{what_was_done(study.seat, error.move, people)} {judgement(error)}"
            when = f"{moment(study.turns[error.place].state)}."
            parts.append(Label(words, Style.SMALL, Tone.MUTED, lead=when))
        if not review.errors:
            parts.append(note(without_errors(review)))
    return Column(*parts, gap=8)


def _cell(words: str, tone: Tone = Tone.TEXT) -> Label:
    return Label(words, Style.CAPTION, tone, "right")
