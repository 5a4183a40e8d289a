"""A saved game: a record, and the app's own keys beside it."""

import json
import secrets
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from msgspec import Meta

from spades_desktop.bots.levels import Level
from spades_desktop.engine import Game, Record, Seat, replay
from spades_desktop.formats.reading import Unreadable, convert, fold_keys, read_json
from spades_desktop.formats.record import record_from_json, record_to_json

PERSON_SEAT = Seat.S  # the seat that kept games are played from

_GAME_NUMBERS = range(10**14, 10**15)

_T = TypeVar("_T")
_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Time = Annotated[float, Meta(ge=86_400, le=2**34)]  # dates that every platform can show


def new_game_number() -> int:
    return secrets.choice(_GAME_NUMBERS)


def new_game_id() -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}"


@dataclass(frozen=True)
class SavedGame:
    id: str  # the file's name, without ".json"
    record: Record
    seed: int  # the game's number, which fixes its deals
    partner: Level
    opponents: Level
    started: float
    updated: float
    hints: int = 0
    undos: int = 0
    conceded: bool = False
    deals_known: bool = False  # the player could have known cards that were hidden
    practice: bool = False  # never kept

    @classmethod
    def new(cls, record: Record, *, seed: int, partner: Level, opponents: Level) -> Self:
        now = time.time()
        return cls(new_game_id(), record, seed, partner, opponents, now, now)

    @property
    def assisted(self) -> bool:
        return bool(self.hints or self.undos or self.deals_known)


def encode_game(saved: SavedGame) -> bytes:
    own_keys = {
        "seed": saved.seed,
        "bots": {"partner": saved.partner, "opponents": saved.opponents},
        "times": {"started": round(saved.started, 3), "updated": round(saved.updated, 3)},
        "hints": saved.hints,
        "undos": saved.undos,
        "conceded": saved.conceded,
        "deals_known": saved.deals_known,
    }
    return json.dumps(own_keys | record_to_json(saved.record)).encode() + b"\n"


def read_game(path: Path) -> tuple[SavedGame, Game]:
    """Any record will do. Raises one of ``BAD_RECORD``."""
    keys = fold_keys(read_json(path), "a record")
    game = replay(record_from_json(keys))
    bots: dict[str, Any] = _optional(keys, "bots", dict[str, Any], {})
    times: dict[str, Any] = _optional(keys, "times", dict[str, Any], {})
    updated = _optional(times, "updated", _Time, _modified(path))
    saved = SavedGame(
        id=path.stem,
        record=game.record,
        seed=_optional(keys, "seed", int, new_game_number()),
        partner=_optional(bots, "partner", Level, Level.HARD),
        opponents=_optional(bots, "opponents", Level, Level.MEDIUM),
        started=_optional(times, "started", _Time, updated),
        updated=updated,
        hints=_optional(keys, "hints", _Count, 0),
        undos=_optional(keys, "undos", _Count, 0),
        conceded=_optional(keys, "conceded", bool, False),
        deals_known=_optional(keys, "deals_known", bool, False),
    )
    return saved, game


def _optional(keys: dict[str, Any], key: str, kind: Any, default: _T) -> _T:
    """Another program may use the same key for something else, which must not cost the game."""
    try:
        value: _T = convert(keys.get(key), kind)
    except Unreadable:
        return default
    return value


def _modified(path: Path) -> float:
    try:
        return convert(path.stat().st_mtime, _Time)
    except (OSError, Unreadable):
        return time.time()
