"""Games and settings on disk. ``Store`` is the way in."""

from spades_desktop.storage.games import PERSON_SEAT, SavedGame, new_game_number
from spades_desktop.storage.lock import AlreadyRunning
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import BadValue, Happening, News, Problem, Trouble
from spades_desktop.storage.saver import Receipt
from spades_desktop.storage.settings import (
    Back,
    BlindNilQuestion,
    Felt,
    Names,
    RuleSet,
    Settings,
    SortOrder,
    Speed,
    WindowState,
)
from spades_desktop.storage.store import Store
from spades_desktop.storage.summary import Summary

__all__ = [
    "PERSON_SEAT",
    "AlreadyRunning",
    "Back",
    "BadValue",
    "BlindNilQuestion",
    "Felt",
    "Happening",
    "Names",
    "News",
    "Paths",
    "Problem",
    "Receipt",
    "RuleSet",
    "SavedGame",
    "Settings",
    "SortOrder",
    "Speed",
    "Store",
    "Summary",
    "Trouble",
    "WindowState",
    "new_game_number",
]
