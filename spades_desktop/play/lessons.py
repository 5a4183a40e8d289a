"""Lessons: each is a record of one hand, with a prompt for the player's moves."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from spades_desktop.engine import Game, Move, Seat, View, replay
from spades_desktop.formats.notation import parse_seated_move
from spades_desktop.formats.record import record_from_json
from spades_desktop.resources import asset
from spades_desktop.text.catalogue import Message

ENOUGH_FOR_A_GAME = "bidding"  # the id of the lesson after which a first game is offered
_NO_MESSAGE = Message("")


@dataclass(frozen=True)
class ScriptedMove:
    seat: Seat
    move: Move
    prompt: Message = _NO_MESSAGE
    correction: Message = _NO_MESSAGE  # for a player who tries another move
    is_quiz: bool = False  # whether the prompt leaves the player to find the card


class Illustration(StrEnum):
    PLAYERS = auto()
    CARDS = auto()
    FACE_DOWN = auto()
    SCOREBOARD = auto()


class Page(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A page to read before the play. A word of the game is in “quotes” where it is taught."""

    heading: Message
    text: Message
    picture: Illustration | None = None
    cards: str = ""  # those of a picture of cards


@dataclass(frozen=True)
class Lesson:
    id: str
    title: Message
    summary: Message
    pages: tuple[Page, ...]
    conclusion: Message
    game: Game  # where the player takes over
    script: tuple[ScriptedMove, ...]

    @property
    def learner(self) -> Seat:
        return self.script[0].seat

    def moves_done(self, seen: View) -> int:
        return len(seen.moves) - len(self.game.record.hands[-1].moves)

    def next_move(self, seen: View) -> ScriptedMove | None:
        """The move that the script wants next, or None when it is over."""
        done = self.moves_done(seen)
        return self.script[done] if done < len(self.script) else None

    def correction(self, seen: View, move: Move) -> str:
        """What the learner is told on trying a move that the script does not want."""
        wanted = self.next_move(seen)
        return wanted.correction() if wanted and move != wanted.move else ""


class _Turn(msgspec.Struct, forbid_unknown_fields=True):
    """One move of the player's, and then the bots' replies."""

    moves: str
    prompt: Message = _NO_MESSAGE
    correction: Message = _NO_MESSAGE
    quiz: bool = False


class _File(msgspec.Struct, forbid_unknown_fields=True):
    title: Message
    summary: Message
    pages: tuple[Page, ...]
    conclusion: Message
    dealer: str
    deal: dict[str, str]
    turns: list[_Turn]
    rules: str | dict[str, Any]
    start: dict[str, Any] = {}
    before: str = ""  # the moves already made when the lesson opens


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(_read(path) for path in sorted(asset("lessons").glob("*.toml")))


def _read(path: Path) -> Lesson:
    fields = tomllib.loads(path.read_text(encoding="utf-8"))
    file = msgspec.convert(fields, _File, dec_hook=lambda _, english: Message(english))
    deal = {seat: cards.split() for seat, cards in file.deal.items()}
    hand = {"dealer": file.dealer, "deal": deal, "moves": _split(file.before)}
    game = replay(record_from_json({"rules": file.rules, "start": file.start, "hands": [hand]}))
    script = []
    for turn in file.turns:
        own, *replies = (parse_seated_move(t, game.record.rules.deck) for t in _split(turn.moves))
        script.append(ScriptedMove(*own, turn.prompt, turn.correction, turn.quiz))
        script += [ScriptedMove(*reply) for reply in replies]
    lesson_id = path.stem.partition("-")[2]
    return Lesson(
        lesson_id, file.title, file.summary, file.pages, file.conclusion, game, tuple(script)
    )


def _split(moves: str) -> list[str]:
    return [move for move in moves.split(",") if move.strip()]
