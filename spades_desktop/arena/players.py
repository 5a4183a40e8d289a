"""Who sits in a match: a level of our own, or an outside program."""

import re
import time
from contextlib import ExitStack
from typing import Protocol

from spades_desktop.arena.outside import OutsideBot
from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import Move, View

BotSpec = str  # a level, or ``exec:COMMAND``

_EXEC = "exec:"
_LEVELS = "|".join(Level)
# A command may hold commas: only one that is followed by another bot divides the pair.
_BETWEEN_BOTS = re.compile(rf",\s*(?={_EXEC}|(?:{_LEVELS})\s*(?:,|$))", re.IGNORECASE)


class Contestant(Protocol):
    def move(self, view: View, seed: int) -> tuple[Move, float]:
        """The move, and the seconds that it took."""


class LevelBot:
    def __init__(self, level: Level) -> None:
        self._level = level

    def move(self, view: View, seed: int) -> tuple[Move, float]:
        started = time.thread_time()
        move = decide(self._level, view, seed)
        return move, time.thread_time() - started


def parse_team(text: str) -> tuple[BotSpec, BotSpec]:
    """One bot for both seats, or two with a comma between. Raises ``ValueError``."""
    specs = [_parse_bot(part.strip()) for part in _BETWEEN_BOTS.split(text)]
    if len(specs) > 2:
        raise ValueError("a team is one bot or two")
    return specs[0], specs[-1]


def seat_player(spec: BotSpec, timeout: float, cleanup: ExitStack) -> Contestant:
    if not spec.startswith(_EXEC):
        return LevelBot(Level(spec))
    return OutsideBot(spec, spec.removeprefix(_EXEC), timeout, cleanup)


def _parse_bot(text: str) -> BotSpec:
    if re.fullmatch(_LEVELS, text.lower()):
        return text.lower()
    if text.lower().startswith(_EXEC) and (command := text[len(_EXEC) :].strip()):
        return _EXEC + command
    raise ValueError(f"{text!r} is not {', '.join(Level)} or exec:COMMAND")
