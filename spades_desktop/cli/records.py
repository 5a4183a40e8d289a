"""The record files that a command is given."""

import glob
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from spades_desktop.cli.output import Failure, complain
from spades_desktop.engine import Game, Seat
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.kinds import kind_of
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.storage.games import read_game
from spades_desktop.text.refusals import word_bad_record


@dataclass(frozen=True)
class RecordFile:
    name: str
    game: Game
    kind: Kind
    own_seat: Seat
    conceded: bool

    @property
    def turn(self) -> Seat | None:
        return self.game.state.turn if self.game.states and not self.conceded else None


def for_each_record(
    names: Sequence[str], describe: Callable[[RecordFile], str], *, one_hand_will_do: bool = False
) -> int:
    """Print what ``describe`` says of each record. A bad file does not stop those after it."""
    status = 0
    for name in (match for pattern in names for match in _matches(pattern)):
        try:
            description = describe(_read(name, one_hand_will_do))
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
    """The files that a pattern names, as Windows' shells leave ``*`` and ``?`` to the program."""
    if not _is_pattern(name):
        return [name]
    literal_brackets = name.replace("[", "[[]")
    return sorted(glob.glob(literal_brackets)) or [name]  # noqa: PTH207


def _is_pattern(name: str) -> bool:
    return ("*" in name or "?" in name) and not glob.glob(glob.escape(name))  # noqa: PTH207


def _read(name: str, one_hand_will_do: bool) -> RecordFile:
    if _is_pattern(name):
        raise Failure("no file matches")
    saved, game = read_game(Path(name), one_hand_will_do=one_hand_will_do)
    kind = kind_of(saved)
    conceded = saved.conceded and not kind.is_over(game)
    return RecordFile(name, game, kind, saved.seating.own_seat, conceded)
