"""Games and settings on disk. ``Store`` is the way in."""

from spades_desktop.storage.games import SavedGame
from spades_desktop.storage.lock import AlreadyRunning
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.reports import BadValue, News, NewsKind, Problem, SaveTrouble
from spades_desktop.storage.saver import Receipt
from spades_desktop.storage.seating import USUAL_SEAT, Person, Seating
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

__all__ = [
    "USUAL_SEAT",
    "AlreadyRunning",
    "Back",
    "BadValue",
    "BlindNilQuestion",
    "Felt",
    "Names",
    "News",
    "NewsKind",
    "Paths",
    "Person",
    "Problem",
    "Receipt",
    "RuleSet",
    "SaveTrouble",
    "SavedGame",
    "Seating",
    "Settings",
    "SortOrder",
    "Speed",
    "Store",
    "WindowState",
]
