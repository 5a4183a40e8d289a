"""The drills that come with the game. ``build/find_drills.py`` finds them by self-play."""

from functools import cache
from typing import Any, NamedTuple

from spades_desktop.coach.puzzles import Puzzle
from spades_desktop.formats.notation import parse_move
from spades_desktop.formats.reading import read_json
from spades_desktop.formats.record import record_from_json
from spades_desktop.resources import asset

STOCK_FILE = asset("drills.json")


class StockDrill(NamedTuple):
    """A record with a ``mistake`` and its hand's ``key``. It is parsed only when it is set."""

    document: dict[str, Any]

    @property
    def id(self) -> str:
        """The name under which answers are stored."""
        return f"stock/{self.document['key']}"

    @property
    def puzzle(self) -> Puzzle:
        record = record_from_json(self.document)
        return Puzzle(record, parse_move(self.document["mistake"], record.rules.deck))


@cache
def stock_drills() -> dict[str, list[StockDrill]]:
    """The drills by the id of their lesson, from easy to hard."""
    return {name: list(map(StockDrill, each)) for name, each in read_json(STOCK_FILE).items()}
