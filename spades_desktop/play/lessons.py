"""Lessons: each is a record of one hand, with a prompt for the player's moves."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from spades_desktop.engine import Game, Move, Play, Seat, View, replay
from spades_desktop.formats.notation import parse_seated_move
from spades_desktop.formats.record import record_from_json
from spades_desktop.play.sides import PLAYER
from spades_desktop.resources import asset
from spades_desktop.text.cards import card_name


@dataclass(frozen=True)
class Step:
    seat: Seat
    move: Move
    prompt: str = ""
    correction: str = ""  # for a player who tries another move

    @property
    def is_quiz(self) -> bool:
        """Whether the prompt leaves the player to find the card."""
        return isinstance(self.move, Play) and card_name(self.move.card) not in self.prompt


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    summary: str
    introduction: str
    conclusion: str
    game: Game  # where the player takes over
    steps: tuple[Step, ...]

    def steps_done(self, seen: View) -> int:
        return len(seen.moves) - len(self.game.record.hands[-1].moves)

    def step(self, seen: View) -> Step | None:
        """What comes next, or None when the script is over."""
        done = self.steps_done(seen)
        return self.steps[done] if done < len(self.steps) else None


class _Turn(msgspec.Struct, forbid_unknown_fields=True):
    """One move of the player's, and then the bots' replies."""

    moves: str
    prompt: str = ""
    correction: str = ""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    summary: str
    introduction: str
    conclusion: str
    dealer: str
    deal: dict[str, str]
    turns: list[_Turn]
    rules: str | dict[str, object]
    start: dict[str, object] = {}
    before: str = ""  # the moves already made when the lesson opens


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(_read(path) for path in sorted(asset("lessons").glob("*.toml")))


def _read(path: Path) -> Lesson:
    file = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), _File)
    deal = {seat: cards.split() for seat, cards in file.deal.items()}
    hand = {"dealer": file.dealer, "deal": deal, "moves": _split(file.before)}
    game = replay(record_from_json({"rules": file.rules, "start": file.start, "hands": [hand]}))
    steps = []
    for turn in file.turns:
        for text in _split(turn.moves):
            seat, move = parse_seated_move(text, game.record.rules.deck)
            words = (turn.prompt, turn.correction) if seat is PLAYER else ()
            steps.append(Step(seat, move, *words))
    lesson_id = path.stem.partition("-")[2]
    texts = file.title, file.summary, file.introduction, file.conclusion
    return Lesson(lesson_id, *texts, game, tuple(steps))


def _split(moves: str) -> list[str]:
    return [move for move in moves.split(",") if move.strip()]
