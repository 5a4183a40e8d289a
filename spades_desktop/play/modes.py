"""What a match is played for, which settles what is kept and what help there is."""

from dataclasses import dataclass

from spades_desktop.engine import HandResult
from spades_desktop.play.lessons import Lesson
from spades_desktop.storage.occasions import Daily, Occasion, Rung


@dataclass(frozen=True)
class Mode:
    kept: bool  # saved at every move, and counted in the statistics
    deals_on: bool  # further hands follow, dealt from the game's number
    helps: bool  # hints, undo and the Tutor
    lesson: Lesson | None = None  # says which moves the person may make
    original: HandResult | None = None  # how the hand that is practised really ended
    occasion: Occasion | None = None

    @property
    def free_play(self) -> bool:
        """No set exercise: there are claims, forced cards that play themselves, and a review."""
        return self.kept or self.helps

    @property
    def duplicate(self) -> bool:
        """Others play the same cards, so the bots are not told the score."""
        return isinstance(self.occasion, Daily)


NORMAL = Mode(kept=True, deals_on=True, helps=True)


def kept_mode(occasion: Occasion | None) -> Mode:
    """There is no help where the result is set beside someone else's."""
    helps = occasion is None or isinstance(occasion, Rung)
    return Mode(kept=True, deals_on=True, helps=helps, occasion=occasion)


def practice_mode(original: HandResult) -> Mode:
    return Mode(kept=False, deals_on=False, helps=True, original=original)


def lesson_mode(lesson: Lesson) -> Mode:
    return Mode(kept=False, deals_on=False, helps=False, lesson=lesson)
