"""Opening a record from outside the app's own folder."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.storage.games import new_game_id, read_game
from spades_desktop.ui.screens.game import GameScreen
from spades_desktop.ui.screens.parts.pieces import Pager, cannot_open, note, rewind
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Row,
    Scroll,
    Spacer,
    Tile,
    Widget,
    page,
)


def open_record(shell: Shell, path: Path) -> None:
    """The file is only read. Under an id of its own, it can never replace a kept game."""
    try:
        saved, _ = read_game(path)
    except BAD_RECORD as error:
        cannot_open(shell, path.name, error)
    else:
        shell.push(GameScreen(shell, replace(saved, id=new_game_id()), source=path.name))


class OpenScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pager = Pager(self, "Previous", "Next")
        self._enter(shell.store.paths.exports)
        if not self._entries:
            self._enter(Path.home())

    def build(self) -> Widget:
        rows = [self._row(*entry) for entry in self._pager.page(self._entries)]
        parent = self._folder.parent
        up = Button("Up", partial(self._enter, parent), small=True, enabled=parent != self._folder)
        body = Column(
            Row(Label(str(self._folder)).grow(), up),
            self._pager.controls(len(self._entries)),
            Scroll(Column(*rows, gap=8)) if rows else note("No records or folders here."),
        )
        return page(
            "Open a record",
            body,
            Spacer(),
            Button("Cancel", self.back, primary=True),
            subtitle="You can also drop a record on the window.",
        )

    def _row(self, is_folder: bool, path: Path) -> Widget:
        action = self._enter if is_folder else partial(open_record, self.shell)
        content = Row(Label(path.name).grow(), note("Folder" if is_folder else "Record"))
        return Tile(content, partial(action, path), padding=(16, 9))

    def _enter(self, folder: Path) -> None:
        self._folder, self._pager.start = folder, 0
        self._entries: list[tuple[bool, Path]] = []
        with suppress(OSError):  # a folder that cannot be read shows as empty
            for path in folder.iterdir():
                if not path.name.startswith(".") and (path.is_dir() or path.match("*.json")):
                    self._entries.append((path.is_dir(), path))
        self._entries.sort(key=lambda entry: (entry[0], entry[1].name.casefold()))
        rewind(self)
        self.refresh("Up")
