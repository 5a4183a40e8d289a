"""What lets an unfinished game's phones find their seats again after the program has closed.

It is kept apart from the game's file, which may be synced or sent to a friend.
"""

from pathlib import Path

from msgspec import Struct

from spades_desktop.engine import Seat
from spades_desktop.family.stand_ins import Places
from spades_desktop.storage import Store
from spades_desktop.storage.cache import read_cache, write_cache
from spades_desktop.storage.games import file_name_of


class SavedTable(Struct, frozen=True):
    address: str
    port: int
    secret: str
    tokens: dict[Seat, str]
    stand_in_moves: Places


def load(store: Store, game_id: str) -> SavedTable | None:
    return read_cache(_path(store, game_id), SavedTable)


def save(store: Store, game_id: str, table: SavedTable) -> None:
    write_cache(_path(store, game_id), table, store.saver)


def has_hosted(store: Store) -> bool:
    """Whether a family game has ever been started on this computer."""
    return _path(store, "").parent.is_dir()


def _path(store: Store, game_id: str) -> Path:
    return store.paths.cache / "family" / file_name_of(game_id)
