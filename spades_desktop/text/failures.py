"""What the player is told when a bot, a hint or a review fails."""

from spades_desktop.play.failures import FailedTask, Task
from spades_desktop.play.worker_process import NumPyUnusable
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.people import People

REVIEW_FAILED = Message("This hand could not be analysed.")
LINES_FAILED = Message("The characters could not play these cards, so there are no standings yet.")
_SENTENCES = {
    Task.MOVE: Message("{name}’s bot failed, so the easy one made this move."),
    Task.HINT: Message("The hint failed."),
    Task.TUTOR: Message("The Tutor failed, so this move was not checked."),
    Task.REVIEW: REVIEW_FAILED,
    Task.LINES: LINES_FAILED,
}


def word_failure(failure: FailedTask, people: People) -> str:
    if isinstance(failure.error, NumPyUnusable):
        return _(
            "The coach and the hard and expert bots cannot run on this computer, so easy bots "
            "play in their place. They need NumPy, which needs a processor with SSE4.2."
        )
    return _SENTENCES[failure.task](name=people.name(failure.seat))
