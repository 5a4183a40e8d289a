"""Choosing a record from outside the app's own folder."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from spades_desktop.ui.screens.parts.pieces import Pager, note, rewind
from spades_desktop.ui.toolkit.screen import Host, Screen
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


class OpenScreen(Screen):
    def __init__(self, host: Host, exports: Path, open_file: Callable[[Path], None]) -> None:
        super().__init__(host)
        self._open_file = open_file
        self._pager = Pager(self, "Previous", "Next")
        self._enter(exports)
        if not self._entries:
            self._enter(Path.home())

    def build(self) -> Widget:
        rows = [self._row(*entry) for entry in self._pager.page(self._entries)]
        parent = self._folder.parent
        up = Button(
            "up", "Up", partial(self._enter, parent), small=True, enabled=parent != self._folder
        )
        body = Column(
            Row(Label(str(self._folder)).grow(), up),
            self._pager.controls(len(self._entries)),
            Scroll(Column(*rows, gap=8)) if rows else note("No records or folders here."),
        )
        return page(
            "Open a record",
            body,
            Spacer(),
            Button("cancel", "Cancel", self.back, primary=True),
            subtitle="You can also drop a record on the window.",
        )

    def _row(self, is_folder: bool, path: Path) -> Widget:
        action = self._enter if is_folder else self._open_file
        content = Row(Label(path.name).grow(), note("Folder" if is_folder else "Record"))
        return Tile(str(path), content, partial(action, path), padding=(16, 9))

    def _enter(self, folder: Path) -> None:
        self._folder, self._pager.start = folder, 0
        self._entries: list[tuple[bool, Path]] = []
        with suppress(OSError):  # a folder that cannot be read shows as empty
            for path in folder.iterdir():
                if not path.name.startswith(".") and (path.is_dir() or path.match("*.json")):
                    self._entries.append((path.is_dir(), path))
        self._entries.sort(key=lambda entry: (entry[0], entry[1].name.casefold()))
        rewind(self)
        self.refresh("up")
