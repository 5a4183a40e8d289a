"""The coach's reasons as sentences, each addressed to the seat that makes the move."""

from spades_desktop.coach.reasons.values import (
    CallFault,
    CallReason,
    CardFault,
    CardReason,
    PassReason,
    Reason,
)
from spades_desktop.text.people import People
from spades_desktop.text.reasons.calls import word_call, word_call_fault
from spades_desktop.text.reasons.faults import word_card_fault
from spades_desktop.text.reasons.passes import word_pass
from spades_desktop.text.reasons.plays import word_card


def word_reason(reason: Reason, people: People) -> str:
    match reason:
        case CardReason():
            return word_card(reason, people)
        case CardFault():
            return word_card_fault(reason, people)
        case CallReason():
            return word_call(reason, people)
        case CallFault():
            return word_call_fault(reason, people)
        case PassReason():
            return word_pass(reason, people)
