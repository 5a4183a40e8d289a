"""The standings of a daily deal, as the characters' lines come in."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from spades_desktop.bots.characters import Character
from spades_desktop.engine import Game
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.duplicate import margin_of_hand, play_line, replay_line
from spades_desktop.play.failures import FailedTask, Report, Task
from spades_desktop.play.kinds import Daily, kind_of
from spades_desktop.play.worker import Ticket, Worker
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import USUAL_SEAT, SavedGame
from spades_desktop.storage.daily_lines import DailyLines, StoredLine

Entrant = Character | None  # None is the player


@dataclass
class CharacterLines:
    """How each character played the player's hands: from the files, or else from the worker."""

    files: DailyLines
    worker: Worker
    report: Report
    _tickets: dict[tuple[Daily, int, Character], Ticket[StoredLine]] = field(default_factory=dict)

    def prepare(self, saved: SavedGame) -> None:
        """Starts on the hands dealt so far. None is stored until the player has finished it."""
        daily = _daily(saved)
        for index, character in product(range(len(saved.record.hands)), Character):
            if self.files.get(daily.day, saved.attempt, index, character) is None:
                self._ticket(daily, index, character)

    def ready(self, daily: Daily, attempt: str, index: int, character: Character) -> Game | None:
        """One line, or None until it comes. Raises ``JobFailed``, and is then tried afresh."""
        key, place = (daily, index, character), (daily.day, attempt, index, character)
        line = self.files.get(*place)
        if not (line and (game := _replayed(daily, index, line))):
            if not self._ticket(*key).done:
                return None
            line = self._tickets.pop(key).result
            game = _replayed(daily, index, line)
        self.files.note(*place, line)
        return game

    def _ticket(self, daily: Daily, index: int, character: Character) -> Ticket[StoredLine]:
        key = (daily, index, character)
        if key not in self._tickets:
            self._tickets[key] = self.worker.submit(play_line, *key)
        return self._tickets[key]


def _replayed(daily: Daily, index: int, line: StoredLine) -> Game | None:
    """The line as a game, or None if it is illegal or does not give its own margin."""
    with suppress(*BAD_RECORD):
        game = replay_line(daily, index, line.moves.split(","))
        if game.results and margin_of_hand(game.results[0]) == line.margin:
            return game
    return None


def _daily(saved: SavedGame) -> Daily:
    day = kind_of(saved).daily_date
    assert day
    return Daily(day)


class Rank(NamedTuple):
    place: int  # those who are level share the better one
    shared: bool

    @classmethod
    def of(cls, margin: int, others: Iterable[int]) -> "Rank":
        """The rank of a margin among the others.

        >>> Rank.of(50, [90, 50, 10])
        Rank(place=2, shared=True)
        """
        others = list(others)
        return cls(1 + sum(other > margin for other in others), margin in others)


class Placing(NamedTuple):
    entrant: Entrant
    margin: int
    rank: Rank


def placings_of(own: int, others: Mapping[Character, int]) -> dict[Entrant, Placing]:
    """Everyone's placing, best first. In a tie the player comes first, and then the strongest."""
    margins: dict[Entrant, int] = {
        None: own,
        **{each: others[each] for each in reversed(Character)},
    }

    def placing(entrant: Entrant) -> Placing:
        rest = (margin for other, margin in margins.items() if other is not entrant)
        return Placing(entrant, margins[entrant], Rank.of(margins[entrant], rest))

    return {each: placing(each) for each in sorted(margins, key=lambda each: -margins[each])}


class Standings:
    """The standings over the hands that the player has finished, and never any other."""

    def __init__(self, lines: CharacterLines, saved: SavedGame, game: Game) -> None:
        self.daily, self.saved, self.game = _daily(saved), saved, game
        self.hands = range(len(game.results))
        self.lines: dict[tuple[int, Character], Game] = {}  # by the hand's index
        self.failed = False
        self._source = lines
        self._margins: list[dict[Entrant, int]] = [
            {None: margin_of_hand(result)} for result in game.results
        ]

    @property
    def share(self) -> float:
        """The share of the lines that have come."""
        return len(self.lines) / (len(self.hands) * len(Character)) if self.hands else 1

    @property
    def complete(self) -> bool:
        return self.share == 1

    def poll(self) -> bool:
        """Takes in the lines that have come, and says whether there is more to show."""
        if self.failed or self.complete:
            return False
        self._source.files.look_again()
        had = len(self.lines)
        missing = [each for each in product(self.hands, Character) if each not in self.lines]
        try:
            for index, character in missing:
                if line := self._source.ready(self.daily, self.saved.attempt, index, character):
                    self.lines[index, character] = line
                    self._margins[index][character] = margin_of_hand(line.results[0])
        except JobFailed as error:
            self.failed = True
            self._source.report(FailedTask(Task.LINES, self.saved, USUAL_SEAT, error))
        return self.failed or len(self.lines) > had

    def placings(self, hand_index: int | None = None) -> dict[Entrant, Placing]:
        """The placings in one hand, or else overall. Ask only once it is ``complete``."""
        hands = self._margins if hand_index is None else [self._margins[hand_index]]
        margins = {each: sum(hand[each] for hand in hands) for each in Character}
        return placings_of(sum(hand[None] for hand in hands), margins)
