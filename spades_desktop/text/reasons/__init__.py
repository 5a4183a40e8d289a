"""The coach's reasons as sentences. They suit any reader, whichever seat it is that moves.

The plan, in a player's words, and what could be read from the table have no percentage in them.
The figures are a sentence of their own, for whoever asks why.
"""

from spades_desktop.coach.reasons import Reason
from spades_desktop.engine import Pass, Play
from spades_desktop.text.catalogue import sentences
from spades_desktop.text.people import People
from spades_desktop.text.reasons.aims import word_aim
from spades_desktop.text.reasons.bids import word_bid, word_pass
from spades_desktop.text.reasons.cards import word_card
from spades_desktop.text.reasons.clues import word_clue
from spades_desktop.text.reasons.figures import word_figures
from spades_desktop.text.wording import command

__all__ = [
    "word_aim",
    "word_clue",
    "word_explanation",
    "word_figures",
    "word_lead",
    "word_plan",
    "word_reason",
]


def word_reason(reason: Reason, people: People) -> str:
    """The whole reason in one paragraph, for the text commands."""
    aim = word_aim(reason, people)
    return sentences(
        aim and f"{aim}.", word_explanation(reason, people), word_figures(reason, people)
    )


def word_lead(reason: Reason, people: People, *, with_move: bool = True) -> str:
    """The move and its aim, as a hint begins. The plan for a bid or a pass needs no aim."""
    is_told = isinstance(reason.move, Play)
    aim = word_aim(reason, people) if is_told and len(reason.seen.legal) > 1 else ""
    return sentences(command(reason.move) if with_move else "", aim and f"{aim}.")


def word_explanation(reason: Reason, people: People) -> str:
    """The plan and the clue, to go under the aim."""
    return sentences(word_plan(reason, people), word_clue(reason, people))


def word_plan(reason: Reason, people: People) -> str:
    if isinstance(reason.move, Play):
        return word_card(reason, reason.move.card, people)
    return (word_pass if isinstance(reason.move, Pass) else word_bid)(reason, people)
