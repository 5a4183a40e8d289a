"""The review of a hand or a game, in words."""

from spades_desktop.coach.verdicts import Grade, HandReview, Verdict
from spades_desktop.engine import Bid, Call, Move, Pass, Phase, Play, Seat, Table
from spades_desktop.play.moments import tricks_owed
from spades_desktop.text.cards import card_name, the_card, the_cards
from spades_desktop.text.catalogue import (
    Message,
    Noun,
    Phrase,
    _,
    capitalised,
    number,
    plural,
    sentences,
    with_commas,
)
from spades_desktop.text.narration import has_bid
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name, tricks_text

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
    if type(move) is Bid:
        return _("Bid {call}", call=move.tricks)
    return call_name(move) if isinstance(move, Call) else _("Look")


def was_better(move: Move) -> str:
    return _("{Move} was better.", move=move_phrase(move))


def verdict_title(verdict: Verdict) -> str:
    if verdict.grade:
        return GRADES[verdict.grade]()
    if verdict.cost:
        return _("Good enough")
    if not verdict.analysis.options[1:]:
        return _("No choice")
    return _("Best move") if verdict.option is verdict.analysis.options[0] else _("Tied for best")


def what_it_cost(verdict: Verdict) -> str:
    move = move_phrase(verdict.move)
    if not verdict.cost:
        return _("{Move} loses nothing.", move=move)
    return plural(
        "{Move} loses {count} point.",
        "{Move} loses {count} points.",
        round(verdict.cost),
        move=move,
    )


def judgement(verdict: Verdict) -> str:
    """The verdict, the cost and the better move."""
    if not verdict.cost:
        return f"{verdict_title(verdict)}."
    better = was_better(verdict.analysis.best)
    return sentences(f"{verdict_title(verdict)}.", what_it_cost(verdict), better)


def errors_summary(errors: int, points_lost: float) -> str:
    """``2 errors, 17 points lost``. The points include the costs too small to be errors."""
    found = plural("{count} error", "{count} errors", errors) if errors else _("No errors")
    lost = plural("{count} point lost", "{count} points lost", round(points_lost))
    return with_commas([found, lost]) if round(points_lost) else found


def review_summary(review: HandReview) -> str:
    if review.well_played:
        return _("Well played")
    return errors_summary(len(review.errors), review.points_lost)


def without_errors(review: HandReview) -> str:
    """What is said under the summary of a hand that had no errors."""
    if review.traps_avoided:
        return plural(
            "You faced {count} decision where a wrong move would have cost, and made no error.",
            "You faced {count} decisions where a wrong move would have cost, and made no error.",
            review.traps_avoided,
        )
    return _("Little hung on your choices in this hand.")


def reviewed_afresh(lost_before: float, review: HandReview) -> str:
    return _(
        "Reviewed afresh by a newer coach: the points lost in this hand go from {before} to {now}.",
        before=number(lost_before),
        now=number(review.points_lost),
    )


def tricks_taken(table: Table, seat: Seat) -> str:
    """A seat's tricks against its own part of the bid: ``2 of 3 tricks``."""
    call, taken = table.bids[seat], table.taken[seat]
    if call is None:
        return tricks_text(taken) if table.bids_itself else ""
    if isinstance(call, Bid):
        owed = tricks_owed(table, seat)
        return plural("{taken} of {count} trick", "{taken} of {count} tricks", owed, taken=taken)
    return _("Nil broken") if taken else call_name(call)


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
