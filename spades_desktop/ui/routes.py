"""The ways between the table and the other screens.

Each side opens the other, so the imports wait until they are needed. That also keeps them out of
the time to the first frame.
"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spades_desktop.engine import Record, Rules
    from spades_desktop.storage.games import SavedGame
    from spades_desktop.ui.table.guide import Guide
    from spades_desktop.ui.toolkit.screen import Screen
    from spades_desktop.ui.toolkit.shell import Shell


def home(shell: "Shell") -> "Screen":
    from spades_desktop.ui.screens.home import Home

    return Home(shell)


def new_game(shell: "Shell", rules: "Rules", number: int | None = None) -> None:
    """Start a game at the levels in the settings. ``number`` fixes its deals."""
    from spades_desktop.play.session import fresh_game

    if number is None and shell.seed is not None:
        number, shell.seed = shell.seed, shell.seed + 1
    shell.store.change_settings(last_rules=rules)
    play(shell, fresh_game(rules, shell.settings, number))


def play(shell: "Shell", saved: "SavedGame") -> None:
    """Sit down to a kept game. Leaving the table leads home."""
    from spades_desktop.play.session import Session
    from spades_desktop.ui.table.screen import TableScreen

    shell.go_home(TableScreen(shell, Session(saved, shell.store)))


def play_again(shell: "Shell", saved: "SavedGame", hand_index: int) -> None:
    """Practise one deal of a game. Nothing is kept, and leaving leads back here."""
    from spades_desktop.play.session import Session, practice_game
    from spades_desktop.ui.table.screen import TableScreen

    shell.push(TableScreen(shell, Session(practice_game(saved, hand_index), shell.store)))


def play_lesson(shell: "Shell", record: "Record", guide: "Guide") -> None:
    """The record may stop in the middle of a hand. Nothing is kept."""
    from spades_desktop.play.session import Session, unplayed
    from spades_desktop.ui.table.screen import TableScreen

    saved = replace(unplayed(record, shell.settings, seed=0), practice=True)
    shell.push(TableScreen(shell, Session(saved, shell.store), guide))


def leave_table(shell: "Shell") -> None:
    """Close the topmost table, and all that is open over it."""
    from spades_desktop.ui.table.screen import TableScreen

    table = next(each for each in reversed(shell.screens) if isinstance(each, TableScreen))
    shell.close_from(table)


def show_game(shell: "Shell", saved: "SavedGame") -> None:
    from spades_desktop.ui.screens.game import GameScreen

    shell.push(GameScreen(shell, saved))


def show_review(shell: "Shell", saved: "SavedGame", hand_index: int) -> None:
    from spades_desktop.ui.screens.review import ReviewScreen

    shell.push(ReviewScreen(shell, saved, hand_index))


def show_lessons(shell: "Shell") -> None:
    from spades_desktop.ui.screens.lessons import LessonsScreen

    shell.go_home(LessonsScreen(shell))


def show_rules(shell: "Shell", rules: "Rules") -> None:
    from spades_desktop.ui.screens.rules import RulesScreen

    shell.push(RulesScreen(shell, rules))


def show_settings(shell: "Shell") -> None:
    from spades_desktop.ui.screens.settings import SettingsScreen

    shell.push(SettingsScreen(shell))


def open_file(shell: "Shell", path: Path) -> None:
    from spades_desktop.ui.screens.open_record import open_record

    open_record(shell, path)
