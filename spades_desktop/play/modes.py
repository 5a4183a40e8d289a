"""What a match is played for, which settles what is kept and what help there is."""

from dataclasses import dataclass

from spades_desktop.engine import HandResult
from spades_desktop.play.lessons import Lesson


@dataclass(frozen=True)
class Mode:
    kept: bool  # saved at every move, and counted in the statistics
    deals_on: bool  # further hands follow, dealt from the game's number
    helps: bool  # hints, undo, claims, forced cards that play themselves, and the review
    lesson: Lesson | None = None  # says which moves the person may make
    original: HandResult | None = None  # how the hand that is practised really ended


NORMAL = Mode(kept=True, deals_on=True, helps=True)


def practice_mode(original: HandResult) -> Mode:
    return Mode(kept=False, deals_on=False, helps=True, original=original)


def lesson_mode(lesson: Lesson) -> Mode:
    return Mode(kept=False, deals_on=False, helps=False, lesson=lesson)
