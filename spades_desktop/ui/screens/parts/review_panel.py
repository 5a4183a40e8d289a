"""What the review says: the verdict on a decision, and how experts fared with the same cards."""

from spades_desktop.coach.stops import Stop
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import Call, HandResult, Look, Move, Pass, Play
from spades_desktop.play.sides import PLAYER, TEAM_NAMES
from spades_desktop.storage import Names
from spades_desktop.text.cards import card_name, the_cards
from spades_desktop.text.narration import against_experts
from spades_desktop.text.wording import call_name, command, counted, does, personalise, signed
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.scores import TEAM_TONES
from spades_desktop.ui.toolkit.widgets import Column, Grid, Label, Panel, Style, Tone, Widget


def judgement(moment: Stop, verdicts: list[Verdict] | None, names: Names) -> Widget:
    """``verdicts`` is None while the analysis runs."""
    heading = moment.title
    if moment.trick:
        leader, winner = moment.trick.leader, moment.trick.winner
        heading += f" · {does(leader, 'lead', names)} · {does(winner, 'win', names)}"
    lines: list[Widget] = [Label(heading, Style.CAPTION, Tone.GOLD, spoken=f"{heading}.")]
    by_place = {verdict.place: verdict for verdict in verdicts or ()}
    for place, (seat, move) in moment.moves.items():
        verdict = by_place.get(place)
        if seat is PLAYER and (move != Look() or (verdict and verdict.better)):
            lines.append(Label(_did(move), Style.STRONG))
            if verdicts is not None:
                lines += _opinion(verdict, names)
        elif isinstance(move, Pass):
            lines.append(note(f"{does(seat, 'pass', names)} {the_cards(move.cards)}."))
    return Panel(Column(*lines, gap=5), inset=True, padding=18)


def luck_or_skill(played: HandResult, review: HandReview | None) -> Widget | None:
    if review is None:
        return None
    results = (played, review.experts)
    rows = [[note(""), *(_cell(words, Tone.MUTED) for words in ("Played", "Experts"))]]
    for team, name in TEAM_NAMES.items():
        points = (signed(result.sheets[team].points) for result in results)
        rows.append(
            [Label(name, Style.CAPTION, TEAM_TONES[team]), *(_cell(each) for each in points)]
        )
    heading = Label("Luck or skill?", Style.CAPTION, Tone.GOLD)
    content = Column(
        heading, Grid(rows, row_gap=4), note(against_experts(played, review.experts)), gap=6
    )
    return Panel(content, inset=True, padding=18)


def _cell(words: str, tone: Tone = Tone.TEXT) -> Label:
    return Label(words, Style.CAPTION, tone, "right")


def _opinion(verdict: Verdict | None, names: Names) -> list[Widget]:
    if verdict is None:
        return [Label("There was no real choice.", tone=Tone.MUTED)]
    reason = personalise(verdict.reason.text, names)
    if verdict.better is None:
        return [
            Label("Nothing was clearly better.", tone=Tone.US),
            Label(reason, tone=Tone.MUTED),
        ]
    cost = f"That cost about {counted(round(verdict.cost), 'point')}."
    return [Label(cost, tone=Tone.THEM), Label(reason, lead=command(verdict.better))]


def _did(move: Move) -> str:
    if isinstance(move, Play):
        return f"You played the {card_name(move.card)}."
    if isinstance(move, Pass):
        return f"You passed {the_cards(move.cards)}."
    return f"You bid {call_name(move)}." if isinstance(move, Call) else "You looked at your cards."
