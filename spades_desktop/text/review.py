"""The review of a hand or a game, and the Tutor's question, in words."""

from collections.abc import Iterable

from spades_desktop.coach.verdicts import Grade, HandReview, Verdict
from spades_desktop.engine import Call, Move, Pass, Phase, Play, Seat, Table
from spades_desktop.text.cards import card_name, the_cards
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name, counted, signed

GRADES = {Grade.SLIP: "Slip", Grade.MISTAKE: "Mistake", Grade.BLUNDER: "Blunder"}
_PHASES = {Phase.BIDDING: "The bids", Phase.EXCHANGE: "The exchange", Phase.OVER: "The result"}


def moment(table: Table) -> str:
    return _PHASES.get(table.phase) or f"Trick {len(table.tricks) + 1}"


def what_was_done(seat: Seat, move: Move, people: People) -> str:
    if isinstance(move, Play):
        card = card_name(move.card)
        return people.about(seat, "You played the {card}.", "{name} played the {card}.", card=card)
    if isinstance(move, Pass):
        cards = the_cards(move.cards)
        return people.about(seat, "You passed {cards}.", "{name} passed {cards}.", cards=cards)
    assert isinstance(move, Call)
    return people.about(seat, "You bid {call}.", "{name} bid {call}.", call=call_name(move))


def move_words(move: Move) -> str:
    """As it opens a sentence."""
    if isinstance(move, Play):
        return f"The {card_name(move.card)}"
    if isinstance(move, Pass):
        return f"Passing {the_cards(move.cards)}"
    return f"Bidding {call_name(move)}" if isinstance(move, Call) else "Looking first"


def was_better(move: Move) -> str:
    return f"{move_words(move)} was better."


def judgement(verdict: Verdict) -> str:
    """A few words on the move."""
    if verdict.grade:
        better = f"{move_words(verdict.analysis.best)} was about {_points(verdict.cost)} better."
        return f"{GRADES[verdict.grade]}. {better}"
    if verdict.option is verdict.analysis.options[0]:
        return "The best move." if verdict.analysis.options[1:] else ""
    if round(verdict.cost) == 0:
        return "As good as the best."
    if verdict.option.clearly_worse:
        return f"{move_words(verdict.analysis.best)} was a little better."
    return f"{move_words(verdict.analysis.best)} may have been better."


def errors_summary(costs: Iterable[float]) -> str:
    costs = list(costs)
    return f"{counted(len(costs), 'error')}, {_points(sum(costs))}" if costs else "No errors"


def review_summary(review: HandReview) -> str:
    if review.well_played:
        return "Well played"
    return errors_summary(verdict.cost for verdict in review.errors)


def without_errors(review: HandReview) -> str:
    """Under the summary of a hand that has none."""
    if not review.well_played and round(review.points_lost) >= Grade.SLIP:
        return f"No move was clearly wrong. Close calls cost about {_points(review.points_lost)}."
    if review.traps_avoided:
        traps = counted(review.traps_avoided, "decision")
        return f"You faced {traps} where a wrong move would have cost, and made no error."
    return "Little hung on your choices in this hand."


def line_compared(gain: int) -> str:
    if gain == 0:
        return "Your line came to the same as the real one."
    if gain > 0:
        return f"Your line did {_points(gain)} better than the real one."
    return f"Your line did {_points(-gain)} worse than the real one."


def cost_tag(cost: float) -> str:
    return signed(-round(cost))


def tutor_warning(move: Move, best: Move, cost: float) -> str:
    return f"{move_words(move)} costs about {_points(cost)}. {move_words(best)} is better."


def _points(points: float) -> str:
    return counted(round(points), "point")
