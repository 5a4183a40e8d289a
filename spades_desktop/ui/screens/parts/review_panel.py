"""What the review says: the verdict on a decision, and how experts fared with the same cards."""

from spades_desktop.coach.stops import Stop
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import HandResult, Look, Pass, Rules
from spades_desktop.text.cards import the_cards
from spades_desktop.text.people import People
from spades_desktop.text.reasons import word_reason
from spades_desktop.text.results import against_experts
from spades_desktop.text.review import stop_heading, what_you_did
from spades_desktop.text.wording import command, counted, signed
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.scores import side_tones
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Grid,
    Label,
    Panel,
    ShortLabel,
    Style,
    Tone,
    Widget,
)


def judgement(stop: Stop, verdicts: list[Verdict] | None, people: People) -> Widget:
    """``verdicts`` is None while the review is being made."""
    heading = stop_heading(stop, people)
    lines: list[Widget] = [Label(heading, Style.CAPTION, Tone.GOLD, spoken=f"{heading}.")]
    by_place = {verdict.place: verdict for verdict in verdicts or ()}
    for place, (seat, move) in stop.moves.items():
        verdict = by_place.get(place)
        if seat is people.you and (move != Look() or (verdict and verdict.better)):
            lines.append(Label(what_you_did(move), Style.STRONG))
            if verdicts is not None:
                lines += _opinion(verdict, people)
        elif isinstance(move, Pass):
            lines.append(note(f"{people.name(seat)} passes {the_cards(move.cards)}."))
    return Panel(Column(*lines, gap=5), inset=True, padding=18)


def luck_or_skill(rules: Rules, played: HandResult, review: HandReview, people: People) -> Widget:
    rows: list[list[Widget]] = [
        [note(""), _cell("Played", Tone.MUTED), _cell("Experts", Tone.MUTED)]
    ]
    for side, tone in side_tones(rules, people).items():
        points = (signed(result.sheets[side].points) for result in (played, review.experts))
        rows.append([ShortLabel(people.side_name(side), Style.CAPTION, tone), *map(_cell, points)])
    content = Column(
        Label("Luck or skill?", Style.CAPTION, Tone.GOLD),
        Grid(rows, row_gap=4),
        note(against_experts(rules, played, review.experts, people)),
        gap=6,
    )
    return Panel(content, inset=True, padding=18)


def _cell(words: str, tone: Tone = Tone.TEXT) -> Label:
    return Label(words, Style.CAPTION, tone, "right")


def _opinion(verdict: Verdict | None, people: People) -> list[Widget]:
    if verdict is None:
        return [Label("There was no real choice.", tone=Tone.MUTED)]
    reason = word_reason(verdict.reason, people)
    if verdict.better is None:
        return [
            Label("Nothing was clearly better.", tone=Tone.US),
            Label(reason, tone=Tone.MUTED),
        ]
    cost = f"That cost about {counted(round(verdict.cost), 'point')}."
    return [Label(cost, tone=Tone.THEM), Label(reason, lead=command(verdict.better))]
