"""Which drills there are, and which to set next."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from spades_desktop.coach.schedule import Learning, learning_from
from spades_desktop.coach.verdicts import Grade
from spades_desktop.engine import BlindNil, Look
from spades_desktop.play.lessons import Lesson, lessons
from spades_desktop.play.stock_drills import StockDrill, stock_drills
from spades_desktop.play.topic_lessons import lesson_on
from spades_desktop.progress import daily
from spades_desktop.progress.history import History
from spades_desktop.progress.losses import RECENT_HANDS
from spades_desktop.progress.summary import Summary

NEW_A_DAY = 5  # so that a long history is no pile of homework
ROUND, LONGEST_ROUND = 5, 10
_FACE_DOWN = (str(Look()), str(BlindNil()))  # with no cards to see, there is nothing to solve


class OwnMistake(NamedTuple):
    game: Summary
    hand_index: int
    hand_key: str
    place: int
    cost: float


@dataclass(frozen=True)
class Drill:
    id: str
    lesson: Lesson  # that teaches its theme
    source: OwnMistake | StockDrill
    learning: Learning

    @property
    def is_own(self) -> bool:
        return isinstance(self.source, OwnMistake)

    @property
    def is_new(self) -> bool:
        return not self.learning.answers


_Found = tuple[str, Lesson, OwnMistake | StockDrill]  # a drill, but for the player's answers


class DrillBook:
    """All the drills as they stand today. The history's scan must be over."""

    def __init__(self, history: History) -> None:
        self.today = daily.today()
        learning = learning_from(history.store.answers.all())
        found: list[_Found] = [*_own_mistakes(history, learning), *_stock()]
        drills = (Drill(*each, learning.get(each[0], Learning())) for each in found)
        self.drills = [drill for drill in drills if not drill.learning.dropped]

    @property
    def due(self) -> list[Drill]:
        """The drills whose wait is over, and then the day's share of new mistakes."""
        own = [drill for drill in self.drills if drill.is_own]
        begun_today = sum(drill.learning.first_day == self.today for drill in own)
        new = [drill for drill in own if drill.is_new][: max(0, NEW_A_DAY - begun_today)]
        return [drill for drill in self.drills if self._is_back(drill)] + new

    def on(self, lesson: Lesson) -> list[Drill]:
        return [drill for drill in self.drills if drill.lesson is lesson]

    def next_round(self, lesson: Lesson | None = None) -> list[Drill]:
        """The drills to set: a lesson's, or else those due, or else one of each theme in turn."""
        if lesson:
            return sorted(self.on(lesson), key=self._urgency)[:ROUND]
        if due := self.due:
            return due[:LONGEST_ROUND]
        by_theme = sorted(map(self.next_round, lessons()), key=self._practice_had)
        in_turn = filter(None, chain(*zip_longest(*by_theme)))
        return sorted(in_turn, key=self._urgency)[:ROUND]

    def _is_back(self, drill: Drill) -> bool:
        return not drill.is_new and drill.learning.days_left(self.today) == 0

    def _urgency(self, drill: Drill) -> tuple[bool, int, bool]:
        return not self._is_back(drill), drill.learning.answers, not drill.is_own

    def _practice_had(self, drills: list[Drill]) -> int:
        return sum(each.learning.answers for each in self.on(drills[0].lesson))


def _own_mistakes(
    history: History, learning: dict[str, Learning]
) -> list[tuple[str, Lesson, OwnMistake]]:
    """The mistakes of recent hands, and older ones that are being learnt, costliest first."""
    latest_first = _finished_hands(history)
    hands = dict(islice(latest_first, RECENT_HANDS))
    begun = {name.partition("/")[0] for name, each in learning.items() if not each.solved}
    if older := begun - hands.keys() - {"stock"}:
        hands |= (hand for hand in latest_first if hand[0] in older)
    found = [
        (
            f"{key}/{error.place}",
            lesson_on(error.topic),
            OwnMistake(*hands[key], key, error.place, error.cost),
        )
        for key in hands
        if (analysed := history.store.decisions.of(key))
        for error in analysed.errors
        if error.cost >= Grade.MISTAKE and error.best not in _FACE_DOWN
    ]
    return sorted(found, key=lambda each: -each[-1].cost)


def _finished_hands(history: History) -> Iterator[tuple[str, tuple[Summary, int]]]:
    for game in filter(lambda game: game.is_own, history.summaries()):
        for index, key in reversed(list(enumerate(game.hand_keys))):
            yield key, (game, index)


def _stock() -> Iterator[_Found]:
    for lesson in lessons():
        yield from ((each.id, lesson, each) for each in stock_drills()[lesson.id])
