"""The drills that come with the game. ``build/find_drills.py`` finds them by self-play."""

from functools import cache
from typing import Any

from spades_desktop.coach.puzzles import Puzzle
from spades_desktop.coach.topics import Topic
from spades_desktop.formats.notation import parse_move
from spades_desktop.formats.reading import read_json
from spades_desktop.formats.record import record_from_json, record_to_json
from spades_desktop.resources import asset

STOCK_FILE = asset("drills.json")


@cache
def stock_puzzles() -> dict[Topic, list[Puzzle]]:
    return {Topic(name): list(map(_puzzle, each)) for name, each in read_json(STOCK_FILE).items()}


def stock_to_json(puzzles: dict[Topic, list[Puzzle]]) -> dict[str, Any]:
    return {
        topic: [record_to_json(puzzle.record) | {"mistake": str(puzzle.mistake)} for puzzle in each]
        for topic, each in puzzles.items()
    }


def _puzzle(document: dict[str, Any]) -> Puzzle:
    record = record_from_json(document)
    return Puzzle(record, parse_move(document["mistake"], record.rules.deck))
