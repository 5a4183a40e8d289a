"""What a match is waiting for. It is always exactly one of these."""

from dataclasses import dataclass

from spades_desktop.coach.advice import Advice
from spades_desktop.coach.analysis import Analysis
from spades_desktop.engine import Move, Seat
from spades_desktop.play.lessons import Lesson
from spades_desktop.play.worker import Ticket


@dataclass(frozen=True)
class Asking:
    """A person is to move."""

    seat: Seat
    hint: Ticket[Advice] | None = None  # asked for, and on its way
    advice: Advice | None = None  # the hint, once it has come


@dataclass(frozen=True)
class Checking:
    """A person has chosen a move, and it waits for the Tutor's analysis."""

    seat: Seat
    move: Move
    ticket: Ticket[Analysis]


@dataclass(frozen=True)
class Doubting:
    """The Tutor asks whether a costly move is meant: ``Match.insist`` or ``Match.think_again``."""

    seat: Seat
    move: Move
    analysis: Analysis


@dataclass(frozen=True)
class Thinking:
    """A bot's move is being worked out."""

    seat: Seat
    ticket: Ticket[Move]


@dataclass(frozen=True)
class Automatic:
    """The next move needs no choice: it is forced, scripted, or part of a claim."""

    seat: Seat
    move: Move
    claimed: bool = False


@dataclass(frozen=True)
class LessonPause:
    """A lesson's introduction or conclusion is to be read, before ``Match.carry_on``."""

    lesson: Lesson
    concluded: bool


@dataclass(frozen=True)
class HandOver:
    """The hand is scored, and ``Match.next_hand`` deals another."""


@dataclass(frozen=True)
class MatchOver:
    """The game is won or conceded, or the only hand of a match that is not kept is scored."""


Status = Asking | Checking | Doubting | Thinking | Automatic | LessonPause | HandOver | MatchOver
