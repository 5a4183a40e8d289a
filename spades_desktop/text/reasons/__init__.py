"""The coach's reasons as sentences. They suit any reader, whichever seat it is that moves."""

from spades_desktop.coach.reasons import Reason
from spades_desktop.text.catalogue import sentences
from spades_desktop.text.people import People
from spades_desktop.text.reasons.aims import word_aim
from spades_desktop.text.reasons.evidence import word_evidence
from spades_desktop.text.reasons.means import word_means

__all__ = ["word_aim", "word_explanation", "word_reason"]


def word_reason(reason: Reason, people: People) -> str:
    """The aim, the means and the evidence."""
    aim = word_aim(reason, people)
    explanation = word_explanation(reason, people)
    return sentences(aim and f"{aim}.", explanation)


def word_explanation(reason: Reason, people: People) -> str:
    """The means and the evidence, to go under the aim."""
    return sentences(word_means(reason, people), word_evidence(reason, people))
