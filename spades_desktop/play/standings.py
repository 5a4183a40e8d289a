"""The standings of a daily deal, as the characters' lines come in."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import product
from typing import NamedTuple

from spades_desktop.bots.characters import Character
from spades_desktop.engine import Game
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.daily import Rank
from spades_desktop.play.duplicate import margin_of_hand, play_line, replay_line
from spades_desktop.play.failures import FailedTask, Report, Task
from spades_desktop.play.match import Match
from spades_desktop.play.worker import Ticket, Worker
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import PERSON_SEAT, SavedGame
from spades_desktop.storage.daily_lines import LineFiles, StoredLine
from spades_desktop.storage.occasions import Daily

Entrant = Character | None  # None is the player


@dataclass
class Lines:
    """The characters' lines: from their files, or else from a worker that never delays a move."""

    files: LineFiles
    worker: Worker
    report: Report
    _tickets: dict[tuple[date, int, Character], Ticket[StoredLine]] = field(default_factory=dict)

    def prepare(self, match: Match) -> None:
        """Start on the hands dealt so far. None is stored until the player has finished it."""
        assert isinstance(match.saved.occasion, Daily)
        day = match.saved.occasion.day
        for hand_index, character in product(range(len(match.game.states)), Character):
            if self.files.get(day, hand_index, character) is None:
                self._ticket(day, hand_index, character)

    def ready(self, day: date, hand_index: int, character: Character) -> Game | None:
        """Ask again until it comes. Raises ``JobFailed``, after which it is tried afresh."""
        key = (day, hand_index, character)
        if key not in self._tickets and (stored := self._stored(*key)):
            return stored
        if not self._ticket(*key).done:
            return None
        self.files.note(*key, self._tickets.pop(key).result)
        return self._stored(*key)

    def _ticket(self, day: date, hand_index: int, character: Character) -> Ticket[StoredLine]:
        key = (day, hand_index, character)
        if key not in self._tickets:
            self._tickets[key] = self.worker.submit(play_line, *key)
        return self._tickets[key]

    def _stored(self, day: date, hand_index: int, character: Character) -> Game | None:
        """A line that is illegal, or does not give its own margin, is as good as missing."""
        if line := self.files.get(day, hand_index, character):
            with suppress(*BAD_RECORD):
                game = replay_line(day, hand_index, line.moves.split(","))
                if game.results and margin_of_hand(game.results[0]) == line.margin:
                    return game
        return None


class Placing(NamedTuple):
    entrant: Entrant
    margin: int
    rank: Rank


def placings_of(own: int, others: Mapping[Character, int]) -> dict[Entrant, Placing]:
    """By margin, the best first. In a tie the player is listed first, and then the strongest."""
    margins: dict[Entrant, int] = {
        None: own,
        **{each: others[each] for each in reversed(Character)},
    }

    def placing(entrant: Entrant) -> Placing:
        rest = (margin for other, margin in margins.items() if other is not entrant)
        return Placing(entrant, margins[entrant], Rank.of(margins[entrant], rest))

    return {each: placing(each) for each in sorted(margins, key=lambda each: -margins[each])}


class Standings:
    """Over the hands that the player has finished, and never any other."""

    def __init__(self, lines: Lines, saved: SavedGame, game: Game) -> None:
        assert isinstance(saved.occasion, Daily)
        self.day, self.saved, self.game = saved.occasion.day, saved, game
        self.hands = range(len(game.results))
        self.lines: dict[tuple[int, Character], Game] = {}  # by the hand's index
        self.failed = False
        self._source = lines
        self._margins: list[dict[Entrant, int]] = [
            {None: margin_of_hand(result)} for result in game.results
        ]

    @property
    def share(self) -> float:
        """Of the lines that have come."""
        return len(self.lines) / (len(self.hands) * len(Character)) if self.hands else 1

    @property
    def complete(self) -> bool:
        return self.share == 1

    def poll(self) -> bool:
        """Say whether there is more to show."""
        if self.failed or self.complete:
            return False
        had = len(self.lines)
        missing = [each for each in product(self.hands, Character) if each not in self.lines]
        try:
            for index, character in missing:
                if line := self._source.ready(self.day, index, character):
                    self.lines[index, character] = line
                    self._margins[index][character] = margin_of_hand(line.results[0])
        except JobFailed as error:
            self.failed = True
            self._source.report(FailedTask(Task.LINES, self.saved, PERSON_SEAT, error))
        return self.failed or len(self.lines) > had

    def placings(self, hand_index: int | None = None) -> dict[Entrant, Placing]:
        """In one hand, or else overall. Only once it is ``complete``."""
        hands = self._margins if hand_index is None else [self._margins[hand_index]]
        margins = {each: sum(hand[each] for hand in hands) for each in Character}
        return placings_of(sum(hand[None] for hand in hands), margins)
