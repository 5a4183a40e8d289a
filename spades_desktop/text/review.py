"""The review of a hand, in words."""

from spades_desktop.coach.stops import Stop
from spades_desktop.coach.verdicts import HandReview
from spades_desktop.engine import Bid, BlindNil, Call, Move, Nil, Pass, Phase, Play
from spades_desktop.text.cards import card_name, the_cards
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name, counted

FAILED = "This hand could not be analysed."


def stop_label(stop: Stop) -> str:
    """Short enough for a scrubber."""
    return {Phase.BIDDING: "Bid", Phase.EXCHANGE: "Pass"}.get(stop.phase, str(stop.trick_number))


def stop_heading(stop: Stop, people: People) -> str:
    if stop.trick is None:
        return "The bids" if stop.phase is Phase.BIDDING else "The exchange"
    leads = people.about(stop.trick.leader, "You lead", "{name} leads")
    wins = people.about(stop.trick.winner, "You win", "{name} wins")
    return f"Trick {stop.trick_number} · {leads} · {wins}"


def costliest_heading(stop: Stop, people: People) -> str:
    if stop.trick is None:
        when = "the bids" if stop.phase is Phase.BIDDING else "the exchange"
    elif stop.trick.led and stop.trick.leader is not people.you:
        # The reason leaves that suit unsaid.
        when = f"trick {stop.trick_number}, {stop.trick.led.plural} led"
    else:
        when = f"trick {stop.trick_number}"
    return f"Your costliest move · {when}"


def was_better(move: Move | None, points: float) -> str:
    cost = counted(round(points), "point")
    match move:
        case Play(card):
            return f"The {card_name(card)} was better, by about {cost}."
        case Pass(cards):
            return f"Passing {the_cards(cards)} was better, by about {cost}."
        case Bid() | Nil() | BlindNil():
            return f"Bidding {call_name(move)} was better, by about {cost}."
    return f"Looking at your cards was better, by about {cost}."


def what_you_did(move: Move) -> str:
    if isinstance(move, Play):
        return f"You played the {card_name(move.card)}."
    if isinstance(move, Pass):
        return f"You passed {the_cards(move.cards)}."
    return f"You bid {call_name(move)}." if isinstance(move, Call) else "You looked at your cards."


def review_summary(review: HandReview) -> str:
    if not review.mistakes:
        return "No mistakes"
    cost = counted(round(review.points_lost), "point")
    return f"{counted(len(review.mistakes), 'mistake')}, about {cost}"
