"""The record files that a command is given."""

import glob
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from spades_desktop.cli.output import Failure, complain
from spades_desktop.engine import Game, Seat, replay
from spades_desktop.formats.reading import Unreadable, convert, fold_keys, read_json
from spades_desktop.formats.record import BAD_RECORD, record_from_json
from spades_desktop.text.refusals import word_bad_record


@dataclass(frozen=True)
class RecordFile:
    name: str
    game: Game
    conceded: bool
    played_out: bool
    day: date | None  # of a daily deal

    @property
    def turn(self) -> Seat | None:
        return self.game.state.turn if self.game.states and not self.conceded else None


def for_each_record(names: Sequence[str], describe: Callable[[RecordFile], str]) -> int:
    """Print what ``describe`` says of each record. A bad file does not stop those after it."""
    status = 0
    for name in (match for pattern in names for match in _matches(pattern)):
        try:
            description = describe(_read(name))
        except (*BAD_RECORD, Failure) as error:
            complain(f"{name}: {word_bad_record(error)}")
            status = 1
        except Exception as error:
            complain(f"{name}: skipped, because of a fault in Spades: {error!r}")
            status = 1
        else:
            print(description, flush=True)
    return status


def _matches(name: str) -> list[str]:
    """Windows' shells leave ``*`` and ``?`` to the program. A bracket is only a bracket."""
    if not _is_pattern(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207


def _is_pattern(name: str) -> bool:
    return ("*" in name or "?" in name) and not glob.glob(glob.escape(name))  # noqa: PTH207


def _read(name: str) -> RecordFile:
    if _is_pattern(name):
        raise Failure("no file matches")
    keys = fold_keys(read_json(Path(name)), "a record")
    game = replay(record_from_json(keys))
    conceded = False
    with suppress(Unreadable):  # another program may use the key for something else
        conceded = convert(keys.get("conceded"), bool)
    day, played_out = None, game.winner is not None
    if "daily" in keys:
        day, played_out = _as_a_daily_deal(keys, game)
    return RecordFile(name, game, conceded and not played_out, played_out, day)


def _as_a_daily_deal(keys: dict[str, Any], game: Game) -> tuple[date | None, bool]:
    """Its day, if it really is one, and whether it was played out. The storage is slow to load."""
    from spades_desktop.storage.lenient import Values
    from spades_desktop.storage.occasions import Daily, is_played_out, read_occasion

    occasion = read_occasion(Values(keys), game.record)
    return occasion.day if isinstance(occasion, Daily) else None, is_played_out(game, occasion)
