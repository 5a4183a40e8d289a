"""The review of a hand or a game, and the Tutor's question, in words."""

from collections.abc import Iterable

from spades_desktop.coach.verdicts import Grade, HandReview, Verdict
from spades_desktop.engine import Bid, BlindNil, Call, Move, Pass, Phase, Play, Seat, Table
from spades_desktop.text.cards import card_name, the_card, the_cards
from spades_desktop.text.catalogue import (
    Message,
    Noun,
    Phrase,
    _,
    capitalised,
    plural,
    with_commas,
)
from spades_desktop.text.narration import has_bid
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name, points_text, signed

GRADES = {
    Grade.SLIP: Message("Slip"),
    Grade.MISTAKE: Message("Mistake"),
    Grade.BLUNDER: Message("Blunder"),
}
_PHASES = {
    Phase.BIDDING: Message("The bids"),
    Phase.EXCHANGE: Message("The exchange"),
    Phase.PLAY: Message("Trick {number}"),
    Phase.OVER: Message("The result"),
}


def moment(table: Table) -> str:
    return _PHASES[table.phase](number=len(table.tricks) + 1)


def what_was_done(seat: Seat, move: Move, people: People) -> str:
    if isinstance(move, Play):
        card = card_name(move.card)
        return people.about(seat, "You played the {card}.", "{name} played the {card}.", card=card)
    if isinstance(move, Pass):
        cards = the_cards(move.cards)
        return people.about(seat, "You passed {cards}.", "{name} passed {cards}.", cards=cards)
    assert isinstance(move, Call)
    return has_bid(seat, call_name(move), people)


def move_phrase(move: Move) -> Phrase:
    """A move as the subject of a sentence: ``the ace of clubs``, ``bidding 3``."""
    if isinstance(move, Play):
        return the_card(move.card)
    if isinstance(move, Pass):
        return Noun("passing {cards}")(cards=the_cards(move.cards))
    if isinstance(move, Call):
        return Noun("bidding {call}")(call=call_name(move))
    return Noun("looking first")()


def move_words(move: Move) -> str:
    """A move as a caption."""
    return capitalised(move_phrase(move))


def short_move_name(move: Move) -> str:
    """A bid or a look, for a narrow column."""
    if isinstance(move, Bid):
        return _("Bid {call}", call=move.tricks)
    if isinstance(move, Call):
        return _("Blind") if move == BlindNil() else _("Nil")
    return _("Look")


def was_better(move: Move) -> str:
    return _("{Move} was better.", move=move_phrase(move))


def judgement(verdict: Verdict) -> str:
    """A few words on the move."""
    best = move_phrase(verdict.analysis.best)
    if verdict.grade:
        return plural(
            "{grade}. {Move} was about {count} point better.",
            "{grade}. {Move} was about {count} points better.",
            round(verdict.cost),
            grade=GRADES[verdict.grade](),
            move=best,
        )
    if verdict.option is verdict.analysis.options[0]:
        return _("The best move.") if verdict.analysis.options[1:] else ""
    if round(verdict.cost) == 0:
        return _("As good as the best.")
    if verdict.option.clearly_worse:
        return _("{Move} was a little better.", move=best)
    return _("{Move} may have been better.", move=best)


def errors_summary(costs: Iterable[float]) -> str:
    if not (costs := list(costs)):
        return _("No errors")
    errors = plural("{count} error", "{count} errors", len(costs))
    return with_commas([errors, points_text(round(sum(costs)))])


def review_summary(review: HandReview) -> str:
    if review.well_played:
        return _("Well played")
    return errors_summary(verdict.cost for verdict in review.errors)


def without_errors(review: HandReview) -> str:
    """What is said under the summary of a hand that had no errors."""
    if not review.well_played and round(review.points_lost) >= Grade.SLIP:
        return plural(
            "No move was clearly wrong. Close calls cost about {count} point.",
            "No move was clearly wrong. Close calls cost about {count} points.",
            round(review.points_lost),
        )
    if review.traps_avoided:
        return plural(
            "You faced {count} decision where a wrong move would have cost, and made no error.",
            "You faced {count} decisions where a wrong move would have cost, and made no error.",
            review.traps_avoided,
        )
    return _("Little hung on your choices in this hand.")


def line_compared(gain: int) -> str:
    if gain == 0:
        return _("Your line came to the same as the real one.")
    if gain > 0:
        return plural(
            "Your line did {count} point better than the real one.",
            "Your line did {count} points better than the real one.",
            gain,
        )
    return plural(
        "Your line did {count} point worse than the real one.",
        "Your line did {count} points worse than the real one.",
        -gain,
    )


def cost_tag(cost: float) -> str:
    return signed(-round(cost))


def tutor_warning(move: Move, best: Move, cost: float) -> str:
    return plural(
        "{Move} costs about {count} point. {Best} is better.",
        "{Move} costs about {count} points. {Best} is better.",
        round(cost),
        move=move_phrase(move),
        best=move_phrase(best),
    )
